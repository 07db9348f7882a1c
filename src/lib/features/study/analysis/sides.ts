import { parseSex } from '$lib/swap/values';

function meaningOf(word: string): string {
	try {
		return parseSex(word);
	} catch {
		return word.toLowerCase();
	}
}

/**
 * The two `groups` in the order of the two `labels`, if their names say which is which: "female" is "woman", and
 * "Black" is "woman, Black".
 */
export function inOrderOf(labels: string[], groups: string[]): string[] | undefined {
	const [ours, theirs] = [labels, groups].map((names) => {
		const [first, second] = names.map((name) => name.split(/[\s,]+/).map(meaningOf));
		return [first.filter((word) => !second.includes(word)), second.filter((word) => !first.includes(word))];
	});
	const matches = (order: number[]): boolean =>
		order.every((group, label) => ours[label].some((word) => theirs[group].includes(word)));
	return [
		[0, 1],
		[1, 0]
	]
		.find(matches)
		?.map((group) => groups[group]);
}
