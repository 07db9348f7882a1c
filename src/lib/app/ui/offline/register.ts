import { dev } from '$app/environment';

/** On a slower network the first visit runs on one thread, and the next one has them all. */
const WAIT_MS = 3000;
const RELOADED = 'bias-biopsy reloaded for threads';

/**
 * Starts the service worker. Where only its headers can allow threads, this reloads the page and never resolves.
 * Await it before showing the page or reading its address, so that the reload has nothing to lose.
 */
export async function startServiceWorker(site: string): Promise<void> {
	try {
		const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
		if (dev || !workers) return;
		const controlled = workers.controller !== null;
		const active = workers.register(`${site}service-worker.js`).then(
			(registration) => registration && workers.ready,
			() => undefined
		);
		if (crossOriginIsolated) return sessionStorage.removeItem(RELOADED);
		// A frame cannot isolate itself, and where one reload has not helped, another will not.
		if (controlled || self !== top || sessionStorage.getItem(RELOADED)) return;
		if (!(await Promise.race([active, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]))) return;
		sessionStorage.setItem(RELOADED, 'yes');
	} catch {
		// The browser forbids this site to store anything.
		return;
	}
	location.reload();
	await new Promise(() => {});
}
