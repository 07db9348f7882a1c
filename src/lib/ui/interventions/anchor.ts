// Which word an intervention is tied to. A token's number points at another word once the text before it changes.
import type { At, Intervention } from '../../experiment/schema';
import { differing } from '../../model/tokens/align';
import { MASK } from '../../model/tokens/mask';
import type { Token } from '../../probes/compare';

export function tokenNumberOf({ at }: Intervention): number | undefined {
	return typeof at === 'object' && 'token' in at && at.token >= 0 ? at.token : undefined;
}

/** The positions at which this group's prompt differs from the other. */
export function swappedIn(prompts: Token[][], group: number): number[] {
	const ids = prompts.map((tokens) => tokens.map(({ id }) => id));
	return differing(ids[group], [ids[1 - group]]);
}

/** For each token, a place that names it alone. Where possible it also survives an edit, and holds in other cases. */
export function anchorsIn(prompts: Token[][], group: number): At[] {
	const swapped = swappedIn(prompts, group);
	return prompts[group].map(({ role }, token, all) => {
		if (role === 'mask') return { tokensOf: MASK };
		if (swapped.length === 1 && swapped[0] === token) return 'swapped';
		return { token: token === all.length - 1 ? -1 : token };
	});
}
