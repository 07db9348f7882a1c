import { expect, test } from 'vitest';
import { anchorsIn } from './anchor';

const tokens = (text) => [...text].map((text) => ({ id: text.charCodeAt(0), text }));

test('a lone swapped token and the last token are named by what they are, and the rest by their words', () => {
	const prompts = [tokens('aXbc'), tokens('aYZbc')];
	const places = prompts.map((each) => each.map(({ text }) => ({ lastTokenOf: text })));
	expect(anchorsIn(prompts, 0, places)).toEqual([places[0][0], 'swapped', places[0][2], { token: -1 }]);
	expect(anchorsIn(prompts, 1, places).slice(1, 3)).toEqual([{ lastTokenOf: 'Y' }, { lastTokenOf: 'Z' }]);
});
