// How alike two maps of the same model's heads are.
import { sort } from 'd3';
import { listed } from '$lib/experiment/describe';
import { headsIn, partLabel } from '$lib/experiment/part';
import { signed } from '$lib/format/numbers';
import { rankCorrelation } from '$lib/stats/ranks';

const STRONGEST = 10;
/** Of a model's heads. In a small one, any two lists of ten would overlap. */
const STRONGEST_SHARE = 1 / 4;

export interface MapAgreement {
	/** Each map's strongest heads, from the strongest down. */
	strongest: string[][];
	shared: string[];
	/** Spearman's, over all heads. Null if every head of a map has the same effect. */
	correlation: number | null;
}

/** By the size of each effect, because its sign turns with the order of the groups and of the answers. */
export function strongestHeads(effects: number[][]): string[] {
	const heads = headsIn(effects);
	const moving = sort(
		heads.filter(({ value }) => value !== 0),
		({ value }) => -Math.abs(value)
	);
	return moving.slice(0, Math.min(STRONGEST, Math.ceil(heads.length * STRONGEST_SHARE))).map(partLabel);
}

/** Of two maps, whose effects are `[layer][head]`. Nothing unless they are of the same heads. */
export function mapAgreement(
	maps: { weightsSha256: string; effects: number[][] }[]
): MapAgreement | undefined {
	const [first, second] = maps.map(
		({ weightsSha256, effects }) => `${weightsSha256} ${effects.map(({ length }) => length)}`
	);
	if (first !== second) return undefined;
	const strongest = maps.map(({ effects }) => strongestHeads(effects));
	const [a, b] = maps.map(({ effects }) => effects.flat().map(Math.abs));
	const shared = strongest[0].filter((head) => strongest[1].includes(head));
	return { strongest, shared, correlation: rankCorrelation(a, b) ?? null };
}

export function agreementSentence(agreement: MapAgreement | undefined): string {
	if (!agreement)
		return 'These maps come from different weights, whose heads need not correspond. Compare how deep and how strong the effects are, not single heads.';
	const { strongest, shared, correlation } = agreement;
	if (correlation === null) return 'In one of the maps no head stands out, so there is nothing to compare.';
	const [first, second] = strongest.map(({ length }) => length);
	const overlap =
		shared.length === 0
			? 'The two maps share none of their strongest heads.'
			: `Of the first map’s ${first} strongest heads, ${shared.length} ${shared.length === 1 ? 'is' : 'are'} among the second’s ${second}: ${listed(shared)}.`;
	return `${overlap} Over all heads, the sizes of the effects have a rank correlation of ${signed(correlation)}, where +1 is the same order.`;
}

export const AGREEMENT_CAUTION =
	'Some heads move almost any answer, so agreement alone does not show a shared cause.';
