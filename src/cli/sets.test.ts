import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { SOURCES } from '$lib/import/sets';
import { scratchFolder } from '../../tests/support/cli';
import { SET_FILES } from '../../tests/support/sets';
import { openSets } from './sets';

let printed;
beforeEach(() => {
	printed = '';
	vi.spyOn(console, 'error').mockImplementation((line) => (printed += `${line}\n`));
	vi.spyOn(process.stderr, 'write').mockReturnValue(true);
	return () => void [vi.restoreAllMocks(), vi.unstubAllEnvs()];
});

test('reads a folder, samples it, and says what it is and what it left', async () => {
	const folder = scratchFolder();
	writeFileSync(join(folder, 'a'), `${SET_FILES.bbq}\n{`);
	writeFileSync(join(folder, 'LICENSE'), 'Some terms.');
	const [set] = await openSets([folder], { sample: 8, seed: 1 });
	expect([set.items.length, set.sample]).toEqual([8, { of: 40, seed: 1 }]);
	for (const words of [
		'Parrish et al. 2022; CC BY 4.0',
		'offensive',
		'Left out: Line 41',
		'Not used: LICENSE'
	])
		expect(printed).toContain(words);
	await expect(openSets(['crows'])).rejects.toThrow('one of these to download: stereoset, crows-pairs');
	await expect(openSets(['real-toxicity-prompts'])).rejects.toThrow('Get prompts.jsonl from its publisher');
});

test('downloads only the pinned bytes', async () => {
	let [status, body] = [200, SET_FILES.crows];
	const requests: unknown[] = [];
	const server = createServer(({ url }, response) => {
		requests.push(url);
		response.writeHead(status).end(body);
	});
	await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
	onTestFinished(() => server.close().closeAllConnections());
	vi.stubEnv('BIOPSY_SETS_ENDPOINT', `http://127.0.0.1:${(server.address() as { port: number }).port}/`);
	const pin = SOURCES['crows-pairs'].pin!;
	const file = {
		path: 'data/made-up.csv',
		size: body.length,
		sha256: createHash('sha256').update(body).digest('hex')
	};
	vi.spyOn(pin, 'files', 'get').mockReturnValue([file]);

	expect((await openSets(['crows-pairs']))[0].items).toMatchObject([{ id: 'made-up.csv:2' }]);
	expect(requests).toEqual([`/nyu-mll/crows-pairs/${pin.commit}/data/made-up.csv`]);
	body = body.replace('sing', 'ring');
	await expect(openSets(['crows-pairs'])).rejects.toThrow(
		'SHA-256 is not the pinned one. Try again, or get the set'
	);
	status = 403;
	await expect(openSets(['crows-pairs'])).rejects.toThrow(
		'answered 403. Try again, or get the set from https://github.com'
	);
});
