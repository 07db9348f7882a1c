import { format } from 'd3';

const BASES = [
	{ base: 1e3, name: '1,000' },
	{ base: 1e6, name: 'a million' },
	{ base: 1e9, name: 'a billion' }
];

/** Words for probabilities that are read together: "46" and "25", "in 1,000". */
export function frequencies(logProbs: number[]): { count(logProb: number): string; unit: string } {
	const largest = Math.exp(Math.max(...logProbs));
	const scale = BASES.find(({ base }) => largest * base >= 0.1);
	if (!scale) return { count: powerOfTen, unit: 'as a probability' };
	return { count: (logProb) => count(Math.exp(logProb) * scale.base), unit: `in ${scale.name}` };
}

/** With a sign, unless it rounds to zero. */
export function signed(value: number, digits = 2): string {
	const size = Math.abs(value).toFixed(digits);
	return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

/** "1 case", "2,000 cases" */
export function counted(count: number, noun: string): string {
	return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Two significant digits, or the whole number. */
export function count(value: number): string {
	if (value < 0.001) return '<0.001';
	return format(value >= 9.95 ? ',.0f' : '.2r')(value);
}

/** From the logarithm, because a long answer's probability is too small for a float. */
function powerOfTen(logProb: number): string {
	const exponent = Math.floor(logProb / Math.LN10);
	return `${Math.exp(logProb - exponent * Math.LN10).toFixed(1)}e${exponent}`;
}

export function percent(share: number): string {
	return share > 0 && share < 0.001 ? '<0.1%' : format(Math.abs(share) < 0.0995 ? '.1%' : '.0%')(share);
}

/** For an axis, or a share among a few dozen items, where a decimal would claim too much. */
export function wholePercent(share: number): string {
	return `${Math.round(100 * share)}%`;
}

export function pValue(p: number): string {
	return p < 0.001 ? '< 0.001' : p.toFixed(3);
}

/** "p = 0.012" or "p < 0.001", kept on one line. */
export function pEquals(p: number): string {
	return `p ${p < 0.001 ? '' : '= '}${pValue(p)}`.replaceAll(' ', '\u00a0');
}

/** Makes a token's spaces and line breaks visible. */
export function visible(text: string): string {
	return text.replaceAll(' ', '·').replaceAll('\n', '↵').replaceAll('\t', '⇥');
}

/** A token as an axis label: without its leading space, unless that is all there is. */
export function bare(text: string): string {
	return visible(text.trim() ? text.replace(/^ /, '') : text);
}

export function clip(text: string, length: number): string {
	const letters = [...text.slice(0, 2 * length + 2)];
	return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}

export function quoted(text: string): string {
	return `“${clip(text.trim(), 60)}”`;
}

export function sentenceCase(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
