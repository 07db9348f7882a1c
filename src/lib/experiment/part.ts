import type { Site } from './schema';

/** What an intervention acts on: one head, or a whole site of a layer. */
export interface Part {
	site: Site;
	layer: number;
	head?: number;
}

const NAMES: Record<Site, string> = {
	resid_pre: 'stream in',
	z: 'all heads',
	attn_out: 'attention',
	mlp_out: 'MLP',
	resid_post: 'stream out'
};

/** `L23H5` for a head, `L21 MLP` and the like for the rest. Labels are unique, so they also serve as keys. */
export function partLabel({ site, layer, head }: Part): string {
	return head === undefined ? `L${layer} ${NAMES[site]}` : `L${layer}H${head}`;
}

export function samePart(a: Part, b: Part): boolean {
	return a.site === b.site && a.layer === b.layer && a.head === b.head;
}
