import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
	'.js': 'text/javascript',
	'.html': 'text/html',
	'.css': 'text/css',
	'.wasm': 'application/wasm'
};

/**
 * The plainest of static hosts, with a folder under `base`: it sets no header but the type, ignores Range, and finds
 * no file that is not named in full. Set `network` to `down`, `silent` or `portal`, or `edit` to change what it sends.
 */
export async function staticHost(folder, base = '/') {
	const host = { network: undefined, edit: (path, body) => body, requests: [] };
	const server = createServer((request, response) => {
		if (host.network === 'silent') return;
		if (host.network === 'down') return response.destroy();
		if (host.network === 'portal')
			return response.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Sign in to the wifi</h1>');
		const { pathname, search } = new URL(request.url, 'http://host');
		host.requests.push(pathname);
		let path = join(folder, decodeURIComponent(pathname.slice(base.length)));
		if (request.method !== 'GET') return response.writeHead(405).end();
		if (!pathname.startsWith(base) || !existsSync(path)) return response.writeHead(404).end();
		if (statSync(path).isDirectory()) {
			if (!pathname.endsWith('/'))
				return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
			path = join(path, 'index.html');
		}
		const body = existsSync(path) ? host.edit(path, readFileSync(path)) : undefined;
		if (body === undefined) return response.writeHead(404).end();
		response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(body);
	});
	await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
	const { port } = server.address();
	return Object.assign(host, {
		port,
		url: `http://127.0.0.1:${port}${base}`,
		stop: () => server.close().closeAllConnections()
	});
}
