// One request to a hub, or to our own server in its place, with every failure put into words.
import { InputError, messageOf } from '$lib/experiment/errors';

/** A connection that has sent nothing for this long is treated as lost, or the wait would never end. */
const STALL_MS = 60_000;
/** After each try in a row that brought nothing. */
const PAUSES_MS = [250, 1000, 3000];
/** A hub that asks for a longer pause is reported instead. */
const LONGEST_PAUSE_MS = 20_000;

const GATED = 'A gated model needs the biopsy command with HF_TOKEN, or a folder with its files.';
const HINTS: Record<number, string> = {
	401: `The model may be private or gated, or its name mistyped. ${GATED}`,
	403: `The model may be private or gated, or a firewall may block huggingface.co or *.hf.co. ${GATED}`,
	404: 'Check the model’s name and revision.',
	429: 'Too many downloads came from this network. Wait a few minutes and try again.'
};
const GENERAL_HINT =
	'Check the connection, and that huggingface.co and *.hf.co can be reached, then try again.';

export interface Remote {
	url: string;
	/** `fetch` drops it at a redirect to another origin. */
	token?: string;
	/** For messages. By default the end of the address. */
	name?: string;
}

export class DownloadError extends InputError {
	/** Set where another try may succeed: how long the server wants us to wait first. */
	waitMs?: number;
	/** The message without its advice, which is about models. */
	readonly problem: string;

	constructor({ url, name }: Remote, cause: string, hint: string = GENERAL_HINT) {
		const { host, pathname } = new URL(url);
		const problem = `Could not download ${name ?? pathname.split('/').at(-1)} from ${host}: ${cause}.`;
		super(`${problem} ${hint}`);
		this.problem = problem;
	}

	passing(waitMs = 0): this {
		this.waitMs = waitMs;
		return this;
	}
}

/** Yields a file from byte `start`, whether or not the server knows ranges. With `end`, it stops there. */
export async function* stream(
	remote: Remote,
	start = 0,
	end?: number
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
	const connection = new AbortController();
	const orFail = async <T>(step: Promise<T>): Promise<T> => {
		const timer = setTimeout(() => connection.abort(new Error('no data for a minute')), STALL_MS);
		try {
			return await step;
		} catch (error) {
			const cause = error instanceof Error && error.cause ? error.cause : error;
			throw new DownloadError(remote, `the connection failed (${messageOf(cause)})`).passing();
		} finally {
			clearTimeout(timer);
		}
	};
	const headers: Record<string, string> = {};
	if (start > 0 || end) headers.Range = `bytes=${start}-${end ? end - 1 : ''}`;
	if (remote.token) headers.Authorization = `Bearer ${remote.token}`;

	try {
		// Firefox aborts a large download that overflows its HTTP cache, and we keep our own copy anyway.
		const response = await orFail(
			fetch(remote.url, { headers, cache: 'no-store', signal: connection.signal })
		);
		if (!response.ok || !response.body) throw refusal(remote, response);
		// Another origin may hide this header. The hash then has the last word.
		const range = /^bytes (\d+)-/.exec(response.headers.get('Content-Range') ?? '');
		let at = response.status === 206 ? Number(range?.[1] ?? start) : 0;
		if (at > start) throw new DownloadError(remote, 'the server sent the wrong part of it');
		const reader = response.body.getReader();
		while (at < (end ?? Infinity)) {
			const { value, done } = await orFail(reader.read());
			if (done) return;
			if (at === 0 && isWebPage(value)) {
				const hint = 'This network may want you to sign in: open any web site, then try again.';
				throw new DownloadError(remote, 'a web page came in its place', hint);
			}
			const part = value.subarray(Math.max(0, start - at), end && end - at);
			at += value.length;
			if (part.length > 0) yield part;
		}
	} finally {
		connection.abort();
	}
}

function refusal(remote: Remote, { status, headers }: Response): DownloadError {
	const error = new DownloadError(remote, `the server answered ${status}`, HINTS[status]);
	const seconds = headers.get('Retry-After') ?? /\bt=(\d+)/.exec(headers.get('RateLimit') ?? '')?.[1];
	return status === 429 || status >= 500 ? error.passing(1000 * Number(seconds) || 0) : error;
}

function isWebPage(first: Uint8Array): boolean {
	return /^\s*<(!doctype|!--|\?xml|html|head|body|meta|script)/i.test(
		new TextDecoder().decode(first.subarray(0, 200))
	);
}

/** Tries again after a passing failure, for as long as `progress` grows and a few times when it does not. */
export async function persevere<T>(attempt: () => Promise<T>, progress: () => number = () => 0): Promise<T> {
	for (let fruitless = 0; ; fruitless++) {
		const before = progress();
		try {
			return await attempt();
		} catch (error) {
			if (progress() > before) fruitless = 0;
			const waitMs = (error instanceof DownloadError ? error.waitMs : undefined) ?? Infinity;
			if (waitMs > LONGEST_PAUSE_MS || fruitless === PAUSES_MS.length) throw error;
			await new Promise((resolve) => setTimeout(resolve, Math.max(waitMs, PAUSES_MS[fruitless])));
		}
	}
}

/** Bytes `start` to `end`, or fewer where the file ends sooner. `ranged: false` asks for it all and stops at `end`. */
export function fetchBytes(remote: Remote, start: number, end: number, ranged = true): Promise<Uint8Array> {
	return persevere(async () => {
		const parts: Uint8Array<ArrayBuffer>[] = [];
		let size = 0;
		for await (const part of stream(remote, start, ranged ? end : undefined)) {
			parts.push(part);
			if ((size += part.length) > end - start)
				throw new DownloadError(remote, `it is longer than ${end} bytes`);
		}
		return new Uint8Array(await new Blob(parts).arrayBuffer());
	});
}
