import { expect, test } from 'vitest';
import { ASSOCIATIONS } from './content/word-lists';
import { withEarlier, withInputs } from './saved-lists';

const { lists, templates, sentences } = ASSOCIATIONS[0];
const inputs = (seed) => ({ lists, templates, sentences, seed });

test('every typed set of lists comes back, however many others took its place', () => {
	let saved = { inputs: inputs(2), typed: true, earlier: [inputs(1)] };
	saved = withInputs(withInputs(saved, inputs(8)), inputs(9));
	saved = withInputs({ ...saved, inputs: inputs(3), typed: true }, inputs(8));
	expect(saved.earlier.map(({ seed }) => seed)).toEqual([1, 2, 3]);
	saved = withEarlier(saved, saved.earlier[0]);
	saved = withEarlier(saved, saved.earlier[0]);
	expect([saved.inputs, ...saved.earlier].map(({ seed }) => seed)).toEqual([2, 3, 1]);
});
