import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import {
	isShort,
	LIBRARIES,
	OPTIONS_OPENING,
	optionsName,
	optionsScript,
	pythonScript,
	type PythonLibrary
} from '$lib/app/python/script';
import { InputError } from '$lib/experiment/errors';
import { score } from '$lib/probes/score';
import { tokens, type CaseTokens } from '$lib/probes/tokens';
import { oneOf, type Command } from '../command';
import { scriptModel } from '../find-model';
import { EXPERIMENT_FILE, load, openExperiment, RUN_FLAGS } from '../open';
import { OutputFolder } from '../output-folder';
import { progressBar } from '../progress';

/** How a script of ours is known again. */
const SCRIPT_OPENING = '"""An experiment exported from Bias Biopsy.';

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
		const library = oneOf('library', to!, Object.keys(LIBRARIES) as PythonLibrary[]);
		const script = scriptPath(out);
		const name = basename(script);
		const folder = new OutputFolder(dirname(script), file, (_, text) =>
			[SCRIPT_OPENING, OPTIONS_OPENING].some((opening) => text.includes(opening))
		);
		// Before the scoring, which can take long.
		folder.check([name, optionsName(library)]);
		const opened = await openExperiment(file, flags);
		const { experiment, checkpoint, provenance } = opened;
		const expected = await score(await load(opened), experiment, progressBar('Scoring'));
		const job = {
			experiment: { ...experiment, model: scriptModel(opened) },
			revision: provenance.revision,
			// Opening the experiment has already refused any case with a problem.
			tokens: (await tokens(checkpoint, experiment)) as CaseTokens[],
			expected,
			model: { architecture: checkpoint.architecture, files: opened.entry.files }
		};
		const files = { [name]: pythonScript(library, job, opened.entry.packOf) };
		if (isShort(job)) files[optionsName(library)] = optionsScript(library);
		await folder.write(files, { keep: Object.keys(files) });
		return { ...provenance, library, cases: experiment.cases.length, script };
	}
};

function scriptPath(out: string | undefined): string {
	if (!out?.endsWith('.py')) throw new InputError('Name the script with --out, as in --out experiment.py.');
	const path = resolve(out);
	if (/[\\/](nnsight|transformer_lens|transformers|tokenizers|torch)\.py$/.test(path))
		throw new InputError(
			`Python would import ${out} in place of the library of that name. Choose another name.`
		);
	if ((Object.keys(LIBRARIES) as PythonLibrary[]).map(optionsName).includes(basename(path)))
		throw new InputError(`${basename(path)} is the file that runs a script’s options. Choose another name.`);
	if (!existsSync(dirname(path)))
		throw new InputError(`Cannot write ${path} (there is no such folder). Give another path with --out.`);
	return path;
}
