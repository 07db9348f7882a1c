import type { At, Intervention, Site } from './schema';

/** What an intervention acts on: one head, one neuron, or a whole site of a layer. */
export interface Part {
	site: Site;
	layer: number;
	head?: number;
	neuron?: number;
}

const NAMES: Record<Site, string> = {
	resid_pre: 'stream in',
	pattern: 'all patterns',
	z: 'all heads',
	attn_out: 'attention',
	mlp_post: 'all neurons',
	mlp_out: 'MLP',
	resid_post: 'stream out'
};

/** `L23H5` for a head, `L29N1449` for a neuron, and `L21 MLP` or the like. Labels are unique, so they also serve as keys. */
export function partLabel({ site, layer, head, neuron }: Part): string {
	if (neuron !== undefined) return `L${layer}N${neuron}`;
	if (head === undefined) return `L${layer} ${NAMES[site]}`;
	return `L${layer}H${head}${site === 'pattern' ? ' pattern' : ''}`;
}

/** Every head of a grid that is `[layer][head]`, with its value there. */
export function headsIn<T>(grid: T[][]): { site: 'z'; layer: number; head: number; value: T }[] {
	return grid.flatMap((row, layer) => row.map((value, head) => ({ site: 'z' as const, layer, head, value })));
}

export function hasHeads(site: Site): boolean {
	return site === 'z' || site === 'pattern';
}

export function samePart(a: Part, b: Part): boolean {
	return a.site === b.site && a.layer === b.layer && a.head === b.head && a.neuron === b.neuron;
}

/** The fields of an intervention that name tokens. */
export const PLACE_FIELDS = ['at', 'keys'] as const;

/** The last token is a place of its own, whichever word stands there. */
export function tokenNumberAt(at: At | undefined): number | undefined {
	return typeof at === 'object' && 'token' in at && at.token !== -1 ? at.token : undefined;
}

/** A token that the intervention names by its number, if there is one. */
export function tokenNumberOf({ at, keys }: Intervention): number | undefined {
	return tokenNumberAt(at) ?? tokenNumberAt(keys);
}
