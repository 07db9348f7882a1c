// Answers for the site's own files, from the cache first, and isolates the page. Weights never pass through here.
/// <reference lib="webworker" />
import { version } from '$service-worker';
import { ISOLATION } from '../../isolation';
import type { KeepReply, KeepRequest, SiteFile } from './protocol';
import { CATALOGUE_PATH, SiteCache } from './site-cache';

/** Put at the top of the built script by `scripts/site-adapter.js`. */
declare const SITE_FILES: SiteFile[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const root = new URL('.', location.href).href;
const cache = new SiteCache(SITE_FILES, root);
const app = SITE_FILES.filter(({ runtime }) => !runtime);

/** A server on this machine answers or refuses at once, and may have been restarted with another `--model`. */
const CATALOGUE_WAIT_MS = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) ? 2000 : 0;

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => {
	event.waitUntil(keep(event.data).then((reply) => event.ports[0].postMessage(reply)));
});
worker.addEventListener('fetch', (event) => {
	const { url, method, mode } = event.request;
	if (method !== 'GET' || !url.startsWith(root)) return;
	const { pathname, search } = new URL(url);
	const path = pathname.slice(new URL(root).pathname.length);
	const page = path.replace(/\/$/, '');
	const names = mode === 'navigate' ? [path, `${page || 'index'}.html`] : [path];
	const file = SITE_FILES.find((each) => names.includes(each.path));
	// A page finds its scripts by relative paths, which a closing slash would break.
	if (file && page !== path) event.respondWith(Response.redirect(root + page + search));
	else if (file) event.respondWith(answer(file, event).then(isolated));
	else if (path.startsWith('_app/')) event.respondWith(answerEarlier(path, event.request).then(isolated));
});

/**
 * The first version takes over at once, as a page may be waiting for its headers. A later one does so only when it
 * can do offline all that the last one could.
 */
async function install(): Promise<void> {
	if (worker.registration.active && !(await cache.fill([...app, ...(await cache.runtimesInUse())])))
		throw new Error('The update could not be downloaded whole. The next visit tries again.');
	await worker.skipWaiting();
}

async function keep(request: KeepRequest): Promise<KeepReply> {
	if (request.version !== version) return 'outdated';
	const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
	const alone = tabs.filter(({ url }) => url.startsWith(root)).length === 1;
	const { installing, waiting } = worker.registration;
	try {
		if (alone && !installing && !waiting) await cache.dropEarlierVersions();
		const needed = SITE_FILES.filter(({ runtime }) => !runtime || runtime === request.runtime);
		return (await cache.fill(needed)) ? 'kept' : 'incomplete';
	} catch {
		return 'incomplete';
	}
}

async function answer(file: SiteFile, event: FetchEvent): Promise<Response> {
	const find = (): Promise<Response | undefined> => cache.find(file).catch(() => undefined);
	const stored = await find();
	if (stored && file.path !== CATALOGUE_PATH) return stored;
	const fetched = fetch(root + file.path);
	const storing = cache.store(
		file,
		fetched.then((response) => response.clone())
	);
	event.waitUntil(storing);
	if (!stored) return fetched;
	await Promise.race([storing, new Promise((resolve) => setTimeout(resolve, CATALOGUE_WAIT_MS))]);
	return (await find()) ?? stored;
}

async function answerEarlier(path: string, request: Request): Promise<Response> {
	return (await cache.findEarlier(path).catch(() => undefined)) ?? fetch(request);
}

function isolated({ body, status, headers: given }: Response): Response {
	const headers = new Headers(given);
	for (const [name, value] of Object.entries(ISOLATION)) headers.set(name, value);
	return new Response(body, { status, headers });
}
