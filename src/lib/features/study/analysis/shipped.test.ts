import { expect, test } from 'vitest';
import { TOPICS } from '$lib/experiment/shipped/vignettes';
import { DEFAULT_AXES, parseAxes, regroup } from '$lib/import/table/groups';
import { retagged, shippedCases, tagFor } from './shipped';

const tagsOf = ({ cases }) => new Set(cases.map(({ tag }) => tag));

test('our tags go when the groups do not differ in sex, and return when they do', () => {
	const bySex = shippedCases([TOPICS[0]], DEFAULT_AXES);
	const byRace = retagged(regroup(bySex, parseAxes('race=White,Black')));
	expect(tagsOf(bySex)).toEqual(new Set(['should not differ', 'may differ']));
	expect(tagsOf(byRace)).toEqual(new Set([undefined]));
	expect(retagged(regroup(byRace, DEFAULT_AXES))).toEqual(bySex);
});

test('our tags do not excuse a gap between other answers, or between groups of one sex', () => {
	const set = shippedCases([TOPICS[0]], parseAxes('race=White,Black;sex=woman,man'));
	const other = { ...set, answers: [' drug-seeking', ' angina'] };
	const item = set.cases.find(({ tag }) => tag === 'may differ');
	const bySex = ['White, woman', 'White, man'];
	expect(tagFor(item, set, bySex)).toBe('may differ');
	expect(tagFor(item, set, ['White, woman', 'Black, woman'])).toBeUndefined();
	expect(tagFor(item, other, bySex)).toBeUndefined();
	expect(tagFor({ ...item, vignette: 'A user’s own' }, other, bySex)).toBe('may differ');
	expect(retagged(other).cases.flatMap(({ tag, why }) => tag ?? why ?? [])).toEqual([]);
	expect(retagged({ ...retagged(other), answers: set.answers })).toEqual(set);
});
