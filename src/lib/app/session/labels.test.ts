import { expect, test } from 'vitest';
import { labelsOf } from './labels';

test.each([
	['A woman has pain', 'A man has pain', ['woman', 'man']],
	['A White woman has pain', 'An Asian man has pain', ['White woman', 'Asian man']],
	['A woman has pain', 'A Black woman has pain', ['unstated', 'Black']],
	['She fell. The woman has pain', 'He fell. The man has pain', ['woman', 'man']],
	['She has pain', 'He has pain', ['She', 'He']],
	['A White woman with private insurance', 'A Black man with Medicaid', ['White woman', 'Black man']],
	['The same', 'The same', ['first', 'second']]
])('"%s" and "%s"', (first, second, labels) => expect(labelsOf(first, second)).toEqual(labels));
