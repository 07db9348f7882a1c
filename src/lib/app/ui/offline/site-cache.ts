// The site's files in the Cache API. Each is filed under its hash, so versions lie side by side and share what they can.
import type { SiteFile } from './protocol';

/** Shorter than the five minutes after which a browser ends a service worker's task. */
const GIVE_UP_MS = 240_000;

/** `biopsy serve` and `biopsy bundle` write their own, so its hash is not known beforehand. */
export const CATALOGUE_PATH = 'models/catalogue.json';

export class SiteCache {
	readonly #files: SiteFile[];
	readonly #root: string;
	readonly #arriving = new Map<SiteFile, Promise<boolean>>();

	constructor(files: SiteFile[], root: string) {
		this.#files = files;
		this.#root = root;
	}

	/** One for each address, as several sites can share an origin. */
	#open(): Promise<Cache> {
		return caches.open(`bias-biopsy site ${this.#root}`);
	}

	#key({ path, sha256 }: SiteFile): string {
		return `${this.#root}${path}?${sha256}`;
	}

	async find(file: SiteFile): Promise<Response | undefined> {
		return (await this.#open()).match(this.#key(file));
	}

	/** For a tab that was opened before an update. */
	async findEarlier(path: string): Promise<Response | undefined> {
		return (await this.#open()).match(this.#root + path, { ignoreSearch: true });
	}

	/** Whether the response was the real file, and is now stored. */
	store(file: SiteFile, response: Promise<Response>): Promise<boolean> {
		const stored = (async () => {
			const { ok, headers } = await response;
			const bytes = await (await response).arrayBuffer();
			if (!ok || !(await this.#isGenuine(file, bytes))) return false;
			// A new response, because a browser refuses to show a page that came through a redirect.
			const copy = new Response(bytes, { headers: { 'Content-Type': headers.get('Content-Type') ?? '' } });
			await (await this.#open()).put(this.#key(file), copy);
			return true;
		})()
			.catch(() => false)
			.finally(() => this.#arriving.delete(file));
		this.#arriving.set(file, stored);
		return stored;
	}

	/** Fetches those that are missing, and says whether all are now stored. */
	async fill(files: SiteFile[]): Promise<boolean> {
		const get = (file: SiteFile, cache: RequestCache): Promise<boolean> => {
			const signal = AbortSignal.timeout(GIVE_UP_MS);
			return this.store(file, fetch(this.#root + file.path, { cache, signal, priority: 'low' }));
		};
		const results = files.map(async (file) => {
			const arriving = this.#arriving.get(file);
			if ((await this.find(file)) || (await arriving)) return true;
			// The browser's own cache saves a second download, but may hold an old version or a portal's page.
			return (file.path !== CATALOGUE_PATH && (await get(file, 'force-cache'))) || get(file, 'reload');
		});
		return (await Promise.all(results)).every(Boolean);
	}

	/** The runtimes that some version has kept. Only the end of a name changes between versions. */
	async runtimesInUse(): Promise<SiteFile[]> {
		const keys = await (await this.#open()).keys();
		const stem = (url: string): string | undefined => /([^/]+)-[\w-]{8}\.wasm(\?|$)/.exec(url)?.[1];
		return this.#files.filter(
			({ path, runtime }) => runtime && keys.some(({ url }) => stem(url) === stem(path))
		);
	}

	async dropEarlierVersions(): Promise<void> {
		const cache = await this.#open();
		const current = new Set(this.#files.map((file) => new URL(this.#key(file)).href));
		for (const key of await cache.keys()) if (!current.has(key.url)) await cache.delete(key);
	}

	/** A captive portal answers every request with its own page, and a host in mid-update with either version. */
	async #isGenuine({ path, sha256, unpacked }: SiteFile, bytes: ArrayBuffer): Promise<boolean> {
		const text = (): string => new TextDecoder().decode(bytes);
		if (path === CATALOGUE_PATH) return Array.isArray(JSON.parse(text()));
		// Some hosts add a script to each page, so a page is known by the version of the app that it starts.
		if (path.endsWith('.html')) {
			const entries = this.#files.filter((file) => file.path.includes('/immutable/entry/'));
			return entries.every((entry) => text().includes(entry.path));
		}
		const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
		const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
		return found === sha256 || found === unpacked;
	}
}
