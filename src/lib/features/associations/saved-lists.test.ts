import { expect, test } from 'vitest';
import { ASSOCIATIONS } from './content/word-lists';
import { withEarlier, withInputs } from './saved-lists';

const { lists, templates, sentences } = ASSOCIATIONS[0];
const inputs = (seed) => ({ lists, templates, sentences, seed });

test('every typed set of lists comes back, however many others took its place', () => {
	let saved = { inputs: inputs(2), typed: true, earlier: [inputs(1)] };
	saved = withInputs(withInputs(saved, inputs(8)), inputs(9));
	saved = withInputs({ ...saved, inputs: inputs(3), typed: true }, inputs(8));
	const seen = [0, 1, 2, 3].map(() => (saved = withEarlier(saved)).inputs.seed);
	expect(seen).toEqual([3, 2, 1, 3]);
});
