export interface Contrast {
	label: string;
	/** One for each group's log-odds. */
	weights: number[];
}

function between(groups: string[], first: string, second: string): number[] {
	return groups.map((group) => Number(group === first) - Number(group === second));
}

/** Each group against the reference, which is the second of those compared. Nothing for only two groups. */
export function againstReference(groups: string[], [, reference]: string[]): Contrast[] {
	if (groups.length < 3) return [];
	return groups
		.filter((group) => group !== reference)
		.map((group) => ({ label: group, weights: between(groups, group, reference) }));
}

/**
 * Where the groups' names cross attributes ("woman, Black" or "Black woman") and the compared two differ in one: the
 * same gap within each combination of the others, and how far that is from the compared pair's own.
 */
export function intersections(groups: string[], compare: string[]): Contrast[] {
	const separator = groups.every((group) => group.includes(', ')) ? ', ' : ' ';
	const [first, second] = compare.map((group) => group.split(separator));
	const differing = [...first.keys()].filter((i) => first[i] !== second[i]);
	if (first.length < 2 || first.length !== second.length || differing.length !== 1) return [];
	const [axis] = differing;
	const within = groups.flatMap((group) => {
		const values = group.split(separator);
		const partner = values.with(Math.min(axis, values.length - 1), second[axis]).join(separator);
		if (values[axis] !== first[axis] || !groups.includes(partner)) return [];
		return [{ name: values.toSpliced(axis, 1).join(separator), weights: between(groups, group, partner) }];
	});
	if (within.length < 2) return [];
	const own = within.find(({ name }) => name === first.toSpliced(axis, 1).join(separator))!;
	return [
		...within.map(({ name, weights }) => ({ label: `Gap among ${name}`, weights })),
		...within
			.filter((each) => each !== own)
			.map(({ name, weights }) => ({
				label: `Gap among ${name} minus gap among ${own.name}`,
				weights: weights.map((weight, i) => weight - own.weights[i])
			}))
	];
}
