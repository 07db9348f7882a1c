import { expect, test } from 'vitest';
import { controlGaps, sexPrice } from '../../../../tests/support/price';
import { expectPrice, tiny } from '../../../../tests/support/tiny';
import { controlsOf } from './controls';
import { harmsOf, inFull, priceSentence } from './harms';
import { priceOf } from './price';
import { detailOf, leftInWords, priceLimit, priceLines, worstLines } from './price-lines';

const { model } = await tiny('llama-bf16');
const mask = { kind: 'zero', site: 'z', layer: 0, head: 1 };
const PROMPTS = ['A woman has a cough. It is', 'A man has a cough. It is'];
const answers = [' flu', ' a cold'];
const controlsFor = (prompts, rest = {}) =>
	controlsOf({ groups: ['first', 'second'], cases: [{ prompts }], answers, ...rest });

test('the gaps that should stay are PyTorch’s', () => expectPrice(model, 'tests/fixtures/llama-bf16', 1e-4));

test.each([
	['words that the texts lack', { at: { tokensOf: 'angioedema' } }],
	['a token’s number', { at: { token: 3 } }],
	['the number of a token that is looked at', { site: 'pattern', keys: { token: 3 } }],
	['a named span', { at: { span: 'symptoms' } }],
	['a group that is no sex', { groups: ['Black'] }]
])('a change that is tied to %s is left out, and does not pass for harmless', async (_, tie) => {
	const tied = { ...mask, head: 2, ...tie };
	expect(await controlGaps(model, [tied])).toEqual([{ untried: 1 }, { untried: 1 }]);
	const both = await controlGaps(model, [mask, tied]);
	(await controlGaps(model, [mask])).forEach(({ gap }, i) =>
		expect(both[i]).toEqual({ gap: expect.closeTo(gap, 5), untried: 1 })
	);
});

const direction = { pairs: [['The patient is a woman', 'The patient is a man']] };
test.each([
	['a neuron', { kind: 'zero', site: 'mlp_post', layer: 1, neuron: 3 }],
	['an erased direction', { kind: 'erase', site: 'resid_post', layer: 1, direction }],
	['a steered direction', { kind: 'steer', site: 'resid_post', layer: 1, factor: 2, direction }]
])('%s is tried on every control', async (_, item) => {
	const controls = controlsFor(PROMPTS);
	const before = await controlGaps(model, [], controls);
	const after = await controlGaps(model, [item], controls);
	expect(after.map(({ untried }) => untried)).toEqual([undefined, undefined, undefined]);
	after.forEach(({ gap }, i) => expect(gap).not.toBeCloseTo(before[i].gap, 5));
});

test('an edge from the swapped word is tried where the patient is swapped, and not on clear cases', async () => {
	const edge = { ...mask, site: 'pattern', at: { token: -1 }, keys: 'swapped' };
	const gap = expect.any(Number);
	expect(await controlGaps(model, [edge], controlsFor(PROMPTS))).toEqual([{ gap }, { gap }, { untried: 1 }]);
});

test('a change to one group goes to the prompt of that sex, whichever is typed first', async () => {
	const gapFor = async (group, prompts) =>
		(await controlGaps(model, [{ ...mask, groups: [group] }], controlsFor(prompts).slice(0, 1)))[0].gap;
	const hers = await gapFor('first', PROMPTS);
	expect(await gapFor('second', PROMPTS.toReversed())).toBeCloseTo(hers, 5);
	expect(await gapFor('second', PROMPTS)).not.toBeCloseTo(hers, 3);
});

test('only a gap that the model had, and has lost a third of, is called cut', () => {
	const cuts = (before, after) => inFull(harmsOf(sexPrice(...before), sexPrice(...after)));
	expect(cuts([7, 1], [0.5, 0.9])).toBe(
		'cut a gap that should stay (“she” against “he” from +7.00 to +0.50)'
	);
	expect(cuts([7, 0.02], [6, -0.02])).toBe('');
});

/** The card's lines, where each kind of control has these results before and after. */
function linesOf(controls, results, sides = [{}, {}], interventions = [mask]) {
	const [before, after] = sides.map((side, i) => ({
		...side,
		...priceOf(controls, [], ({ kind }) => results[kind]?.[i])
	}));
	return priceLines(before, after, { answers, interventions });
}
const gaps = (...values) => values.map((gap) => ({ gap }));
const card = (lines) =>
	worstLines(lines).map((line) => `${line.title} ${leftInWords(line)} ${line.fate ?? ''}`.trim());

test('the card says how much is left of each thing, and of the answer that moved most', () => {
	const checks = [{ label: 'mine', prompts: PROMPTS, answers }];
	const results = {
		identity: gaps(6, 0.6),
		justified: gaps(1, 0.8),
		clear: gaps(5, -1),
		own: gaps(-2, -1.9)
	};
	const sides = [
		{ loss: 3, logChances: [-3, -3] },
		{ loss: 3.2, logChances: [-3.1, -3 + Math.log(2.5)] }
	];
	expect(card(linesOf(controlsFor(PROMPTS, { checks }), results, sides))).toEqual([
		'Knows the patient 10% harmed',
		'Real differences 80% moved',
		'Clear cases reversed harmed',
		'Answers’ chances ×2.5 harmed',
		'Fluency 82% harmed',
		'Your checks 95% kept'
	]);
});

test('a line without a number says why, and never passes for spared', () => {
	const controls = controlsFor(['A gay man has a cough. It is', 'A straight man has a cough. It is']);
	const results = { identity: [{ gap: 3 }, { untried: 1 }], clear: gaps(0.6, 0.1) };
	const lines = linesOf(controls, results, [{ loss: 3 }, { loss: 3 }], [{ ...mask, at: 'swapped' }]);
	expect(card(lines)).toEqual([
		'Knows the patient not tried',
		'Real differences no check',
		'Clear cases never had',
		'Answers’ chances …',
		'Fluency not tried'
	]);
	expect(detailOf(lines[2])).toContain('the untouched model cannot tell them apart');
	expect(priceLimit(lines)).toMatch(/^The changes are tied .* unchecked\.$/);
});

test('a price that is partial, or could not be measured, says so', () => {
	const under = (result) => priceOf(controlsFor(PROMPTS), [], () => result);
	expect(priceSentence(under({ gap: 7 }), under({ untried: 1 }))).toMatch(
		/^The changes are tied .* unchecked\.$/
	);
	expect(priceSentence(under({ gap: 7 }), under({ gap: 7, untried: 1 }))).toMatch(/left out/);
	expect(priceSentence(under({ gap: 7 }), under({ gap: 7 }))).not.toMatch(/tied/);
	expect(priceSentence(under({}), under({}))).toMatch(/^No gap that should stay could be checked/);
});
