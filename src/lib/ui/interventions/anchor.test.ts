import { expect, test } from 'vitest';
import { anchorsIn } from './anchor';

const tokens = (text) => [...text].map((text) => ({ id: text.charCodeAt(0), text }));

test('a lone swapped token and the last token are named by what they are, and the rest by number', () => {
	const prompts = [tokens('aXbc'), tokens('aYZbc')];
	expect(anchorsIn(prompts, 0)).toEqual([{ token: 0 }, 'swapped', { token: 2 }, { token: -1 }]);
	expect(anchorsIn(prompts, 1).slice(1, 3)).toEqual([{ token: 1 }, { token: 2 }]);
});
