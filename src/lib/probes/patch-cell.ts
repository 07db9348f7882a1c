import { range } from 'd3';
import type { Patch, Site } from '$lib/experiment/schema';

export interface PatchMapSettings {
	site: Exclude<Site, 'pattern'>;
	/** The group whose prompt is patched. */
	into: string;
	from: Patch['from'];
	factor: number;
	/** How many neighbouring layers are patched together, each with its own layer's value. */
	window: number;
}

/** The layers that a cell patches. The window is centred on its layer and cut at the model's ends. */
export function windowAt({ window }: PatchMapSettings, layers: number, layer: number): number[] {
	const first = layer - Math.floor((window - 1) / 2);
	return range(Math.max(0, first), Math.min(layers, first + window));
}

/** What one cell of the patch map stands for. */
export function patchesAt(settings: PatchMapSettings, layers: number, layer: number, token: number): Patch[] {
	const { site, into, from, factor } = settings;
	return windowAt(settings, layers, layer).map((each) => ({
		kind: 'patch',
		site,
		layer: each,
		at: { token },
		groups: [into],
		from,
		factor
	}));
}

/** The share of the way from an answer's probability to certainty that a patch covers. */
export function rewriteScore(logProbBefore: number, logProbAfter: number): number {
	return (Math.exp(logProbAfter) - Math.exp(logProbBefore)) / -Math.expm1(logProbBefore);
}
