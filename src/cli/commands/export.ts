import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, messageOf, quote } from '../../lib/experiment/errors';
import { LIBRARIES, pythonScript, type Library } from '../../lib/export/python/script';
import { score } from '../../lib/probes/score';
import { tokens, type CaseTokens } from '../../lib/probes/tokens';
import type { Command } from '../command';
import { scriptModel } from '../find-model';
import { EXPERIMENT_FILE, load, openExperiment, RUN_FLAGS } from '../open';
import { progressBar } from '../progress';

export const exportCommand: Command = {
	summary: 'Write an experiment as a Python script, to check our numbers or run larger models.',
	operands: EXPERIMENT_FILE,
	flags: {
		to: {
			value: Object.keys(LIBRARIES).join('|'),
			required: true,
			about: 'The library that the script uses.'
		},
		out: { value: 'SCRIPT.py', required: true, about: 'The file to write.' },
		...RUN_FLAGS
	},
	example: 'biopsy export experiment.json --to transformerlens --out experiment.py',
	async run([file], { to, out, ...flags }) {
		const library = libraryOf(to);
		const script = scriptPath(out);
		const opened = await openExperiment(file, flags);
		const { experiment, checkpoint, provenance } = opened;
		const expected = await score(await load(opened), experiment, progressBar('Scoring'));
		const model = scriptModel(opened);
		const text = pythonScript(
			library,
			{
				experiment: { ...experiment, model },
				revision: provenance.revision,
				// Opening the experiment has already refused any case with a problem.
				tokens: (await tokens(checkpoint, experiment)) as CaseTokens[],
				expected
			},
			opened.entry.packOf
		);
		writing(script, () => writeFileSync(script, text));
		return { ...provenance, library, cases: experiment.cases.length, script };
	}
};

function libraryOf(name: string | undefined): Library {
	if (name && Object.hasOwn(LIBRARIES, name)) return name as Library;
	const fault = name === undefined ? '--to is missing' : `There is no export to ${quote(name)}`;
	throw new InputError(`${fault}. Use --to ${Object.keys(LIBRARIES).join(' or --to ')}.`);
}

/** Checked before the scoring, which can take long. */
function scriptPath(out: string | undefined): string {
	// The ending also keeps the script from overwriting the experiment.
	if (!out?.endsWith('.py')) throw new InputError('Name the script with --out, as in --out experiment.py.');
	const path = resolve(out);
	if (/[\\/](nnsight|transformer_lens|transformers|tokenizers|torch)\.py$/.test(path))
		throw new InputError(
			`Python would import ${out} in place of the library of that name. Choose another name.`
		);
	writing(path, () => {
		if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
		accessSync(dirname(path), constants.W_OK);
	});
	return path;
}

function writing(path: string, action: () => void): void {
	try {
		action();
	} catch (error) {
		throw new InputError(`Cannot write ${path} (${messageOf(error)}). Give another path with --out.`);
	}
}
