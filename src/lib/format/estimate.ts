import type { Estimate } from '$lib/stats/interval';
import { signed } from './numbers';

/** `+0.44 (95% interval +0.30 to +0.58)`, with more digits for a mean that is tiny and may still be clear. */
export function withInterval({ mean, interval }: Estimate): string {
	const digits = Math.abs(mean) < 0.01 && mean !== 0 ? 4 : 2;
	if (!interval) return signed(mean, digits);
	return `${signed(mean, digits)} (95% interval ${interval.map((end) => signed(end, digits)).join(' to ')})`;
}
