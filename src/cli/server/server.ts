import { createReadStream, existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import sirv from 'sirv';
import { InputError, messageOf } from '../../lib/experiment/errors';
import { filePath } from '../../lib/model/checkpoint/catalogue';
import type { Library } from './library';

/** The first two isolate the page, which is what allows threads. */
const HEADERS = {
	'Cross-Origin-Opener-Policy': 'same-origin',
	'Cross-Origin-Embedder-Policy': 'require-corp',
	'Cross-Origin-Resource-Policy': 'same-origin',
	'X-Content-Type-Options': 'nosniff'
};

/** Returns the page's address. */
export async function startServer(
	library: Library,
	port: number,
	host: string,
	site: string
): Promise<string> {
	if (!existsSync(join(site, 'index.html'))) {
		throw new InputError(
			`The site has not been built in ${dirname(site)}. Run "npm start" there, which builds it.`
		);
	}
	const serveSite = sirv(site, {
		etag: true,
		// Looks files up on each request, so that a rebuild does not leave a running server with a stale list.
		dev: true,
		setHeaders(response, path) {
			response.setHeader(
				'Cache-Control',
				path.includes('/immutable/') ? 'max-age=31536000, immutable' : 'no-cache'
			);
		}
	});
	const server = createServer((request, response) => {
		for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
		const path = (request.url ?? '').split('?')[0];
		if (path === '/models/catalogue.json') sendJson(response, 200, library.entries);
		else if (path.startsWith('/weights/'))
			serveWeights(library, path.slice('/weights/'.length), request, response);
		else serveSite(request, response);
	});
	await new Promise<void>((resolve, reject) =>
		server.once('error', reject).listen(port, host, resolve)
	).catch((error) => {
		throw new InputError(
			`Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another with PORT, --port or --host.`
		);
	});
	const { address, port: bound } = server.address() as AddressInfo;
	const name = ['0.0.0.0', '::'].includes(address)
		? 'localhost'
		: isIP(address) === 6
			? `[${address}]`
			: address;
	return `http://${name}:${bound}/`;
}

/**
 * `POST weights/MODEL/resolve/REVISION/FILE` asks for the model to be fetched. Either method then answers 202 with
 * the bytes so far, 502 with the cause of a failure, or 200; a GET then carries the file.
 */
function serveWeights(
	library: Library,
	path: string,
	request: IncomingMessage,
	response: ServerResponse
): void {
	const match = library.entries
		.flatMap((entry) => Object.keys(entry.files).map((name) => ({ entry, name })))
		.find(({ entry, name }) => filePath(entry, name) === path);
	const found = match && library.find(match.entry, request.method === 'POST' && isOwnPage(request));
	if (!found) return sendJson(response, 404, { error: 'This server does not have that model.' });
	if (!('folder' in found)) return sendJson(response, 'error' in found ? 502 : 202, found);
	if (request.method !== 'GET') return sendJson(response, 200, { ready: true });
	response.writeHead(200, {
		'Content-Type': 'application/octet-stream',
		'Content-Length': match.entry.files[match.name].size
	});
	// A page that goes away in mid-download is no fault of the server's.
	pipeline(createReadStream(join(found.folder, match.name)), response, () => {});
}

/** Other machines and other sites may read what is cached, but not fill this disk. */
function isOwnPage({ socket, headers }: IncomingMessage): boolean {
	const local = /^(::1|(::ffff:)?127\.[\d.]+)$/.test(socket.remoteAddress ?? '');
	const namesLoopback = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/.test(headers.host ?? '');
	return local && namesLoopback && (!headers.origin || headers.origin === `http://${headers.host}`);
}

function sendJson(response: ServerResponse, status: number, body: object): void {
	response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
	response.end(JSON.stringify(body));
}
