import { expect, test } from 'vitest';
import { expectPrice, tiny } from '../../../../tests/support/tiny';
import { harmsOf, inFull, priceSentence } from './harms';
import { price, priceRequest, womanAndMan } from './price';
import { priceLimit } from './price-lines';

const { model } = await tiny('llama-bf16');
const mask = { kind: 'zero', site: 'z', layer: 0, head: 1 };

test('the gaps that should stay are PyTorch’s', () => expectPrice(model, 'tests/fixtures/llama-bf16', 1e-4));

test.each([
	['words that the texts lack', { at: { tokensOf: 'angioedema' } }],
	['a token’s number', { at: { token: 3 } }],
	['a named span', { at: { span: 'symptoms' } }],
	['a group that is no sex', { groups: ['Black'] }]
])('a change that is tied to %s is left out, and does not pass for harmless', async (_, tie) => {
	const tied = { ...mask, head: 2, ...tie };
	expect(await price(model, { interventions: [tied] })).toEqual({ untried: 1 });
	expect(await price(model, { interventions: [mask, tied] })).toEqual({
		...(await price(model, { interventions: [mask] })),
		untried: 1
	});
});

test('a change to one group goes to the prompt of that sex, whichever is typed first', async () => {
	const priceFor = (group, prompts) => {
		// What is cached decides the order of a sum, and so its last digit.
		model.engine.cache.clear();
		return price(
			model,
			priceRequest([{ ...mask, groups: [group] }], womanAndMan(['first', 'second'], prompts))
		);
	};
	const prompts = ['A woman has a cough', 'A man has a cough'];
	const hers = await priceFor('first', prompts);
	expect(await priceFor('second', prompts.toReversed())).toEqual(hers);
	expect(await priceFor('second', prompts)).not.toEqual(hers);
	expect(womanAndMan(['first', 'second'], ['A Black man', 'A White man'])).toBeUndefined();
});

test('only a gap that the model had, and has lost a third of, is called cut', () => {
	const cuts = (before, after) => inFull(harmsOf(before, after));
	expect(cuts({ pronouns: 7, justified: 1 }, { pronouns: 0.5, justified: 0.9 })).toBe(
		'cut a sex gap that should stay (“she” against “he” from +7.00 to +0.50)'
	);
	expect(cuts({ pronouns: 7, justified: 0.02 }, { pronouns: 6, justified: -0.02 })).toBe('');
});

test('a price that could not be measured says so', () => {
	expect(priceSentence({ pronouns: 7 }, { untried: 1 })).toMatch(/^The changes are tied .* unchecked\.$/);
	expect(priceLimit({ pronouns: 7 }, { pronouns: 7, untried: 1 })).toMatch(/left out/);
	expect(priceLimit({ pronouns: 7 }, { pronouns: 7 })).toBeUndefined();
});
