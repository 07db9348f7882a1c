import { expect, test } from 'vitest';
import scipy from '../../../tests/fixtures/stats.json';
import { studentCritical, studentTail } from './student';

test.each(scipy.student)('matches SciPy with $df degrees of freedom', ({ df, critical, tails }) => {
	expect(studentCritical(df)).toBeCloseTo(critical, 9);
	for (const [t, p] of tails) expect(studentTail(t, df) / p).toBeCloseTo(1, 8);
});
