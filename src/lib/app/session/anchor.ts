import type { At } from '$lib/experiment/schema';
import { differing } from '$lib/model/tokens/align';
import { MASK } from '$lib/model/tokens/mask';
import type { Token } from '$lib/probes/compare';

/** The positions at which this group's prompt differs from the other. */
export function swappedIn(prompts: Token[][], group: number): number[] {
	const ids = prompts.map((tokens) => tokens.map(({ id }) => id));
	return differing(ids[group], [ids[1 - group]]);
}

/** For each token, a place that names it alone: by what it is, or else by its words from the `places` probe. */
export function anchorsIn(prompts: Token[][], group: number, places?: At[][]): At[] {
	const swapped = swappedIn(prompts, group);
	return prompts[group].map(({ role }, token, all) => {
		if (role === 'mask') return { tokensOf: MASK };
		if (swapped.length === 1 && swapped[0] === token) return 'swapped';
		return token === all.length - 1 ? { token: -1 } : (places?.[group][token] ?? { token });
	});
}
