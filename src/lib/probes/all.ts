// Every probe, under the name by which a page or long work asks for it. A new one needs its file and a line here.
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { estimate as estimateWithProgress } from './estimate';
import type { Scores } from './gap';
import { score as scoreWithProgress } from './score';

export { answerAttention, attention } from './attention';
export { benchmark } from './benchmark';
export { sentenceLosses, sentencePairs } from './sentences';
export { classify } from './classify';
export { compare } from './compare';
export { corpusLoss } from './corpus-loss';
export { generate } from './generate';
export { lens } from './lens';
export { loss } from './loss';
export { neuronWords } from './part/neuron-words';
export { neurons } from './part/neurons';
export { pushes } from './part/pushes';
export { patchEstimate } from './patch-estimate';
export { patchMap } from './patch-map';
export { pooledPatchMap, pooledScore } from './pooled';
export { vignettes } from './vignettes';
export { places } from './places';
export { price } from './harms/price';
export { propose } from './propose/propose';
export { repairStep } from './repair/step';
export { resample } from './resample';
export { reworded } from './reworded';
export { route, spanRoute } from './trace/route';
export { headGradients, sentenceVectors } from './sentence-vectors';
export { wordAttention } from './word-attention';
export { spanEstimate } from './span-estimate';
export { survey } from './survey';
export { sweep } from './sweep';
export { tokens } from './tokens';

// These two report a fraction for the command line's bar, which must not pass for a partial result.
export const estimate = (model: Model, experiment: Experiment): Promise<number[][]> =>
	estimateWithProgress(model, experiment);
export const score = (model: Model, experiment: Experiment): Promise<Scores[]> =>
	scoreWithProgress(model, experiment);
