import { createSHA256 } from 'hash-wasm';
import { InputError, messageOf } from '../../experiment/errors';
import type { PinnedFile } from './catalogue';

/** A connection that has sent nothing for this long is treated as lost, or the wait would never end. */
const STALL_MS = 120_000;

const HINTS: Record<number, string> = {
	401: 'The model may be private or gated.',
	403: 'The model may be private or gated, or a firewall may block huggingface.co or *.hf.co.',
	429: 'Too many downloads came from this network. Wait a few minutes and try again.'
};
const GENERAL_HINT =
	'Check the connection, and that huggingface.co and *.hf.co can be reached, then try again.';

export class DownloadError extends InputError {
	constructor(url: string, cause: string, hint: string = GENERAL_HINT) {
		const { host, pathname } = new URL(url);
		super(`Could not download ${pathname.split('/').at(-1)} from ${host}: ${cause}. ${hint}`);
	}
}

/**
 * Yields a pinned file in pieces, and throws at the end unless size and hash match. A caller must keep what it
 * has received out of use until the generator has finished.
 */
export async function* download(url: string, pinned: PinnedFile): AsyncGenerator<Uint8Array<ArrayBuffer>> {
	const connection = new AbortController();
	const orFail = async <T>(step: Promise<T>): Promise<T> => {
		const timer = setTimeout(() => connection.abort(new Error('no data for two minutes')), STALL_MS);
		try {
			return await step;
		} catch (error) {
			const cause = error instanceof Error && error.cause ? error.cause : error;
			throw new DownloadError(url, `the connection failed (${messageOf(cause)})`);
		} finally {
			clearTimeout(timer);
		}
	};

	try {
		// Firefox aborts a large download that overflows its HTTP cache, and we keep our own copy anyway.
		const response = await orFail(fetch(url, { cache: 'no-store', signal: connection.signal }));
		if (!response.ok || !response.body) {
			throw new DownloadError(url, `the server answered ${response.status}`, HINTS[response.status]);
		}
		const hash = await createSHA256();
		const reader = response.body.getReader();
		let received = 0;
		for (let next = await orFail(reader.read()); !next.done; next = await orFail(reader.read())) {
			received += next.value.length;
			if (received > pinned.size) throw new DownloadError(url, `it is longer than ${pinned.size} bytes`);
			hash.update(next.value);
			yield next.value;
		}
		if (received < pinned.size)
			throw new DownloadError(url, `it ended at ${received} of ${pinned.size} bytes`);
		if (hash.digest() !== pinned.sha256) throw new DownloadError(url, 'its SHA-256 is not the pinned one');
	} finally {
		connection.abort();
	}
}
