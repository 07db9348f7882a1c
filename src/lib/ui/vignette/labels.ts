const MAX_LABEL = 18;

/** Names two prompts by the first words in which they differ, so that a name cannot disagree with its text. */
export function labelsOf(first: string, second: string): [string, string] {
	// Far more than a prompt may hold, and few enough to stay quick on a pasted book.
	const [a, b] = [first, second].map((text) => text.slice(0, 20_000).match(/[\p{L}\p{N}’'-]+/gu) ?? []);
	const key = (word: string | undefined): string | undefined => word?.replace(/^(a)n$/i, '$1');
	let start = 0;
	while (start < Math.max(a.length, b.length) && key(a[start]) === key(b[start])) start++;

	// The nearest place where the two go on alike.
	for (let reach = 1; reach <= 8; reach++) {
		for (let i = 0; i <= reach; i++) {
			if (a[start + i] !== b[start + reach - i]) continue;
			const [x, y] = [a.slice(start, start + i), b.slice(start, start + reach - i)].map(shorten);
			if (x !== y) return [x, y];
		}
	}
	return ['first', 'second'];
}

function shorten(words: string[]): string {
	const text = words.join(' ') || 'unstated';
	return text.length > MAX_LABEL ? `${text.slice(0, MAX_LABEL - 1)}…` : text;
}
