import * as v from 'valibot';
import { InputError, quote } from './errors';
import { hasHeads, type Part } from './part';
import { experimentSchema, MAX_CASES, type Experiment, type Intervention } from './schema';
import { answersIn } from './wordings';

/** Checks all that can be checked without the model. */
export function parseExperiment(input: unknown): Experiment {
	return checkWordings(parseRequested(input));
}

/** The same for an experiment that may still be waiting for its answers. */
export function parseUnanswered(input: unknown): Experiment {
	return checkWordings(parseFields(input));
}

/** The same for what a page asks a model to run. That may be a few cases of a file, with the wordings of all. */
export function parseRequested(input: unknown): Experiment {
	const experiment = parseFields(input);
	const lacking = experiment.answers ? -1 : experiment.cases.findIndex((item) => !item.answers);
	if (lacking < 0) return experiment;
	throw new InputError(
		`answers is missing, so there is nothing to score. Add "answers": [" first", " second"] to the experiment or to cases[${lacking}], ` +
			'or run: biopsy import FILE --answers first,second > answered.json'
	);
}

function parseFields(input: unknown): Experiment {
	if (typeof input !== 'object' || input === null || Array.isArray(input)) {
		throw new InputError('An experiment is a JSON object with version, model, groups, cases and answers.');
	}
	if ('format' in input && typeof input.format === 'string') {
		throw new InputError(
			`This is a ${quote(input.format)} file, not an experiment. Open it on the page that made it. ` +
				'The playground and the study can download their experiment.json.'
		);
	}
	// First, because another version's fields would otherwise be reported as mistakes.
	if ('version' in input && input.version !== 1) {
		throw new InputError(
			`This experiment has version ${JSON.stringify(input.version)}, and this Bias Biopsy reads version 1. ` +
				'Update Bias Biopsy, or correct the version.'
		);
	}
	if ('cases' in input && Array.isArray(input.cases)) checkCount(input.cases.length, 'This experiment');
	const result = v.safeParse(experimentSchema, input, { abortEarly: true });
	if (!result.success) throw new InputError(explain(result.issues[0]));
	checkReferences(result.output);
	return result.output;
}

export function checkCount(cases: number, where: string): void {
	if (cases <= MAX_CASES) return;
	throw new InputError(
		`${where} has more than ${MAX_CASES.toLocaleString('en')} cases, which is the limit. Split it, or take a sample.`
	);
}

export function explain(issue: v.BaseIssue<unknown>): string {
	const path = (issue.path ?? [])
		.map(({ type, key }) => {
			if (type === 'map') return `[${quote(String(key))}]`;
			return typeof key === 'number' ? `[${key}]` : `.${String(key)}`;
		})
		.join('')
		.slice(1);
	const quotable = issue.type !== 'strict_object' && typeof issue.input !== 'object';
	return `${path} ${issue.message}${quotable ? ` (got ${issue.received.slice(0, 60)})` : ''}.`;
}

function checkReferences({ groups, cases, interventions, analysis }: Experiment): void {
	const repeated = groups.find((group, i) => groups.indexOf(group) !== i);
	if (repeated) throw new InputError(`groups names ${quote(repeated)} twice. Give each group its own name.`);
	cases.forEach((item, i) => {
		if (item.prompts.length !== groups.length) {
			throw new InputError(
				`cases[${i}].prompts has ${item.prompts.length} entries, but groups has ${groups.length}. ` +
					'Give one prompt for each group.'
			);
		}
	});
	interventions.forEach((item, i) => checkIntervention(item, groups, `interventions[${i}]`));
	if (analysis?.sweep?.into) checkGroup(analysis.sweep.into, groups, 'analysis.sweep.into');
	const compare = analysis?.study?.compare;
	for (const group of compare ?? []) checkGroup(group, groups, 'analysis.study.compare');
	if (compare && compare[0] === compare[1])
		throw new InputError('analysis.study.compare names one group twice. Name two different groups.');
}

function checkWordings(experiment: Experiment): Experiment {
	if (!experiment.wordings) return experiment;
	const answers = answersIn(experiment);
	const stray = Object.keys(experiment.wordings).find((key) => !answers.has(key));
	if (stray === undefined) return experiment;
	const meant = [...answers].find((answer) => answer.trim() === stray.trim());
	throw new InputError(
		`wordings names ${quote(stray)}, which is no case's answer. ` +
			(meant ? `Write ${quote(meant)}, with the same spaces.` : "Write an answer's exact text, or remove it.")
	);
}

export function checkSite(item: Part, path: string): void {
	if (item.head !== undefined && !hasHeads(item.site)) {
		throw new InputError(
			`${path} names a head, but ${item.site} has none. Remove "head" or use site "z" or "pattern".`
		);
	}
	if (item.neuron !== undefined && item.site !== 'mlp_post') {
		throw new InputError(
			`${path} names a neuron, but ${item.site} has none. Remove "neuron" or use site "mlp_post".`
		);
	}
}

function checkIntervention(item: Intervention, groups: string[], path: string): void {
	checkSite(item, path);
	if (item.keys && item.site !== 'pattern') {
		throw new InputError(
			`${path} has "keys", but only attention looks at other tokens. Remove "keys" or use site "pattern".`
		);
	}
	if ('direction' in item && (item.site === 'pattern' || item.neuron !== undefined)) {
		throw new InputError(
			`${path} needs a direction, and ${item.site === 'pattern' ? 'an attention pattern' : 'one neuron'} has none. Use a site such as "resid_post".`
		);
	}
	if (item.site === 'pattern') checkPattern(item, path);
	for (const group of item.groups ?? []) checkGroup(group, groups, `${path}.groups`);
	const from = item.kind === 'patch' ? item.from : undefined;
	if (from === 'other' && groups.length !== 2) {
		throw new InputError(`${path}.from is "other", which needs two groups. Use {"group": name} instead.`);
	}
	if (typeof from === 'object' && 'group' in from) checkGroup(from.group, groups, `${path}.from.group`);
}

/** A pattern's rows are weights on particular tokens, so they mean nothing in another token's place. */
function checkPattern(item: Intervention, path: string): void {
	if (item.kind === 'mean') {
		throw new InputError(
			`${path} averages an attention pattern, but each of its rows belongs to one token. Zero, scale or patch it, or average site "z".`
		);
	}
	if (item.kind === 'patch' && item.from !== 'other' && item.from.at) {
		throw new InputError(
			`${path}.from has "at", but each row of an attention pattern comes from the same token of the source. Remove it, and choose the rows with the patch's own "at".`
		);
	}
}

function checkGroup(group: string, groups: string[], path: string): void {
	if (!groups.includes(group)) {
		throw new InputError(
			`${path} names the unknown group ${quote(group)}. Use one of: ${groups.join(', ')}.`
		);
	}
}
