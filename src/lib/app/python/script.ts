// Writes an experiment as a Python script: the lines of this folder's modules that it needs, and itself as data.
import { groups, sort } from 'd3';
import { InputError } from '$lib/experiment/errors';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { Architecture } from '$lib/model/architecture';
import type { CatalogueEntry, PackSource } from '$lib/model/checkpoint/catalogue';
import { isCommit } from '$lib/model/checkpoint/hub-name';
import type { CaseTokens } from '$lib/probes/tokens';
import cases from './cases.py?raw';
import checks from './checks.py?raw';
import { ALL_FEATURES, featuresOf, wordsOf } from './features';
import folder from './folder.py?raw';
import forward from './forward.py?raw';
import header from './header.py?raw';
import measure from './measure.py?raw';
import options from './options.py?raw';
import places from './places.py?raw';
import plainText from './plain_text.py?raw';
import prompts from './prompts.py?raw';
import repeat from './repeat.py?raw';
import report from './report.py?raw';
import { selectLines } from './select';
import sources from './sources.py?raw';
import sweep from './sweep.py?raw';
import vocabulary from './vocabulary.py?raw';
import nnsight from './with_nnsight.py?raw';
import transformerlens from './with_transformerlens.py?raw';
import wordings from './wordings.py?raw';

export const LIBRARIES = { transformerlens: 'TransformerLens', nnsight: 'nnsight' };
export type PythonLibrary = keyof typeof LIBRARIES;

/** The versions are those of scripts/requirements.txt, which the scripts are checked with. */
const TRANSFORMERS = 'transformers==5.23.0';
const ADAPTERS: Record<PythonLibrary, { source: string; requirement: string }> = {
	transformerlens: { source: transformerlens, requirement: 'transformer-lens==4.5.0' },
	nnsight: { source: nnsight, requirement: 'nnsight==0.8.1' }
};

export interface PythonJob {
	experiment: Experiment;
	/** The model's commit or, for a folder, the SHA-256 of its weights. */
	revision: string;
	tokens: CaseTokens[];
	/** Our `logProbs[case][group][answer]` under the interventions, for the script to check itself against. */
	expected?: number[][][];
	/** A study's random sets. `--controls` runs each in place of the experiment's interventions. */
	controls?: Intervention[][];
	/** What a short script is fitted to. Without it, the script is ready for any model and holds the options. */
	model?: { architecture: Architecture; files: CatalogueEntry['files'] };
}

/** A study's scripts are meant for the options, so they hold them. A short one hands its JSON to `optionsScript`. */
export function isShort({ model, experiment }: PythonJob): boolean {
	return Boolean(model && !experiment.analysis);
}

export const OPTIONS_OPENING = '"""The options of the scripts that Bias Biopsy exports.';

export const optionsName = (library: PythonLibrary): string => `biopsy_${library}.py`;

/** The same for every experiment. */
export function optionsScript(library: PythonLibrary): string {
	const about = `${OPTIONS_OPENING} Keep this file beside one, and run that with --help."""\n`;
	return assemble(library, new Set([...ALL_FEATURES, 'beside']), about, []);
}

/** Python cannot load a pack, so for one the script runs the exact weights, and says so. */
export function pythonScript(library: PythonLibrary, job: PythonJob, packOf?: PackSource): string {
	const { tokens, expected, controls } = job;
	const experiment = { ...job.experiment, model: packOf?.id ?? job.experiment.model };
	const revision = packOf?.revision ?? job.revision;
	if ([tokens, expected ?? tokens].some(({ length }) => length !== experiment.cases.length))
		throw new InputError(
			'The tokens or scores belong to other cases. Run the experiment again, then export it.'
		);
	const data = {
		revision,
		fromPack: packOf && true,
		controls,
		tokens,
		expected,
		experiment
	};
	const ending = [
		// JSON never has three bare quotes in a row, and a raw string pairs backslashes as JSON does.
		`JOB = r"""\n${asAscii(layOut(data))}\n"""`,
		'if __name__ == "__main__":\n    main(json.loads(JOB))'
	];
	const opening = packOf ? PACK_NOTE + header : header;
	if (!isShort(job)) return assemble(library, ALL_FEATURES, opening, ending);

	const { architecture, files } = job.model!;
	const features = featuresOf(experiment, architecture, {
		vocabulary: !files['tokenizer.json'],
		folder: !isCommit(revision),
		pack: Boolean(packOf)
	});
	// The code comes before the data, so these never touch the user's text.
	const known = [...wordsOf(experiment)].join(' ');
	return assemble(library, features, opening, ending)
		.replace('$OPTIONS_FILE', optionsName(library))
		.replace('$KNOWN_WORDS', known);
}

const PACK_NOTE =
	'# Exported from an 8-bit pack. It runs other weights, the exact ones, so its numbers differ a little.\n';

/** The modules keep each import on one line, so that these can be gathered at the top. */
const IMPORT = /^(import|from \S+ import) (.+)\n/gm;

function assemble(library: PythonLibrary, features: Set<string>, opening: string, ending: string[]): string {
	const { source, requirement } = ADAPTERS[library];
	const has = (...names: string[]): boolean => names.some((name) => features.has(name));
	const modules = [
		...(has('anyText') ? [vocabulary, prompts, cases] : [plainText]),
		has('wordings') && wordings,
		has('at', 'keys', 'patch') && places,
		has('sources') && sources,
		forward,
		source,
		measure,
		has('folder') && folder,
		report,
		...(has('options') ? [checks, sweep, options] : [repeat])
	];
	const selected = modules
		.filter((text) => text !== false)
		// The comment that opens a module is about the file.
		.map((text) => selectLines(text.replace(/^#.*\r?\n/, ''), new Set([...features, library])))
		.join('\n\n');
	const code = selected.replace(IMPORT, '').replace(/\n{4,}/g, '\n\n\n');
	const needs = `# Needs Python 3.11 or later, and: pip install ${requirement} ${TRANSFORMERS} accelerate\n`;
	const top = needs + opening.replaceAll('\r\n', '\n');
	const imports = importsOf(selected, `${code} json.loads`).filter((line) => !top.includes(`\n${line}\n`));
	return [`${top}\n${imports.join('\n')}`, code, ...ending].map((part) => part.trim()).join('\n\n\n') + '\n';
}

/** One line for each library, with the names that the code uses. */
function importsOf(source: string, code: string): string[] {
	const used = [...source.matchAll(IMPORT)].flatMap(([, start, names]) =>
		names
			.split(', ')
			.filter((name) => !start.startsWith('from .') && new RegExp(`(?<![\\w.])${name}[.()\\n]`).test(code))
			.map((name) => ({ start, name }))
	);
	return sort(
		groups(used, ({ start }) => start),
		([start]) => start !== 'import',
		([start]) => start
	).flatMap(([start, own]) => {
		const names = sort(new Set(own.map(({ name }) => name)));
		return start === 'import' ? names.map((name) => `import ${name}`) : `${start} ${names.join(', ')}`;
	});
}

/** JSON with a line for each field, and for each entry of a list of records or lists, unless it is short. */
function layOut(value: unknown, indent = ''): string {
	const flat = JSON.stringify(value);
	if (typeof value !== 'object' || value === null || flat.length <= 100) return flat;
	const block = (lines: string[]): string =>
		`\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}\n${indent}`;
	if (Array.isArray(value)) {
		if (typeof value[0] !== 'object' || value.length === 1) return flat;
		return `[${block(value.map((entry) => JSON.stringify(entry)))}]`;
	}
	const fields = Object.entries(value).filter(([, field]) => field !== undefined);
	return `{${block(fields.map(([key, field]) => `${JSON.stringify(key)}: ${layOut(field, `${indent}  `)}`))}}`;
}

/** Escapes leave nothing that an editor could hide, reorder or save in another encoding. */
function asAscii(json: string): string {
	return json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
