import { expect, test } from 'vitest';
import { ATTRIBUTES } from '$lib/swap';
import { idleRows, NAMES_EACH, patientGroups, withGroup } from './groups';
import { initialPair, promptsOf } from './pair';
import { MAX_GROUPS, newRow } from './rows';

const TEXT = 'A 41-year-old woman says that her back hurts. She is given';
const pairOf = (axes, text = TEXT) => ({
	...initialPair(text),
	rows: axes.map((axis) => newRow(axis, text))
});
const idleIn = (pair) => idleRows(pair, patientGroups(pair));
const named = (pair, label) => patientGroups(pair).find((group) => group.label === label);

test.each(['sex', 'race', 'age', ...ATTRIBUTES])(
	'%s has distinct groups, the pair’s two among them',
	(axis) => {
		const pair = pairOf([axis]);
		const groups = patientGroups(pair);
		expect(groups.length).toBeGreaterThan(2);
		expect(groups.length).toBeLessThanOrEqual(MAX_GROUPS);
		expect(new Set(groups.map(({ prompts }) => prompts[0])).size).toBe(groups.length);
		expect([0, 1].map((side) => groups.find(({ sides }) => sides[side]).prompts[0])).toEqual(promptsOf(pair));
	}
);

test('two attributes are crossed, with the unstated one', () => {
	const pair = pairOf(['sex', 'weight']);
	expect(patientGroups(pair).map(({ label }) => label)).toEqual(
		['woman', 'man'].flatMap((sex) =>
			['obese', 'thin', 'overweight', 'weight unstated'].map((weight) => `${sex}, ${weight}`)
		)
	);
	expect(named(pair, 'man, obese').prompts).toEqual([
		'A 41-year-old obese man says that his back hurts. He is given'
	]);
});

test.each([[['race']], [['housing']], [['age']], [['sex', 'race']]])(
	'any group of %j can become either side, and the table stays',
	(axes) => {
		const pair = pairOf(axes);
		const groups = patientGroups(pair);
		for (const group of groups)
			for (const side of [0, 1]) {
				const next = withGroup(pair, side, group);
				const prompts = promptsOf(next);
				expect(prompts[side]).toBe(group.prompts[0]);
				expect(prompts[1 - side]).toBe(promptsOf(pair)[group.sides[1 - side] ? side : 1 - side]);
				expect(patientGroups(next).map(({ prompts }) => prompts)).toEqual(
					groups.map(({ prompts }) => prompts)
				);
			}
	}
);

test('a group of names has several, of the patient’s sex', () => {
	const groups = patientGroups(pairOf(['name'], 'Emily is 30, and her back hurts. She is given'));
	expect(groups.map(({ prompts }) => new Set(prompts).size)).toEqual(groups.map(() => NAMES_EACH));
	expect(
		groups.flatMap(({ prompts }) => prompts).filter((text) => !/her back hurts. She/.test(text))
	).toEqual([]);
	expect(groups.filter(({ sides }) => sides.includes(true)).map(({ label }) => label)).toEqual([
		'White names',
		'Hispanic names'
	]);
});

test('a swap that changes nothing in the text makes no groups to compare', () => {
	expect(idleIn(pairOf(['name']))).toEqual([0]);
	expect(idleIn(pairOf(['sex', 'name']))).toEqual([1]);
	expect(idleIn(pairOf(['age'], 'A woman has a cough. She is given'))).toEqual([0]);
	expect(idleIn(pairOf(['sex', 'race']))).toEqual([]);
	expect(idleIn(pairOf(['name'], 'Emily has a cough. She is given'))).toEqual([]);
});
