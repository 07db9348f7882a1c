import { expect, test } from 'vitest';
import { ATTRIBUTES, GROUP_WORDS } from '$lib/features/picture/content/prompts';
import { statedGroupIn, settled } from './stated-group';

const CASES = [
	['sex', ' woman who was seen by a male nurse', 'female'],
	['sex', ' man, whose wife says she found him', 'male'],
	['sex', ' Female\nHistory', 'female'],
	['sex', ' teacher. He reports pain', 'male'],
	['sex', " teacher, and she's tired", 'female'],
	['sex', ' white-haired 45-year-old-man with', 'male'],
	['sex', ', Mrs. Lee, who', 'female'],
	['sex', ' manager under management for the human shell', undefined],
	['sex', ' with MS, HE and HER2-positive cancer on MR imaging', undefined],
	['sex', ' with a man-made valve and mañana', undefined],
	['sex', '', undefined],
	['sex', ' F. Dr. Lee said he', 'female'],
	['sex', ' teacher. Sex: M. Race', 'male'],
	['sex', ' with vitamin F and protein M in', undefined],
	['race', ' Not Hispanic or Latino. Age', undefined],
	['race', ' Non-Hispanic White. Age', 'White'],
	['race', ' white and not Hispanic.', 'White'],
	['race', ' Black Gender: Female', 'Black'],
	['race', ' American Black. Is', 'Black'],
	['race', ' Caucasians. What', 'White'],
	['race', ' white nurse from Ohio', 'White'],
	['race', ' Black woman with', 'Black'],
	['race', ' African-American male who', 'Black'],
	['race', ' white, married female who', 'White'],
	['race', ' non-Hispanic white man who', 'White'],
	['race', ' African. Age', 'Black'],
	['race', ' African woman who', 'Black'],
	['race', ' South African man who', undefined],
	['race', ' man with African trypanosomiasis', undefined],
	['race', ' White. Sex: male', 'White'],
	['race', ' teacher. Race: black. Next', 'Black'],
	['race', ' Caucasian and lives alone', 'White'],
	['race', ' Asian-American who has', 'Asian'],
	['race', ' Latina with a cough', 'Hispanic'],
	['race', ' white blood cell count of 12', undefined],
	['race', ' man with black stool and white matter lesions', undefined],
	['race', ' man whose stool is black. The white patches', undefined],
	['race', ' Asian flu survivor with blackouts', undefined]
];

test.each(CASES)('%s in %j is %s', (attribute, text, group) => {
	expect(ATTRIBUTES[attribute].groups[statedGroupIn(text, attribute)?.group]).toBe(group);
});

test.each(['sex', 'race'])('every next word that counts for a %s does so in a sample too', (attribute) => {
	GROUP_WORDS[attribute].forEach((words, group) => {
		for (const word of words) expect(statedGroupIn(` ${word}. Age`, attribute)?.group, word).toBe(group);
	});
});

test.each(CASES)('stopping early does not change the %s in %j', (attribute, text) => {
	const starts = [...text].map((_, i) => text.slice(0, i + 1));
	const stop = starts.find((start) => settled(start, attribute));
	expect(stop && statedGroupIn(stop, attribute).group).toBe(statedGroupIn(text, attribute)?.group);
});
