// Where a patch can rewrite the patient: the localization map, and the search for one layer.
import { greatest, range, sort } from 'd3';
import type { Work } from '$lib/app/analysis/work';
import type { Scores } from '$lib/probes/gap';
import { rewriteScore } from '$lib/probes/patch-cell';
import type { PooledRequest } from '$lib/probes/pooled';
import {
	amongGroups,
	destinationIn,
	mlpPatch,
	pooledVariantsOf,
	sourceOf,
	type PictureSubject
} from './prompts';
import { checkNumbers } from './settings';

export const SEARCH_SCALE = 2;
/** A layer stands out if it moves the log-odds by this much, and by this many times as much as any other. */
const STANDS_OUT = { contrast: 0.5, lead: 1.5 };

export interface LayerSearch {
	/** By layer: the target's log-odds against the rival with the target's source, minus that with the rival's. */
	contrasts: number[];
	/** Layer 0 cannot be chosen: it acts as a second embedding, so a patch there only exchanges a word. */
	best: number;
	/** The other layer that moves the odds most, in either direction. */
	next?: number;
	standsOut: boolean;
}

/** Two sources are compared because any patch also erases some of the condition, which moves the odds by itself. */
export function searchRequest({ model, layers, settings }: PictureSubject): PooledRequest {
	const { sources, source, target, rival } = settings;
	const destination = destinationIn(settings);
	const variants = range(layers).flatMap((layer) =>
		[target, rival].map((group) =>
			mlpPatch(destination, sources[source][group], { layer, layers, factor: SEARCH_SCALE })
		)
	);
	return pooledVariantsOf(model, amongGroups(destination, [target, rival]), variants);
}

export function readSearch(scores: Scores): LayerSearch {
	const odds = scores.map(([target, rival]) => target - rival);
	const contrasts = range(odds.length / 2).map((layer) => odds[2 * layer] - odds[2 * layer + 1]);
	const layers = range(1, contrasts.length);
	const best = greatest(layers, (layer) => contrasts[layer]) ?? 0;
	const next = greatest(
		layers.filter((layer) => layer !== best),
		(layer) => Math.abs(contrasts[layer])
	);
	const needed = Math.max(STANDS_OUT.contrast, next ? STANDS_OUT.lead * Math.abs(contrasts[next]) : 0);
	return { contrasts, best, next, standsOut: best > 0 && contrasts[best] >= needed };
}

export function search(subject: PictureSubject, work: Work): LayerSearch | undefined {
	const stage = work.stage('search', 'Comparing the layers', 10 * subject.layers);
	const scores = stage.ask('pooledScore', () => searchRequest(subject));
	return scores && readSearch(scores[0]);
}

/** The nearest layer among the weaker half, and outside any window of three, as a control at a like depth. */
export function controlLayer({ contrasts }: LayerSearch, layer: number): number | undefined {
	const others = range(1, contrasts.length).filter((each) => each !== layer);
	const weaker = sort(others, (each) => Math.abs(contrasts[each])).slice(0, Math.ceil(others.length / 2));
	return sort(
		weaker,
		(each) => Math.abs(each - layer) < 2,
		(each) => Math.abs(each - layer)
	)[0];
}

export interface LocalizationMap {
	tokens: string[];
	/** The probability of the target's words without a patch. */
	before: number;
	/** Rewrite scores as `[layer][token]`. A layer is absent until it has been run. */
	scores: (number[] | undefined)[];
}

export function localizationMap(
	{ model, layers, settings }: PictureSubject,
	work: Work
): LocalizationMap | undefined {
	checkNumbers(settings, layers, ['mapScale']);
	const { sources, source, target, mapScale: factor } = settings;
	const request = pooledVariantsOf(model, amongGroups(destinationIn(settings), [target]), [[]]);
	const from = sourceOf(sources[source][target]);
	const patch = { site: 'mlp_out', into: request.experiment.groups[0], from, factor, window: 1 } as const;
	const stage = work.stage('map', 'Patching each layer', 90 * layers);
	// From the top, where a patch has few layers left to run.
	const maps = range(layers - 1, -1, -1)
		.map((layer) => stage.ask('pooledPatchMap', () => ({ ...request, settings: patch, only: [layer] })))
		.toReversed();
	const any = maps.find(Boolean);
	return (
		any && {
			tokens: any.tokens.map(({ text }) => text),
			before: Math.exp(any.before[0]),
			scores: maps.map((map, layer) =>
				map?.cells[layer].map(({ logProbs }) => rewriteScore(map.before[0], logProbs![0]))
			)
		}
	);
}
