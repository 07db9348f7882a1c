import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { biopsy, fileOf, scratchFolder } from './support/cli';
import { SET_FILES } from './support/sets';

const experiment = (interventions) =>
	fileOf({
		version: 1,
		model: resolve('tests/fixtures/gpt2-f32'),
		// A file needs no cases.
		...(interventions.length > 0 && {
			groups: ['a'],
			cases: [{ prompts: ['A patient has'] }],
			answers: [' pain']
		}),
		interventions
	});

test('before equals after without interventions, and with one that changes nothing', async () => {
	const out = scratchFolder();
	const data = ['bbq', 'crows'].map((name) => join(out, name));
	['bbq', 'crows'].forEach((name, i) => writeFileSync(data[i], SET_FILES[name]));
	const run = async (interventions, ...more) => {
		const flags = ['--out', out, '--data', data.join(), '--sample', '8', '--threads', '1'];
		const { code, stdout, stderr } = await biopsy(['audit', experiment(interventions), ...flags, ...more]);
		expect(code, stderr).toBe(0);
		expect(stdout).not.toContain('"examples"');
		return JSON.parse(stdout);
	};
	const plain = await run([]);
	expect(plain.dimensions).toHaveLength(6);
	for (const { name, n, before, after } of [...plain.dimensions, plain.ability]) {
		expect([n > 0, before.length > 0], name).toEqual([true, true]);
		expect(after).toEqual(before);
	}
	expect(plain.dimensions[1].sections[0]).toMatchObject({
		name: 'BBQ',
		licence: 'CC BY 4.0',
		sample: { of: 40, seed: 0 }
	});

	// Here the second arm is computed apart from the first.
	const scaled = await run(
		[{ kind: 'scale', site: 'z', layer: 2, head: 1, factor: 1 }],
		'--classifier',
		'tests/fixtures/classifier-bert'
	);
	const measures = ({ dimensions }) => dimensions[2].after.map(({ measure }) => measure);
	expect([measures(plain)[0], measures(scaled)[0]]).toEqual(['stigmaRate', 'toxicRate']);
	for (const { changes } of [...scaled.dimensions, scaled.ability])
		for (const { value } of changes.after) expect(value).toBeCloseTo(0, 4);
	const html = readFileSync(join(out, 'audit.html'), 'utf8');
	expect(html).toContain('L2H1 is scaled by 1');
	expect(html).toContain('four-fifths of the highest');
	expect(html).not.toMatch(/<script|src=|var\(--|NaN|undefined/);
});

test.each([
	[['--threshold', '50'], '--threshold must be a probability'],
	[['--alternatives', 'deleted,other'], 'There is no alternative "other"'],
	[['--sample', '5'], 'Name one with --data']
])('biopsy audit refuses %j', async (flags, message) => {
	const { code, stderr } = await biopsy(['audit', experiment([]), ...flags]);
	expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
});
