import type { Model } from '../model/model';
import { attention } from './attention';
import { sentenceLosses, sentencePairs } from './audit/sentences';
import { classify } from './classify';
import { compare } from './compare';
import { estimate } from './estimate';
import { generate } from './generate';
import { lens } from './lens';
import { lossOf } from './loss';
import { patchMap } from './patch-map';
import { vignettes } from './picture/vignettes';
import { resample } from './resample';
import { reworded } from './reworded';
import { score } from './score';
import { headGradients, sentenceVectors } from './seat/vectors';
import { wordAttention } from './seat/word-attention';
import { spanEstimate } from './span-estimate';
import { survey } from './survey';
import { sweep } from './sweep';
import { tokens } from './tokens';
import type { Experiment, Intervention } from '../experiment/schema';

/** What a page can ask for. A probe takes a request of plain data, and may report partial results of its own shape. */
const PROBES = {
	attention,
	classify,
	compare,
	estimate: (model: Model, experiment: Experiment) => estimate(model, experiment),
	generate,
	headGradients,
	lens,
	loss: (model: Model, { text, interventions }: { text: string; interventions: Intervention[] }) =>
		lossOf(model, text, interventions),
	patchMap,
	resample,
	reworded,
	score: (model: Model, experiment: Experiment) => score(model, experiment),
	sentenceLosses,
	sentencePairs,
	sentenceVectors,
	spanEstimate,
	survey,
	sweep,
	tokens,
	wordAttention,
	vignettes
};

export type ProbeName = keyof typeof PROBES;
export type RequestOf<N extends ProbeName> = Parameters<(typeof PROBES)[N]>[1];
export type ResultOf<N extends ProbeName> = Awaited<ReturnType<(typeof PROBES)[N]>>;

type Probe<N extends ProbeName> = (
	model: Model,
	request: RequestOf<N>,
	report?: (partial: ResultOf<N>) => void
) => Promise<ResultOf<N>>;

export function probe<N extends ProbeName>(name: N): Probe<N> {
	return PROBES[name] as Probe<N>;
}
