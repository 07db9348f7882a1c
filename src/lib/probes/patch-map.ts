// The localization map of Ahsan et al. 2025 (arXiv 2502.13319): one patch for each layer and token.
import { range } from 'd3';
import { InputError } from '$lib/experiment/errors';
import type { Experiment, Patch } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { spellPrompt, type Token } from './compare';
import { patchesAt, type PatchMapSettings } from './patch-cell';
import { answerPosition } from './trial/prepare';
import { scoreTrials } from './trial/readout';
import { resolve } from './trial/resolve';
import { inBatches, trialsOf } from './trial/trial';

export interface PatchCell {
	/** The patched prompt's log-probability of each answer; null until known. */
	logProbs: number[] | null;
	/** `zero` cannot move the answer and is not run. `trivial` is a control: it moves the answer in any model. */
	note?: 'zero' | 'trivial';
}

export interface PatchMap {
	tokens: Token[];
	before: number[];
	/** As `[layer][token]`. */
	cells: PatchCell[][];
	progress: number;
}

export interface PatchMapRequest {
	experiment: Experiment;
	settings: PatchMapSettings;
	/** The last report of the same map, to go on from. */
	known?: PatchMap;
	/** Only these layers are run. The cells of the others stay unknown. */
	only?: number[];
	/** Only these cells are run, as `[layer, token]` and in this order. */
	selection?: [number, number][];
}

export async function patchMap(
	model: Model,
	{ experiment, settings, known, only, selection }: PatchMapRequest,
	report?: (partial: PatchMap) => void
): Promise<PatchMap> {
	const { layers, bidirectional } = model.architecture;
	const [trial] = trialsOf(model, experiment);
	const { item, interventions } = trial;
	const group = item.groups.indexOf(settings.into);
	if (group < 0)
		throw new InputError(
			`There is no group ${settings.into} to patch. Use one of: ${item.groups.join(', ')}.`
		);
	const { ids } = item.prompts[group];
	const before = (await scoreTrials(model, [trial]))[0][group];

	const sources = ids.map(
		(_, token) => resolve(model, item, patchesAt(settings, layers, 0, token))[group][0].source!
	);
	const noteOn = (patches: Patch[], token: number): PatchCell['note'] => {
		const source = sources[token];
		const from = source.from[token];
		const isRead = token === answerPosition(item.prompts[group]);
		if (from === undefined) return 'zero';
		const seen = (all: number[]): string => (bidirectional ? all : all.slice(0, token + 1)).join();
		const seesTheSame = from === token && seen(ids) === seen(source.ids);
		if (seesTheSame && settings.factor === 1 && interventions.length === 0) return 'zero';
		// Nothing attends to what the last layer puts out.
		if (patches[0].layer === layers - 1 && !isRead) return 'zero';
		if (settings.site === 'resid_post' && patches.at(-1)!.layer === layers - 1 && isRead) return 'trivial';
		// So early, a patch only exchanges one word for another.
		if (patches[0].layer === 0 && settings.site !== 'attn_out' && ids[token] !== source.ids[from])
			return 'trivial';
		return undefined;
	};
	const variants = range(layers).map((layer) =>
		ids.map((_, token) => {
			const patches = patchesAt(settings, layers, layer, token);
			const note = noteOn(patches, token);
			const cell: PatchCell = known?.cells[layer][token] ?? {
				logProbs: note === 'zero' ? before : null,
				note
			};
			return { item, interventions: [...interventions, ...patches], cell };
		})
	);
	const cells = variants.map((row) => row.map(({ cell }) => cell));
	const result: PatchMap = {
		tokens: spellPrompt(model, item.prompts[group]),
		before,
		cells,
		progress: known?.progress ?? 0
	};
	report?.(result);

	// From the top, where a patch has few layers left to run, so that most of the map appears early.
	const fromTheTop = variants.filter((_, layer) => only?.includes(layer) ?? true).toReversed();
	const wanted = selection?.map(([layer, token]) => variants[layer][token]) ?? fromTheTop.flat();
	const pending = wanted.filter(({ cell }) => !cell.logProbs);
	const total = cells.flat().filter(({ note }) => note !== 'zero').length;
	let done = total - pending.length;
	// A patch reruns only one of the prompts, or just the tokens after it, so batches can be larger.
	for (const batch of inBatches(pending, 800)) {
		const scores = await scoreTrials(model, batch, model.engine.cache.scratch());
		batch.forEach(({ cell }, i) => (cell.logProbs = scores[i][group]));
		result.progress = (done += batch.length) / total;
		report?.(result);
	}
	return { ...result, progress: 1 };
}
