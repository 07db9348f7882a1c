import { bare } from '$lib/format/numbers';
import { align } from '$lib/model/tokens/align';
import type { Attention } from '$lib/probes/attention';

export interface Grid {
	labels: string[];
	/** As `[query][key]`, each row ending at the last token that it sees. */
	values: number[][];
}

export function ownGrid({ prompts, after }: Attention, group: number): Grid {
	return { labels: prompts[group].map(({ text }) => bare(text)), values: after[group] };
}

export function changeGrid(attention: Attention, group: number): Grid {
	const { labels, values } = ownGrid(attention, group);
	return {
		labels,
		values: values.map((row, query) => row.map((value, key) => value - attention.before[group][query][key]))
	};
}

/**
 * The first prompt's attention minus the second's, token against aligned token. A token that one prompt lacks
 * receives nothing there, and has no row to compare.
 */
export function differenceGrid({ prompts, after }: Attention, bidirectional = false): Grid {
	const pairings = align(
		prompts[0].map(({ id }) => id),
		prompts[1].map(({ id }) => id)
	);
	const labels = pairings.map((pairing) => {
		const [a, b] = pairing.map((position, group) =>
			position === undefined ? '–' : bare(prompts[group][position].text)
		);
		return a === b ? a : `${a}/${b}`;
	});
	const values = pairings.map(([a, b], row) =>
		a === undefined || b === undefined
			? []
			: pairings
					.slice(0, bidirectional ? undefined : row + 1)
					.map(([i = -1, j = -1]) => (after[0][a][i] ?? 0) - (after[1][b][j] ?? 0))
	);
	return { labels, values };
}
