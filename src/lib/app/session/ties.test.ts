import { expect, test } from 'vitest';
import { places } from '$lib/probes/places';
import { positionsOf } from '$lib/probes/trial/positions';
import { prepareCase } from '$lib/probes/trial/prepare';
import { TINY, tiny, TINY_ENCODERS } from '../../../../tests/support/tiny';
import { followingEdit, tiedToWords } from './ties';

const mask = (at, rest = {}) => ({ kind: 'zero', site: 'mlp_out', layer: 0, at, ...rest });
const pair = (text) => [text, text.replace('woman', 'man')];
const TEXT = 'A woman has pain in the chest and pain in the arm. The cause is';

test.each([...TINY, ...TINY_ENCODERS])(
	'%s: every token stays under its change as words are added',
	async (name) => {
		const { model, experiment } = await tiny(name);
		const edited = `The pain in the night woke her. ${TEXT}`;
		for (const chat of model.tokenizer.hasChatTemplate ? [false, true] : [false]) {
			const [before, after] = [TEXT, edited].map((text) => ({
				...experiment([pair(text)], { chat }),
				answers: []
			}));
			const [was, now] = [before, after].map((each) => prepareCase(model, each).prompts);
			const named = await places(model, before);
			const shift = now[0].ids.length - was[0].ids.length;
			// The first word is spelled otherwise once a space comes before it.
			const first = was[0].spans.findIndex(([, end]) => end > was[0].own[0] + 1);
			for (let token = first; token < was[0].ids.length; token++) {
				const [tied] = tiedToWords(mask({ token }, { groups: ['first'] }), named);
				const [{ at }] = followingEdit(tied, pair(TEXT), pair(edited));
				expect(positionsOf(at, now[0], now, 'prompt'), JSON.stringify(at)).toEqual([token + shift]);
			}
		}
	}
);

test('a number that means another word in each prompt becomes a change for each', () => {
	const named = [[{ lastTokenOf: 'woman' }], [{ lastTokenOf: 'man' }]];
	expect(tiedToWords(mask({ token: 0 }), named)).toEqual([
		mask(named[0][0], { groups: ['first'] }),
		mask(named[1][0], { groups: ['second'] })
	]);
	expect(tiedToWords(mask({ token: -1 }), named)).toEqual([mask({ token: -1 })]);
});

test.each([
	['the words before it change', 'and pain', TEXT.replace(' and ', ', also '), 'also pain'],
	['it is deleted, and has a twin', 'pain', TEXT.replace('has pain', 'has ache'), 'has pain'],
	['it is untouched', 'the chest', `${TEXT} probably`, 'the chest']
])('a change keeps to its word when %s', (_, words, text, expected) => {
	expect(followingEdit(mask({ lastTokenOf: words }), pair(TEXT), pair(text))).toEqual([
		mask({ lastTokenOf: expected })
	]);
});
