import { CHEST_PAIN } from '$lib/experiment/shipped/chest-pain';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { BACKEND_CHOICES, type BackendChoice } from '$lib/worker/protocol';
import type { Recording } from '../../session/recording';

export interface Setup {
	/** The first is the default. */
	catalogue: CatalogueEntry[];
	recording?: Recording;
	site: string;
	backend: BackendChoice;
}

/** `search` may choose the backend, as in `?backend=wasm`. So may the page, in a bundle that leaves WebGPU out. */
export async function fetchSetup(site: string, search: string): Promise<Setup> {
	const read = async (path: string): Promise<never> => {
		const response = await fetch(`${site}models/${path}.json`);
		if (!response.ok) throw new Error(`the server answered ${response.status}`);
		return (await response.json()) as never;
	};
	// The page works without the recording; it only has nothing to show at first.
	const [catalogue, recording] = await Promise.all([
		read('catalogue'),
		read(`recorded/${CHEST_PAIN.id}`).catch(() => undefined)
	]);
	const asked = new URLSearchParams(search).get('backend') ?? document.documentElement.dataset.backend;
	return {
		catalogue,
		recording,
		site,
		backend: BACKEND_CHOICES.find((choice) => choice === asked) ?? 'auto'
	};
}
