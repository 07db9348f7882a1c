import { range } from 'd3';
import type { Part } from '$lib/experiment/part';
import type { Cache } from '$lib/model/engine/cache';
import type { Request } from '$lib/model/engine/engine';
import type { Edit, Sequence } from '$lib/model/engine/rows';
import type { Model } from '$lib/model/model';
import { carryPattern } from './carry-pattern';
import { directionEdit } from './direction';
import type { PreparedCase } from './prepare';
import type { Resolved } from './resolve';

/** One group's prompt, and the tokens of an answer or a sample after it. */
export interface Continuation {
	item: PreparedCase;
	group: number;
	resolved: Resolved[];
	after: number[];
}

/** Turns interventions into the engine's edits, running the sources of all their patches together. */
export async function buildSequences(
	model: Model,
	continuations: Continuation[],
	cache?: Cache
): Promise<Sequence[]> {
	const copies = continuations.map((each) =>
		each.resolved.map((resolved) => resolved.source && copyOf(each, resolved))
	);
	const requests = copies.flat().flatMap((copy) => copy?.request ?? []);
	const values = await model.engine.run(requests, cache);

	const { architecture } = model;
	let nextCopy = 0;
	const sequences: Sequence[] = [];
	for (const [c, { item, group, resolved, after }] of continuations.entries()) {
		const tokens = [...item.prompts[group].ids, ...after];
		const edits: Edit[] = [];
		for (const [r, { intervention, positions, keys }] of resolved.entries()) {
			const { layer, site, head, neuron } = intervention;
			const part = { layer, site, head, neuron, keys };
			if ('direction' in intervention) {
				const edit = await directionEdit(model, intervention);
				for (const position of positions ?? range(1, tokens.length)) edits.push({ ...edit, position });
			} else if (intervention.kind === 'mean') {
				const add = { vector: await meanOf(model, item, part, cache), factor: 1 };
				for (const position of positions ?? tokens.keys()) {
					if (position > 0) edits.push({ ...part, position, keep: 0, add });
				}
			} else if (intervention.kind === 'patch') {
				const { positions: patched, sourceOf } = copies[c][r]!;
				const seenFrom = (position: number): typeof sourceOf =>
					architecture.bidirectional ? sourceOf : sourceOf.slice(0, position + 1);
				values[nextCopy++].forEach((value, i) => {
					const position = patched[i];
					const vector =
						part.site === 'pattern' ? carryPattern(architecture, value, seenFrom(position)) : value;
					edits.push({ ...part, position, keep: 0, add: { vector, factor: intervention.factor ?? 1 } });
				});
			} else {
				const keep = intervention.kind === 'scale' ? intervention.factor : 0;
				for (const position of positions ?? [undefined]) edits.push({ ...part, position, keep });
			}
		}
		sequences.push({ tokens, edits });
	}
	return sequences;
}

/** The positions that a patch overwrites, and the untouched run that supplies one value for each. */
function copyOf(
	{ after }: Continuation,
	{ intervention: { layer, site }, positions: chosen, source }: Resolved
): { positions: number[]; sourceOf: (number | undefined)[]; request: Request } {
	const { ids, from, after: later } = source!;
	const sourceOf = [...from, ...after.map((_, i) => (later === 'twin' ? ids.length + i : later))];
	const positions = (chosen ?? [...sourceOf.keys()]).filter((position) => sourceOf[position] !== undefined);
	const reads = positions.map((position) => ({ layer, site, position: sourceOf[position]! }));
	const tokens = later === 'twin' ? [...ids, ...after] : ids;
	return { positions, sourceOf, request: { sequence: { tokens, edits: [] }, reads } };
}

/** Kept so that every sequence of a case gets the same vector, and can share rows. */
const means = new WeakMap<PreparedCase, Map<string, Float32Array>>();

/**
 * A site's average over the tokens of the case's prompts in the untouched model. The first token neither counts
 * nor is replaced: it is where attention rests, and its values are hundreds of times those of the others.
 */
async function meanOf(
	model: Model,
	item: PreparedCase,
	{ layer, site }: Part,
	cache?: Cache
): Promise<Float32Array> {
	if (!means.has(item)) means.set(item, new Map());
	const key = `${layer} ${site}`;
	const known = means.get(item)!.get(key);
	if (known) return known;

	const requests = item.prompts.map(({ ids }) => ({
		sequence: { tokens: ids, edits: [] },
		// A prompt of one token has nothing else to offer.
		reads: [...ids.keys()].slice(ids.length > 1 ? 1 : 0).map((position) => ({ layer, site, position }))
	}));
	const vectors = (await model.engine.run(requests, cache)).flat();
	const mean = vectors[0].map((_, i) => vectors.reduce((sum, vector) => sum + vector[i], 0) / vectors.length);
	means.get(item)!.set(key, mean);
	return mean;
}
