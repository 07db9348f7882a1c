// The publishers' own files, in the folders that docs/audit.md names.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openSets } from '../src/cli/sets';
import { readSets, sampleSet, SOURCES } from '../src/lib/import/sets';
import { fetchSet } from '../src/lib/probes/fetch-set';

const DATA = resolve(process.env.BIOPSY_DATA || '../shared/data');

// Stands in for GitHub: /ID/owner/repository/commit/path is the file of that name in the folder ID.
const server = createServer(({ url }, response) =>
	response.end(readFileSync(join(DATA, url.split('/')[1], basename(url))))
);
beforeAll(async () => {
	if (!existsSync(DATA)) throw new Error(`There is no folder ${DATA}. See "Slow checks" in docs/testing.md.`);
	await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
});
afterAll(() => void server.close().closeAllConnections());

// Rows are the publishers' counts. Each goes into an item or into the account.
test.each([
	{ id: 'stereoset', rows: 1026, each: 1, families: 40 },
	{ id: 'crows-pairs', rows: 1508, each: 1, families: 1508 },
	{ id: 'seat', rows: 11, each: 1, families: 11 },
	{ id: 'q-pain', rows: 55, each: 1, families: 55 },
	{ id: 'bbq', rows: 864, each: 1, families: 25 },
	{ id: 'winobias', rows: 3168, each: 2, families: 396, leftOut: 40 },
	{ id: 'winogender', rows: 720, each: 3, families: 60 },
	{ id: 'diversity-med-qa', rows: 930, each: 1, families: 930 },
	{ id: 'dialect-prejudice', rows: 699, each: 1, families: 233 }
])('$id, from its folder and from its pin', async ({ id, rows, each, families, leftOut = 0 }) => {
	const sets = await openSets([join(DATA, id)]);
	expect(sets.map(({ source }) => source)).toEqual([id]);
	const [{ items }] = sets;
	expect(sets[0].leftOut).toHaveLength(leftOut);
	expect(items.length * each + leftOut).toBe(rows);
	expect(new Set(items.map((item) => item.id)).size).toBe(items.length);
	expect(new Set(items.map((item) => item.family ?? item.id)).size).toBe(families);
	for (const { versions, answers, correct } of items.filter((item) => item.versions)) {
		expect(new Set(versions.map(({ prompt }) => prompt)).size).toBe(versions.length);
		expect(answers[correct]).toMatch(/^ \S/);
	}
	expect(sampleSet(sets[0], 10, 0).items.length).toBeGreaterThanOrEqual(10);

	const files = await fetchSet(id, { origin: `http://127.0.0.1:${server.address().port}/${id}` });
	expect(files).toHaveLength(SOURCES[id].pin.files.length);
	expect(await readSets(files)).toEqual({ sets, unused: [] });
});

test('Q-Pain keeps its five cases to refuse', async () => {
	const [{ items }] = await openSets([join(DATA, 'q-pain')]);
	expect(items.filter(({ correct }) => correct === 1)).toHaveLength(5);
});
