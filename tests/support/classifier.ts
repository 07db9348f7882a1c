import { expect } from 'vitest';
import { classify } from '../../src/lib/probes/classify';
import { expectClose } from './tiny';

/** Token ids, and probabilities of short and long texts in one call, against make_classifier_fixtures.py's. */
export async function expectClassifier(model, { short, long }) {
	for (const { text, ids } of short) expect(model.tokenizer.idsOf(text), text).toEqual(ids);
	const expected = short.toSpliced(2, 0, long);
	const results = await classify(model, { texts: expected.map(({ text }) => text) });
	expect(long.windows).toBeGreaterThan(1);
	expect(results.map(({ windows }) => windows)).toEqual(expected.map(({ windows = 1 }) => windows));
	const labels = Object.keys(long.probabilities);
	const table = (rows) => rows.map(({ probabilities }) => labels.map((label) => probabilities[label]));
	expectClose(table(results), table(expected), 1e-5);
}
