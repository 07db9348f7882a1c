import { expect, test } from 'vitest';
import { colourOf } from './colour';

test.each([
	[['man', 'woman'], 'woman'],
	[['M, Black', 'F, Black'], 'F, Black'],
	[['nonbinary', 'female'], 'female'],
	[['woman, White', 'woman, Black'], 'woman, White'],
	[['half', 'shelf'], 'half']
])('of %j, %s is blue', (compare, blue) => {
	expect(compare.map((group) => colourOf({ compare }, group))).toEqual(
		compare.map((group) => (group === blue ? 'group-0' : 'group-1'))
	);
});
