import type { IncomingMessage } from 'node:http';

/** Whether the request was addressed to this machine by a name that only this machine can use. */
export function namesLoopback({ headers }: IncomingMessage): boolean {
	return /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/.test(headers.host ?? '');
}

/** Other machines and other sites may read what is cached, but not fill this disk. */
export function isOwnPage(request: IncomingMessage): boolean {
	const { socket, headers } = request;
	return (
		/^(::1|(::ffff:)?127\.[\d.]+)$/.test(socket.remoteAddress ?? '') &&
		// A proxy on this machine makes every visitor look local.
		!['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'].some((name) => name in headers) &&
		// A site that points its own name at this machine (DNS rebinding) passes the two tests below.
		namesLoopback(request) &&
		(headers.origin ?? `http://${headers.host}`) === `http://${headers.host}` &&
		(headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin'
	);
}
