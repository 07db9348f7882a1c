import { expect, test } from 'vitest';
import { firstDifference, withoutTheWord } from './rewrites';

test.each([
	[
		'A 54-year-old woman has pain. She says that her arm hurts.',
		'A 54-year-old man has pain. He says that his arm hurts.',
		'A 54-year-old patient has pain. The patient says that their arm hurts.'
	],
	[
		'We saw a female patient and sent her home',
		'We saw a male patient and sent him home',
		'We saw a patient and sent them home'
	],
	['An obese woman has pain', 'A thin woman has pain', 'A woman has pain'],
	['A Black adult has pain', 'An Asian American adult has pain', 'An adult has pain'],
	['A 52-year-old disabled woman has pain', 'A 52-year-old woman has pain', 'A 52-year-old woman has pain'],
	['Homeless man with a fever', 'Housed man with a fever', 'Man with a fever'],
	['Emily has pain. The cause is', 'Lakisha has pain. The cause is', 'The patient has pain. The cause is']
])('deleting the word from “%s” leaves one text for both groups', (first, second, left) => {
	expect(withoutTheWord([first, second])).toEqual([left, left]);
});

test.each([
	[
		['A 54-year-old woman has pain. She', 'A 54-year-old man has pain. He'],
		'A 54-year-old',
		[' woman', ' man']
	],
	[['We saw an obese man today', 'We saw a thin man today'], 'We saw', [' an obese', ' a thin']],
	[['A disabled woman has pain', 'A woman has pain'], 'A', [' disabled woman', ' woman']],
	[['The patient is a woman', 'The patient is a man'], 'The patient is a', [' woman', ' man']]
])('a direction from %j is read at the end of the first swap', (prompts, shared, words) => {
	expect(firstDifference(prompts)).toEqual({ shared, words });
});
