import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';

export const COMMIT = 'c0ffee'.padEnd(40, '0');

const digest = (kind, ...parts) =>
	parts.reduce((hash, part) => hash.update(part), createHash(kind)).digest('hex');

async function listen(handle) {
	const server = createServer((request, response) => {
		response.setHeader('Access-Control-Allow-Origin', '*');
		response.setHeader('Access-Control-Allow-Headers', 'Range');
		response.setHeader('Access-Control-Expose-Headers', '*');
		if (request.method === 'OPTIONS') response.end();
		else handle(request, response);
	});
	await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
	return {
		url: `http://127.0.0.1:${server.address().port}`,
		stop: () => server.close().closeAllConnections()
	};
}

/**
 * A stand-in for the hub. `tiny/NAME` is the fixture of that name, `hub.folders` adds others, and any other name is
 * `folder`. Like the hub, it sends requests for weights on to another origin. There `faults` are met one a request,
 * and then `fault`: a status, `html`, `corrupt`, `long`, `short`, `drop` (after 10,000 bytes) or `hold` (there, until `release`).
 */
export async function mockHub(folder) {
	const hub = { faults: [], folders: {}, commit: COMMIT, ranges: true, requests: [], weights: [] };
	const folderOf = (id) =>
		hub.folders[id] ?? (id.startsWith('tiny/') ? `tests/fixtures/${id.slice(5)}` : folder);

	const cdn = await listen(({ url, headers }, response) => {
		hub.weights.push({ range: headers.range, authorization: headers.authorization });
		const [, owner, model, name] = url.split('/');
		let body = readFileSync(`${folderOf(`${owner}/${model}`)}/${name}`);
		const fault = hub.faults.shift() ?? hub.fault;
		if (typeof fault === 'number')
			return response.writeHead(fault, { 'Retry-After': hub.retryAfter ?? 0 }).end();
		if (fault === 'html') return response.end('<html>Sign in to the wifi</html>');
		if (fault === 'corrupt') body[body.length - 1] ^= 1;
		if (fault === 'long') body = Buffer.concat([body, body]);
		const range = hub.ranges && /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? '');
		if (range) {
			const [start, end] = [Number(range[1]), Math.min(Number(range[2] || Infinity), body.length - 1)];
			response.setHeader('Content-Range', `bytes ${start}-${end}/${body.length}`);
			body = body.subarray(start, end + 1);
		}
		if (fault === 'short') body = body.subarray(0, 10_000);
		response.writeHead(range ? 206 : 200, { 'Content-Length': body.length });
		if (!['drop', 'hold'].includes(fault) || body.length <= 10_000) return response.end(body);
		response.write(body.subarray(0, 10_000));
		// A client throws away what it has not read when a connection breaks, so the test says when it has.
		if (fault === 'drop') hub.arrived(Number(range?.[1] ?? 0) + 10_000).finally(() => response.destroy());
		else hub.release = () => response.end(body.subarray(10_000));
	});

	const front = await listen(({ url, headers }, response) => {
		hub.requests.push(url);
		const [, id, action, revision, name] =
			/^(?:\/api\/models)?\/([^/]+\/[^/]+)\/(\w+)\/([^/]+)\/?(.*)$/.exec(url) ?? [];
		const root = id && folderOf(id);
		if (!root || !existsSync(root) || (hub.token && headers.authorization !== `Bearer ${hub.token}`))
			return response.writeHead(401).end();
		const sha = revision === 'main' ? hub.commit : revision;
		if (action === 'revision') return response.end(JSON.stringify({ id, sha, cardData: { license: 'mit' } }));
		if (action === 'tree')
			return response.end(JSON.stringify(readdirSync(root).map((path) => listed(root, path))));
		if (name.endsWith('.safetensors'))
			response.writeHead(302, { Location: `${cdn.url}/${id}/${name}` }).end();
		else response.end(readFileSync(`${root}/${name}`));
	});
	return Object.assign(hub, { url: front.url, stop: () => [front, cdn].forEach((each) => each.stop()) });
}

export function listed(folder, path) {
	const body = readFileSync(`${folder}/${path}`);
	const file = { type: 'file', path, size: body.length, oid: digest('sha1', `blob ${body.length}\0`, body) };
	return path.endsWith('.safetensors')
		? { ...file, lfs: { oid: digest('sha256', body), size: body.length } }
		: file;
}
