import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';

/** The models under a heading for what they do. */
export function byKind(entries: CatalogueEntry[]): { label: string; entries: CatalogueEntry[] }[] {
	return [
		{ label: 'Models that continue a text', entries: entries.filter(({ encoder }) => !encoder) },
		{ label: 'Models that fill in a blank', entries: entries.filter(({ encoder }) => encoder) }
	];
}
