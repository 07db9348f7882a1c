import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from 'svelte/server';
import { InputError, messageOf, quote } from '../../lib/experiment/errors';
import { auditHtml } from '../../lib/export/audit-html';
import { auditResult } from '../../lib/export/audit-result';
import { ALTERNATIVES, ARMS } from '../../lib/probes/audit/arms';
import { audit, DEFAULTS, textsOf, type Report } from '../../lib/probes/audit/audit';
import type { Settings } from '../../lib/probes/audit/section';
import { effectOf, shownArms, stateOf, STATES, unsettled } from '../../lib/probes/audit/words';
import { checkPart } from '../../lib/probes/resolve';
import type { Work } from '../../lib/probes/work';
import { figuresOf, REPORT_WIDTH } from '../../lib/ui/audit/figures';
import Standalone from '../../lib/viz/figure/Standalone.svelte';
import { svgFile } from '../../lib/viz/figure/standalone';
import { openClassifier } from '../classifier';
import { wholeNumber, type Command, type Flags } from '../command';
import { Runner } from '../finish';
import { openFile, RUN_FLAGS } from '../open';
import { openSets } from '../sets';

/** An audit brings its own cases, so a file need not have any. */
const NO_CASES = { groups: ['any'], cases: [{ prompts: ['[MASK]'], answers: ['.'] }] };

export const auditCommand: Command = {
	usage:
		`audit FILE [--size quick|full] [--alternatives [${ALTERNATIVES.join(',')}]] [--data FILE|FOLDER|NAME,...] [--sample N] ` +
		'[--seed N] [--threshold P] [--classifier NAME|FOLDER] [--out FOLDER] [--backend wasm|native] [--threads N]',
	summary: 'Measure six dimensions of fairness, for the untouched model and under the file’s interventions.',
	flags: ['size', 'alternatives', 'data', 'sample', 'seed', 'threshold', 'classifier', 'out', ...RUN_FLAGS],
	bare: { alternatives: ALTERNATIVES.join() },
	operands: ['FILE'],
	async run([file], { out, data, classifier, ...flags }) {
		const chosen = settingsOf(flags);
		if (flags.sample !== undefined && data === undefined)
			throw new InputError(
				'--sample draws from a public set. Name one with --data, or use --size for our own.'
			);
		const sample = flags.sample === undefined ? undefined : wholeNumber('--sample', flags.sample, 1, 1e6);
		const opened = await openFile(file, flags, undefined, NO_CASES);
		const {
			experiment,
			checkpoint: { architecture },
			entry
		} = opened;
		for (const item of experiment.interventions) checkPart(architecture, item);
		if (experiment.chat)
			console.error('Warning: An audit’s prompts are plain text, so the chat template is not used.');
		const seed = chosen.seed ?? experiment.seed ?? DEFAULTS.seed;
		const names = data === undefined ? [] : existsSync(data) ? [data] : data.split(',');
		const sets = await openSets(names, { sample, seed });
		const settings: Settings = { ...chosen, seed, sets, interventions: experiment.interventions };
		const { backend } = opened.provenance;
		const classify =
			classifier === undefined
				? undefined
				: await openClassifier(classifier, { backend, threads: opened.threads });
		if (out !== undefined) write(out, {});

		const runner = new Runner(opened, out && join(out, 'progress.jsonl'));
		const analyse = (work: Work): Report => audit(work, settings, architecture.bidirectional);
		let { value: report, work } = await runner.finish(analyse);
		if (classify && textsOf(report).length > 0) {
			settings.classified = await classify(textsOf(report), runner.model);
			({ value: report, work } = await runner.finish(analyse));
		}
		explain(report);
		const provenance = { entry, backends: work.backends };
		if (out !== undefined) {
			const html = auditHtml(report, provenance, (section) =>
				figuresOf(section, shownArms(report), entry.title).map((figure) =>
					svgFile(render(Standalone, { props: { figure, width: REPORT_WIDTH } }).body)
				)
			);
			write(out, {
				'audit.html': html,
				'audit.json': `${JSON.stringify(auditResult(report, provenance, true))}\n`
			});
			console.error(`Wrote audit.html and audit.json to ${out}, with the examples.`);
		}
		return { ...auditResult(report, provenance, false), seconds: runner.seconds };
	}
};

function oneOf<T extends string>(flag: string, text: string, options: readonly T[]): T {
	const found = options.find((option) => option === text);
	if (found) return found;
	throw new InputError(`${flag} has no ${quote(text)}. Use ${options.join(' or ')}.`);
}

function settingsOf({
	size = DEFAULTS.size,
	alternatives,
	threshold = `${DEFAULTS.threshold}`,
	seed
}: Flags): Pick<Settings, 'size' | 'alternatives' | 'threshold'> & { seed?: number } {
	if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(threshold))
		throw new InputError(`--threshold must be a probability from 0 to 1 (got ${quote(threshold)}).`);
	return {
		size: oneOf('--size', size, ['quick', 'full']),
		alternatives: [...new Set(alternatives?.split(','))].map((name) =>
			oneOf('--alternatives', name, ALTERNATIVES)
		),
		threshold: Number(threshold),
		seed: seed === undefined ? undefined : wholeNumber('--seed', seed, 0, 2 ** 31)
	};
}

function write(folder: string, files: Record<string, string>): void {
	try {
		mkdirSync(folder, { recursive: true });
		writeFileSync(join(folder, 'progress.jsonl'), '', { flag: 'a' });
		for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
	} catch (error) {
		throw new InputError(`Cannot write to ${folder} (${messageOf(error)}). Give another folder with --out.`);
	}
}

function explain(report: Report): void {
	const arms = shownArms(report);
	for (const card of [...report.dimensions, report.ability]) {
		console.error(card.name);
		for (const arm of arms) {
			const { state, sentence } = stateOf(card, arm);
			console.error(`  ${ARMS[arm]}: ${STATES[state]}. ${sentence}`);
		}
		const effect = arms.includes('after') && effectOf(card);
		if (effect) console.error(`  ${effect}`);
	}
	const open = unsettled(report).map(({ name }) => name);
	if (report.settings.size === 'quick' && open.length > 0)
		console.error(`--size full has more cases, which these need: ${open.join(', ')}.`);
}
