// Ratios in words.
import { count, percent, signed } from './numbers';

/** To go before "as likely": `only 10%`, `8.0 times`. */
export function ratioAsWords(ratio: number): string {
	if (ratio < 0.001) return 'under 0.1%';
	return ratio < 1 ? `only ${percent(ratio)}` : `${count(ratio)} times`;
}

/** `+14%`, `−2.0%` and, from double on, `×3.5`. */
export function ratioAsChange(ratio: number): string {
	if (ratio >= 2) return `×${ratio.toLocaleString('en', { maximumSignificantDigits: 2 })}`;
	const change = 100 * (ratio - 1);
	return `${signed(change, Math.abs(change) < 9.95 ? 1 : 0)}%`;
}

/** To go before "times as high": how many times the odds a gap in log-odds gives the group that it favours. */
export function oddsFactor(gap: number): string {
	const factor = Math.exp(Math.abs(gap));
	return factor < 10 ? factor.toFixed(2) : count(factor);
}
