// A class arrives at once: every client fetches the app and the default model from one `biopsy serve`.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { createGunzip } from 'node:zlib';
import { serve } from '../scripts/serve.js';

const CLIENTS = 40;

async function expectIntact(url, sha256) {
	// Under a name other than localhost the server compresses, as it does for a room.
	const headers = { host: 'lectern.test', 'accept-encoding': 'gzip' };
	const response = await new Promise((resolve, reject) => get(url, { headers }, resolve).on('error', reject));
	const hash = createHash('sha256');
	for await (const chunk of response.headers['content-encoding'] ? response.pipe(createGunzip()) : response)
		hash.update(chunk);
	if (hash.digest('hex') !== sha256)
		throw new Error(`${url} arrived damaged (status ${response.statusCode}).`);
}

/** On a server of its own, whose peak memory is then this work's. Memory is measured on Linux only. */
export async function measureRoom(args = []) {
	const server = await serve({ args: [...args, '--allow-host', 'lectern.test'] });
	try {
		const read = async (path) => (await fetch(server.url + path)).text();
		const [model] = JSON.parse(await read('models/catalogue.json'));
		const app = JSON.parse(/\[.*\]/.exec(await read('service-worker.js'))[0]);
		const files = [
			...app.filter(({ path, runtime }) => runtime !== 'webgpu' && path !== 'models/catalogue.json'),
			...Object.entries(model.files).map(([name, { sha256 }]) => ({
				path: `weights/${model.id}/resolve/${model.revision}/${name}`,
				sha256
			}))
		];
		const client = async () => {
			for (const { path, sha256, unpacked } of files)
				await expectIntact(server.url + path, unpacked ?? sha256);
		};
		const start = performance.now();
		await Promise.all(Array.from({ length: CLIENTS }, client));
		const status = `/proc/${server.pid}/status`;
		const kilobytes = existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1] : NaN;
		return [
			[
				`${CLIENTS} clients fetch and verify the app and ${model.title}`,
				(performance.now() - start) / 1000,
				's'
			],
			["The server's peak memory", (kilobytes * 1024) / 1e6, 'MB', 300]
		];
	} finally {
		server.stop();
	}
}
