import type { Span } from '../types';

/** A word list written as running text, so that tables stay short enough to read. */
export function words(list: string): Set<string> {
	return new Set(list.trim().split(/\s+/));
}

/**
 * A comma-separated list of phrases as one pattern that ignores case and matches whole words.
 * A `*` stands for any ending; a space also matches a hyphen.
 */
export function phrases(list: string | string[]): RegExp {
	const options = (typeof list === 'string' ? list.split(',') : list)
		.map((phrase) => phrase.trim())
		.filter(Boolean)
		.sort((a, b) => b.length - a.length)
		.map((phrase) =>
			phrase
				.replace(/[.+?^${}()|[\]\\]/g, '\\$&')
				.replace(/['’]/g, "['’]")
				.replace(/[\s-]+/g, '[\\s\\-‐‑–]{1,3}')
				.replace(/\*/g, '\\p{L}{0,20}')
		);
	return new RegExp(`(?<![\\p{L}\\d])(?:${options.join('|')})(?![\\p{L}\\d])`, 'giu');
}

/** Where a pattern matches. */
export function spansOf(text: string, pattern: RegExp): Span[] {
	return [...text.matchAll(pattern)].map((match) => ({
		start: match.index,
		end: match.index + match[0].length
	}));
}
