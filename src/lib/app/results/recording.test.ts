import * as v from 'valibot';
import { expect, test } from 'vitest';
import { finderIn, isOutdated, resultKey } from './ledger';
import { ledgerOf, ofWeights, record } from './recording';
import { recordingSchema } from './recording-schema';

const source = { model: 'tiny', revision: 'r1', backend: 'wasm', shape: { layers: 2, heads: 2 } };
const about = (text) => ({ text, interventions: [] });
const holding = (results) => ({ ...source, results });

test('a recording holds what was asked for and nothing else, and only the unknown is run, once', async () => {
	const known = holding({
		[resultKey('loss', about('a'))]: { loss: 1 },
		[resultKey('loss', about('z'))]: {}
	});
	const ran = [];
	const run = async (_, { text }) => ({ loss: ran.push(text) / 3 });
	const work = async (ask) => {
		for (const text of 'abb') await ask('loss', about(text));
	};
	const find = finderIn(ledgerOf(await record(source, work, run, ledgerOf(known))));
	expect(ran).toEqual(['b']);
	expect([...'abz'].map((text) => find('loss', about(text)))).toEqual([
		{ loss: 1 },
		{ loss: 0.33333 },
		undefined
	]);
	// Reading a file reorders fields, which must not lose the result. Another probe must not find it.
	expect(find('loss', { interventions: [], text: 'a' })).toEqual({ loss: 1 });
	expect(find('price', about('a'))).toBeUndefined();
});

test('a recording serves only its own weights, and never long work', () => {
	const recording = holding({ [resultKey('loss', about('a'))]: { loss: 1 } });
	expect(ofWeights({ id: 'tiny', revision: 'r1' }, recording)).toBe(recording);
	expect(ofWeights({ id: 'tiny', revision: 'r2' }, recording)).toBeUndefined();
	expect(ofWeights({ id: 'tiny pack', revision: 'r1' }, recording)).toBeUndefined();
	expect([...ledgerOf(recording).keys()].map(isOutdated)).toEqual([true]);
});

test.each([
	['loss', { loss: 2 }, true],
	['loss', { loss: '2' }, false],
	['corpusLoss', 1e300, false],
	['score', [[[0, 0]]], false],
	['survey', [{ problem: '', scores: 'text' }], false],
	['sweep', { effects: Array(101).fill([0]) }, false],
	['generate', { loss: 2 }, false],
	['constructor', {}, false]
])('a file’s result %# is checked against the form of its probe', (name, result, fits) => {
	expect(v.is(recordingSchema, holding({ [resultKey(name, {})]: result }))).toBe(fits);
});
