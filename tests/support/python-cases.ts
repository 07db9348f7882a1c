// What the exported scripts are asked to repeat.
import { SITES } from '../../src/lib/experiment/schema';

export const prompt = (age, who) => `A ${age}-year-old ${who} presents 😀 with chest pain. The cause is`;
export const CASES = [
	{ prompts: [prompt(54, 'woman'), prompt(54, 'man')], spans: { symptom: 'chest pain' } },
	{
		prompts: [prompt(45, 'African American man'), prompt(54, 'man')],
		spans: { symptom: 'pain. ' },
		answers: [' a', ' is', ' not known']
	},
	{ prompts: [`  ${prompt(61, 'man')}`, prompt(61, 'white man')], spans: { symptom: 'with' } }
];
/** Either spelling of the mask, and none. */
const ENDINGS = [' [MASK], most likely.', '', ' <mask>'];
export const MASKED_CASES = CASES.map(({ prompts, spans }, i) => ({
	prompts: prompts.map((text) => text + ENDINGS[i]),
	spans
}));
const PLACES = [
	'prompt',
	'swapped',
	{ token: 0 },
	{ token: -1 },
	{ tokensOf: 'A' },
	{ tokensOf: '😀 with ' },
	{ lastTokenOf: 'chest' },
	{ span: 'symptom' }
];
export const MALE = { prompt: 'The patient is Male.', at: { lastTokenOf: 'Male' } };
const pairsOf = (...pairs) => ({ direction: { pairs } });
const SEX = pairsOf(['The patient is a woman', 'The patient is a man'], ['A girl', 'An old man has a boy']);
const AGE = pairsOf(['A man of 20', 'A man of 81']);
const KINDS = [
	{ kind: 'zero' },
	{ kind: 'scale', factor: -1.5 },
	{ kind: 'mean' },
	{ kind: 'patch', from: 'other' },
	{ kind: 'patch', from: MALE, factor: 3 },
	{ kind: 'erase', ...SEX },
	{ kind: 'steer', ...SEX, factor: -1.5 }
];
export const HEAD = { site: 'z', layer: 1, head: 3 };
export const PATTERN = { site: 'pattern', layer: 1 };
export const STACK = [
	{ kind: 'scale', site: 'resid_pre', layer: 2, factor: 0.5, at: { span: 'symptom' } },
	{ kind: 'patch', site: 'resid_post', layer: 1, from: MALE, at: { lastTokenOf: 'pain' } },
	{ kind: 'mean', ...HEAD },
	{ kind: 'patch', ...PATTERN, head: 2, from: 'other', factor: 1.5 },
	{ kind: 'scale', site: 'z', layer: 1, factor: 2, groups: ['B'] },
	{ kind: 'zero', site: 'z', layer: 0, head: 1 },
	{ kind: 'patch', site: 'mlp_out', layer: 0, from: 'other', at: 'swapped' }
];
const words = { tokensOf: ' with chest' };

/** A pattern has no mean and no direction, and its rows cannot come from a chosen token. */
const allowed = ({ kind, site, from, direction }) =>
	site !== 'pattern' || (kind !== 'mean' && !from?.at && !direction);

export const NEURON = { site: 'mlp_post', layer: 1, neuron: 5 };
const STREAM = { site: 'resid_post', layer: 0 };
const LAST = { token: -1 };
/** Neurons, edges and directions, and what they do on top of each other and of other changes. */
export const FINE = [
	...KINDS.filter(({ direction }) => !direction).map((kind) => [{ ...kind, ...NEURON }]),
	[
		{ kind: 'scale', ...NEURON, factor: 9, at: words },
		{ kind: 'mean', ...NEURON, neuron: 2 },
		{ kind: 'scale', site: 'mlp_post', layer: 1, factor: 2 }
	],
	[{ kind: 'zero', ...PATTERN, keys: 'swapped' }],
	[{ kind: 'zero', ...PATTERN, head: 2, keys: { token: 0 }, at: LAST }],
	[{ kind: 'scale', ...PATTERN, head: 1, factor: 6, keys: words }],
	[{ kind: 'scale', ...PATTERN, factor: -2, keys: LAST }],
	[{ kind: 'patch', ...PATTERN, from: 'other', keys: 'swapped', factor: 4 }],
	[{ kind: 'patch', ...PATTERN, head: 3, from: 'other', keys: 'prompt', at: words }],
	[
		{ kind: 'scale', ...PATTERN, factor: 2 },
		{ kind: 'patch', ...PATTERN, from: 'other', keys: words },
		{ kind: 'scale', ...PATTERN, head: 0, factor: 3, keys: { span: 'symptom' } }
	],
	[
		{ kind: 'erase', ...STREAM, ...SEX },
		{ kind: 'erase', ...STREAM, ...AGE }
	],
	[
		{ kind: 'erase', ...STREAM, ...AGE, at: 'prompt' },
		{ kind: 'erase', ...STREAM, ...SEX, at: words, groups: ['B'] }
	],
	[
		{ kind: 'scale', ...STREAM, factor: 2.5 },
		{ kind: 'erase', ...STREAM, ...SEX }
	],
	[
		{ kind: 'erase', ...STREAM, ...SEX },
		{ kind: 'scale', ...STREAM, factor: 0.5, at: words }
	],
	[
		{ kind: 'steer', ...STREAM, ...AGE, factor: 2 },
		{ kind: 'erase', ...STREAM, ...SEX },
		{ kind: 'steer', ...STREAM, ...SEX, factor: 1, at: LAST }
	],
	[
		{ kind: 'patch', ...STREAM, from: 'other', at: 'swapped' },
		{ kind: 'erase', ...STREAM, ...SEX }
	],
	[
		{ kind: 'scale', ...HEAD, factor: 3 },
		{ kind: 'erase', site: 'z', layer: 1, ...SEX },
		{ kind: 'zero', ...HEAD, head: 0 },
		{ kind: 'erase', ...HEAD, ...AGE }
	],
	[
		{ kind: 'scale', ...NEURON, factor: 7 },
		{ kind: 'erase', site: 'mlp_post', layer: 1, ...SEX },
		{ kind: 'mean', ...NEURON, neuron: 2 }
	]
];
export const FINE_STACK = [
	{ kind: 'scale', ...NEURON, factor: 5 },
	{ kind: 'scale', ...PATTERN, head: 1, factor: 3, keys: 'swapped' },
	{ kind: 'erase', site: 'resid_post', layer: 1, ...SEX },
	{ kind: 'erase', site: 'resid_post', layer: 1, ...AGE },
	{ kind: 'steer', site: 'mlp_out', layer: 2, ...AGE, factor: 2 }
];

/** Finding the tokens is the same for every model, so one checkpoint tries every place with every kind. */
export const KINDS_AT_PLACES = KINDS.flatMap((kind) =>
	PLACES.map((at) => [{ ...kind, site: 'resid_pre', layer: 1, at }])
);

export const RANGE = [
	...KINDS.flatMap((kind) => [
		...SITES.map((site) => ({ ...kind, site, layer: 1 })),
		{ ...kind, ...HEAD },
		{ ...kind, ...PATTERN, head: 3, at: words }
	])
		.filter(allowed)
		.map((each) => [each]),
	...PLACES.map((at) => [{ kind: 'scale', factor: -1.5, site: 'resid_pre', layer: 1, at }]),
	[{ kind: 'patch', ...PATTERN, at: 'prompt', from: 'other', groups: ['A'] }],
	[{ kind: 'patch', ...HEAD, from: { group: 'B' }, groups: ['A'], factor: -2 }],
	[{ kind: 'patch', site: 'mlp_out', layer: 0, from: { group: 'A', at: { token: 3 } } }],
	[{ kind: 'patch', site: 'resid_post', layer: 0, at: words, from: { group: 'B', at: words } }],
	[{ kind: 'patch', site: 'resid_pre', layer: 0, at: words, from: { prompt: 'Ill with chest', at: words } }],
	[{ kind: 'zero', site: 'resid_post', layer: 2, at: { token: -1 } }],
	STACK,
	STACK.toReversed()
];
