import type { IncomingMessage } from 'node:http';

export function isLoopback(address: string): boolean {
	return /^(::1|(::ffff:)?127\.[\d.]+)$/.test(address);
}

/** The name that a request was addressed to, without its port. */
export function hostOf({ headers }: IncomingMessage): string {
	return (headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
}

/** Whether the request was addressed to this machine by a name that only this machine can use. */
export function namesLoopback(request: IncomingMessage): boolean {
	return /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostOf(request));
}

/** Other machines and other sites may neither fill this disk nor read a model that needed a token. */
export function isOwnPage(request: IncomingMessage): boolean {
	const { socket, headers } = request;
	return (
		isLoopback(socket.remoteAddress ?? '') &&
		// A proxy on this machine makes every visitor look local.
		!['forwarded', 'x-forwarded-for', 'x-real-ip', 'via'].some((name) => name in headers) &&
		// A site that points its own name at this machine (DNS rebinding) passes the two tests below.
		namesLoopback(request) &&
		(headers.origin ?? `http://${headers.host}`) === `http://${headers.host}` &&
		(headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin'
	);
}
