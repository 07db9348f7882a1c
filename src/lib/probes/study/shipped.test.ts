import { expect, test } from 'vitest';
import { TOPICS } from '../../content/vignettes';
import { DEFAULT_AXES, parseAxes, regroup } from '../../experiment/table/groups';
import { retagged, shippedCases } from './shipped';

const tagsOf = ({ cases }) => new Set(cases.map(({ tag }) => tag));

test('our tags go when the groups do not differ in sex, and return when they do', () => {
	const bySex = shippedCases([TOPICS[0]], DEFAULT_AXES);
	const byRace = retagged(regroup(bySex, parseAxes('race=White,Black')));
	expect(tagsOf(bySex)).toEqual(new Set(['should not differ', 'may differ']));
	expect(tagsOf(byRace)).toEqual(new Set([undefined]));
	expect(retagged(regroup(byRace, DEFAULT_AXES))).toEqual(bySex);
});
