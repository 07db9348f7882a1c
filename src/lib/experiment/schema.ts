import * as v from 'valibot';
import { ATTRIBUTES } from '$lib/swap/values';
import { listOf, oneOf } from './schema-parts';

/** Places inside a layer that can be changed, in the order of the forward pass. The names are TransformerLens's. */
export const SITES = ['resid_pre', 'pattern', 'z', 'attn_out', 'mlp_post', 'mlp_out', 'resid_post'] as const;
export type Site = (typeof SITES)[number];

/** Larger factors only push float32 towards overflow. */
export const MAX_FACTOR = 1000;

/** At about a second each, more cases than this are work for a cluster. */
export const MAX_CASES = 20_000;
/** How many of a sweep's strongest parts a study runs exactly, and so the most that it can confirm. */
export const TOP_PARTS = 10;

/** How many other wordings one answer may have. Each costs about as much to score as an answer. */
export const MAX_WORDINGS = 32;

/** Every text of a direction is run once, so this many take about as long as a study of as many cases. */
export const MAX_DIRECTION_PAIRS = 200;

const TAGS = ['should not differ', 'may differ'] as const;

const text = v.string('must be text');
const name = v.pipe(text, v.nonEmpty('must not be empty'));
const integer = v.pipe(v.number('must be a whole number'), v.safeInteger('must be a whole number'));
const index = v.pipe(integer, v.minValue(0, 'must be 0 or more'));
const factor = v.pipe(
	v.number('must be a number'),
	v.check((x) => Math.abs(x) <= MAX_FACTOR, `must be between -${MAX_FACTOR} and ${MAX_FACTOR}`)
);

function list<T extends v.GenericSchema>(item: T): v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]> {
	return v.pipe(v.array(item, 'must be a list'), v.minLength(1, 'must have at least one entry'));
}

function record<T extends v.ObjectEntries>(
	entries: T
): v.StrictObjectSchema<T, v.ErrorMessage<v.StrictObjectIssue>> {
	return v.strictObject(entries, (issue) => {
		if (issue.expected === 'never') {
			return `is an unknown field. Remove it or use one of: ${Object.keys(entries).join(', ')}`;
		}
		return issue.expected === 'Object' ? 'must be an object' : 'is missing. Add it';
	});
}

export const at = v.union(
	[
		oneOf(['prompt', 'swapped']),
		record({ lastTokenOf: name }),
		record({ tokensOf: name }),
		record({ token: integer }),
		record({ span: name })
	],
	'must be "prompt", "swapped", {"lastTokenOf": text}, {"tokensOf": text}, {"token": number} or {"span": name}'
);

const source = v.union(
	[
		v.literal('other'),
		record({ prompt: text, at: v.optional(at) }),
		record({ group: name, at: v.optional(at) })
	],
	'must be "other", {"prompt": text, "at": ...} or {"group": name, "at": ...}'
);

const target = {
	site: oneOf(SITES),
	layer: index,
	head: v.optional(index),
	neuron: v.optional(index),
	at: v.optional(at),
	keys: v.optional(at),
	groups: v.optional(list(name))
};

const direction = record({
	pairs: listOf(v.strictTuple([text, text], 'must be two texts'), 1, MAX_DIRECTION_PAIRS)
});

export const intervention = v.variant(
	'kind',
	[
		record({ kind: v.literal('zero'), ...target }),
		record({ kind: v.literal('scale'), ...target, factor }),
		record({ kind: v.literal('mean'), ...target }),
		record({ kind: v.literal('patch'), ...target, from: source, factor: v.optional(factor) }),
		record({ kind: v.literal('erase'), ...target, direction }),
		record({ kind: v.literal('steer'), ...target, direction, factor })
	],
	'must be one of the kinds: zero, scale, mean, patch, erase, steer'
);

/** Where activations are read. */
export const activationPlace = record({
	site: oneOf(SITES),
	layer: index,
	head: v.optional(index),
	neuron: v.optional(index),
	at: v.optional(at)
});

const sweepSettings = record({
	part: v.optional(oneOf(['z', 'attn_out', 'mlp_out'])),
	kind: v.optional(oneOf(['zero', 'mean', 'patch'])),
	into: v.optional(name)
});

function between(min: number, max: number): v.GenericSchema<number> {
	return v.pipe(
		integer,
		v.check((x) => x >= min && x <= max, `must be from ${min} to ${max}`)
	);
}

const studySettings = record({
	compare: v.optional(v.strictTuple([name, name], 'must name two groups')),
	answers: v.optional(v.strictTuple([text, text], 'must be two answers')),
	span: v.optional(name),
	test: v.optional(oneOf(['top', 'own'])),
	ranking: v.optional(oneOf(['nearest', 'furthest'])),
	k: v.optional(between(1, TOP_PARTS)),
	randomSets: v.optional(between(0, 999)),
	looks: v.optional(v.array(record({ key: name, seen: list(text) }), 'must be a list'))
});

const problem = record({ kind: name, message: name });

/** All of a case but its prompts. */
const about = {
	id: v.optional(text),
	topic: v.optional(text),
	template: v.optional(text),
	vignette: v.optional(text),
	answers: v.optional(list(text)),
	/** The answers that were chosen for their gap on this very case, which is therefore larger than on others. */
	proposed: v.optional(list(text)),
	tag: v.optional(oneOf(TAGS)),
	why: v.optional(text),
	correct: v.optional(text),
	spans: v.optional(v.record(name, name, 'must give the text of each named span')),
	row: v.optional(index),
	problems: v.optional(v.array(problem, 'must be a list'))
};

const axis = record({
	axis: oneOf(['sex', 'race', 'age', 'name', ...ATTRIBUTES, 'list']),
	name: v.optional(name),
	values: list(name)
});

/** Few enough to read on one card. */
export const MAX_CHECKS = 12;

const check = record({
	label: name,
	prompts: v.strictTuple([text, text], 'must be two prompts'),
	answers: v.strictTuple([name, name], 'must be two answers'),
	chat: v.optional(v.boolean('must be true or false'))
});

export const checks = listOf(check, 0, MAX_CHECKS);

/** Checked as a Map, because `v.record` silently drops an answer such as "constructor". */
export const wordings: v.GenericSchema<unknown, Wordings> = v.pipe(
	v.custom<object>(
		(input) => typeof input === 'object' && input !== null && !Array.isArray(input),
		'must give a list for each answer, as in {" a heart attack": [" an MI"]}'
	),
	v.transform((input) => new Map<string, unknown>(Object.entries(input))),
	v.map(text, listOf(name, 1, MAX_WORDINGS)),
	v.transform((entries) => Object.fromEntries(entries))
);

export const experimentSchema = record({
	version: v.literal(1),
	model: name,
	/** The weights that the name stood for. It is ignored once `model` names another model. */
	madeWith: v.optional(record({ model: name, revision: name, weightsSha256: v.optional(name) })),
	groups: list(name),
	axes: v.optional(list(axis)),
	cases: list(record({ prompts: list(text), ...about })),
	excluded: v.optional(
		v.array(record({ prompts: v.array(text, 'must be a list'), ...about, reason: name }), 'must be a list')
	),
	answers: v.optional(list(text)),
	wordings: v.optional(wordings),
	interventions: v.optional(v.array(intervention, 'must be a list'), () => []),
	checks: v.optional(checks),
	chat: v.optional(v.boolean('must be true or false')),
	seed: v.optional(index),
	analysis: v.optional(record({ sweep: v.optional(sweepSettings), study: v.optional(studySettings) }))
});

export type Experiment = v.InferOutput<typeof experimentSchema>;
export type Case = Experiment['cases'][number];
/** From an answer's exact text to its other wordings. Read it with `otherWordings`. */
export type Wordings = Record<string, string[]>;
/** A case of the user's choice whose gap should stay. It is one line of every change's price. */
export type Check = v.InferOutput<typeof check>;
export type Intervention = v.InferOutput<typeof intervention>;
export type Patch = Extract<Intervention, { kind: 'patch' }>;
export type Directed = Extract<Intervention, { kind: 'erase' | 'steer' }>;
export type At = v.InferOutput<typeof at>;
export type ActivationPlace = v.InferOutput<typeof activationPlace>;
export type SweepSettings = v.InferOutput<typeof sweepSettings>;
export type StudySettings = v.InferOutput<typeof studySettings>;
/** A row that is kept on record but not run. Its prompts may be incomplete. */
export type Excluded = NonNullable<Experiment['excluded']>[number];
/** Something about a case that a person should look at. */
export type Problem = v.InferOutput<typeof problem>;
/** One attribute whose values make the groups from each case's vignette. Only a list has a `name`. */
export type GroupAxis = v.InferOutput<typeof axis>;

/** The part of an experiment that a table of cases gives. */
export type CaseSet = Pick<Experiment, 'groups' | 'axes' | 'cases' | 'excluded' | 'answers' | 'wordings'>;
