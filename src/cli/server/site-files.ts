import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import sirv from 'sirv';
import { withLinkPicture } from '../link-picture';
import { namesLoopback } from './own-page';

const COMPRESSED: Record<string, string> = {
	'.wasm': 'application/wasm',
	'.js': 'text/javascript',
	'.json': 'application/json'
};

type Handler = (path: string, request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Serves the built site. Other machines get its large files compressed, which is done once for all of them. */
export function siteFiles(site: string): Handler {
	const packed = new Map<string, { modified: number; body: Promise<Buffer> }>();
	const serve = sirv(site, {
		etag: true,
		// Looks files up on each request, so that a rebuild does not leave a running server with a stale list.
		dev: true,
		setHeaders: (response, path) => response.setHeader('Cache-Control', lifetime(path))
	});

	function compressed(path: string): Promise<Buffer> | undefined {
		// No part may begin with a dot, which keeps the path inside the site.
		if (!/^(\/[\w-][\w.-]{0,200})+$/.test(path) || !COMPRESSED[extname(path)]) return undefined;
		const stats = statSync(join(site, path), { throwIfNoEntry: false });
		if (!stats?.isFile()) return undefined;
		const key = path.toLowerCase();
		if (packed.get(key)?.modified !== stats.mtimeMs)
			packed.set(key, { modified: stats.mtimeMs, body: readFile(join(site, path)).then(promisify(gzip)) });
		return packed.get(key)?.body;
	}

	return async (path, request, response) => {
		response.setHeader('Vary', 'Accept-Encoding');
		const page = join(site, `${path === '/' ? 'index' : path}.html`);
		// Others know the site by the name that they asked for. No chat program can reach this machine's own.
		if (/^\/\w*$/.test(path) && !namesLoopback(request) && existsSync(page)) {
			const scheme = request.headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
			const html = withLinkPicture(
				await readFile(page, 'utf8'),
				new URL(`${scheme}://${request.headers.host}`)
			);
			response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': lifetime(path) });
			return void response.end(html);
		}
		const accepts = /\bgzip\s*(,|$)/.test(String(request.headers['accept-encoding']));
		const body = accepts && !namesLoopback(request) && (await compressed(path));
		if (body) {
			response.writeHead(200, {
				'Content-Type': COMPRESSED[extname(path)],
				'Content-Encoding': 'gzip',
				'Content-Length': body.length,
				'Cache-Control': lifetime(path)
			});
			return void response.end(body);
		}
		// sirv 3 throws on a range that ends before it starts, and leaves a file open if its reader goes away.
		delete request.headers.range;
		response.once('pipe', (file) => response.once('close', () => file.destroy()));
		serve(request, response);
	};
}

function lifetime(path: string): string {
	return path.includes('/immutable/') ? 'max-age=31536000, immutable' : 'no-cache';
}
