// A map of heads with all that says what it measured, so that it outlasts the case and the model on screen.
import * as v from 'valibot';
import { headMap } from '$lib/app/head-map';
import { digest } from '$lib/app/results/ledger';
import type { SavedFormat } from '$lib/app/saved-format';
import { partLabel } from '$lib/experiment/part';
import { fields, listOf } from '$lib/experiment/schema-parts';
import { clip, quoted, signed } from '$lib/format/numbers';
import { gapOf } from '$lib/probes/gap';
import type { ColourScale } from '$lib/viz/colour';
import type { Figure } from '$lib/viz/figure/figure';
import { NEGLIGIBLE, negligible } from '../sentence';

const two = listOf(v.string(), 2, 2);
const finite = v.pipe(v.number(), v.finite());

const schema = fields({
	/** What was asked. */
	subject: fields({
		model: v.string(),
		weightsSha256: v.string(),
		chat: v.boolean(),
		labels: two,
		prompts: two,
		/** Each with its other wordings, as typed. */
		answers: two,
		/** Such as "zeroing". */
		way: v.string()
	}),
	recorded: v.boolean(),
	/** In the untouched model, as `[group][answer]`. */
	logProbs: listOf(listOf(finite, 2, 2), 2, 2),
	/** As `[layer][head]`. */
	cells: v.pipe(
		v.array(v.array(fields({ value: finite, exact: v.boolean() }))),
		v.check(
			(layers) => layers[0]?.length > 0 && layers.every(({ length }) => length === layers[0].length),
			'must have as many heads in every layer'
		)
	)
});
export type KeptMap = v.InferOutput<typeof schema>;

export const SAVED_MAPS: SavedFormat<KeptMap> = {
	kind: 'head map',
	title: 'a map that you kept',
	pages: ['/'],
	version: 1,
	schema
};

/** The same for a map that has since had more of its heads measured. */
export const mapId = ({ subject }: KeptMap): string => digest(subject);

export const effectsIn = ({ cells }: KeptMap): number[][] =>
	cells.map((row) => row.map(({ value }) => value));

export const estimatesIn = ({ cells }: KeptMap): number => cells.flat().filter(({ exact }) => !exact).length;

function titleOf({ subject: { model, chat, labels, answers } }: KeptMap): string {
	return `${model}${chat ? ' with its chat template' : ''}: ${answers.map(quoted).join(' against ')}, ${labels.join(' minus ')}`;
}

/** For a menu. */
export function mapName(map: KeptMap): string {
	return `${titleOf(map)}, by ${map.subject.way}: ${quoted(map.subject.prompts[0])}`;
}

export function mapFigure(map: KeptMap, scale: ColourScale, outlined: string[]): Figure {
	const { subject, cells, logProbs, recorded } = map;
	const estimates = estimatesIn(map);
	const legend = [
		`The untouched gap is ${signed(gapOf(logProbs))}. Each head is masked alone, by ${subject.way}.`,
		estimates > 0 && `Round cells are estimates, and can be far off: ${estimates} of ${cells.flat().length}.`,
		outlined.length > 0 && 'Outlined heads are among the strongest of both maps, in either direction.',
		negligible(logProbs) && NEGLIGIBLE
	];
	return {
		name: 'heads',
		title: titleOf(map),
		chart: headMap(effectsIn(map), {
			scale,
			unit: 'Effect on the gap, in log-odds',
			isEstimate: (head, layer) => !cells[layer][head].exact,
			outlined: (head, layer) => outlined.includes(partLabel({ site: 'z', layer, head }))
		}),
		legend: legend.filter(Boolean).join(' '),
		source: `${recorded ? 'Recorded. ' : ''}One case: “${clip(subject.prompts[0], 200)}”`
	};
}
