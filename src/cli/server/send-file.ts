import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream';

/** Streams a file, or the one range of it that was asked for. Any other Range gets the whole, as RFC 9110 allows. */
export function sendFile(
	path: string,
	size: number,
	request: IncomingMessage,
	response: ServerResponse
): void {
	const range = rangeOf(request.headers.range ?? '', size);
	const { start, end } = range ?? { start: 0, end: size - 1 };
	if (range && start >= size)
		return void response.writeHead(416, { 'Content-Range': `bytes */${size}` }).end();
	response.writeHead(range ? 206 : 200, {
		'Content-Type': 'application/octet-stream',
		'Content-Length': end - start + 1,
		'Accept-Ranges': 'bytes',
		...(range && { 'Content-Range': `bytes ${start}-${end}/${size}` })
	});
	if (request.method === 'HEAD' || size === 0) return void response.end();
	// A page that goes away in mid-download is no fault of the server's.
	pipeline(createReadStream(path, { start, end }), response, () => {});
}

function rangeOf(header: string, size: number): { start: number; end: number } | undefined {
	const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
	if (!first) return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
	const [start, end] = [Number(first), last ? Number(last) : Infinity];
	return start > end ? undefined : { start, end: Math.min(end, size - 1) };
}
