// A direction is fitted from pairs of texts, in the untouched model, at each text's last token.
import { InputError } from '$lib/experiment/errors';
import { partLabel } from '$lib/experiment/part';
import type { Directed } from '$lib/experiment/schema';
import { partsOf } from '$lib/model/engine/edit-feeds';
import type { Edit } from '$lib/model/engine/rows';
import type { Checkpoint, Model } from '$lib/model/model';
import { dot } from '$lib/stats/dot';
import { inRuns } from '../runs';
import { encodePrompt } from './prepare';

/** Texts are run together up to this many tokens, which bounds the activations held at once. */
const BATCH_TOKENS = 320;
const KEPT_DIRECTIONS = 256;

interface Direction {
	/** As `[pair][side]`. */
	tokens: number[][][];
	/** The first texts' mean minus the second texts', the same with a length of 1, and the midpoint's place along it. */
	fitted?: { difference: Float32Array; unit: Float32Array; middle: number };
}

/** Kept so that every run gets the same vectors, and can share rows. */
const known = new WeakMap<Checkpoint['weights'], Map<string, Direction>>();

function directionOf(model: Checkpoint, item: Directed): Direction {
	if (!known.has(model.weights)) known.set(model.weights, new Map());
	const directions = known.get(model.weights)!;
	const { pairs } = item.direction;
	const key = JSON.stringify([partLabel(item), pairs]);
	if (!directions.has(key)) {
		const tokens = pairs.map((pair, i) =>
			pair.map((text, side) => {
				const name = `${side === 0 ? 'first' : 'second'} text of the direction’s pair ${i + 1}`;
				return encodePrompt(model, text, name).ids;
			})
		);
		if (directions.size >= KEPT_DIRECTIONS) directions.clear();
		directions.set(key, { tokens });
	}
	return directions.get(key)!;
}

/** Refuses texts that the model cannot read, without running it. */
export function checkDirection(model: Checkpoint, item: Directed): void {
	directionOf(model, item);
}

/** What the intervention does to each token that it touches. */
export async function directionEdit(model: Model, item: Directed): Promise<Edit> {
	const direction = directionOf(model, item);
	const fitted = direction.fitted ?? (await fit(model, item, direction.tokens));
	const { difference, unit, middle } = (direction.fitted ??= fitted);
	const { layer, site } = item;
	return item.kind === 'steer'
		? { layer, site, keep: 1, add: { vector: difference, factor: item.factor } }
		: { layer, site, erase: unit, keep: 1, add: { vector: unit, factor: middle } };
}

async function fit(
	{ engine, architecture }: Model,
	item: Directed,
	pairs: number[][][]
): Promise<NonNullable<Direction['fitted']>> {
	const { layer, site, head } = item;
	const [parts, width] = partsOf(architecture, site);
	const [first, end] = head === undefined ? [0, parts * width] : [head * width, (head + 1) * width];
	const [a, b] = [0, 1].map(() => new Float64Array(parts * width));
	for (const batch of inRuns(pairs, (pair) => pair.flat().length, BATCH_TOKENS)) {
		const requests = batch.flat().map((tokens) => ({
			sequence: { tokens, edits: [] },
			reads: [{ layer, site, position: tokens.length - 1 }]
		}));
		(await engine.run(requests, engine.cache.scratch())).forEach(([value], n) => {
			for (let i = first; i < end; i++) [a, b][n % 2][i] += value[i] / pairs.length;
		});
	}
	const difference = Float32Array.from(a, (value, i) => value - b[i]);
	const length = Math.sqrt(dot(difference, difference));
	// Any less is rounding, which points nowhere in particular.
	if (length <= 1e-5 * Math.sqrt(dot(a, a))) {
		throw new InputError(
			`At ${partLabel(item)} the direction’s first texts do not differ from its second ones. Give pairs that differ, or choose a later layer.`
		);
	}
	const unit = difference.map((value) => value / length);
	return { difference, unit, middle: (dot(a, unit) + dot(b, unit)) / 2 };
}
