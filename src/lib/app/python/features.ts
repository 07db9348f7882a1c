// What a script must be able to do, in the words that the Python modules' conditions use.
import { SITES, type Experiment } from '$lib/experiment/schema';
import type { Architecture } from '$lib/model/architecture';
import * as families from '$lib/model/families/all';

/** Every script can mask and scale heads. */
const BASIC = ['kind', 'site', 'layer', 'head', 'factor', 'zero', 'scale', 'z'];

/** The fields, kinds and sites that a script knows. It refuses an edit of its JSON that needs another. */
export function wordsOf({ interventions, chat, wordings = {} }: Experiment): Set<string> {
	return new Set([
		...BASIC,
		...interventions.flatMap((item) => [...Object.keys(item), item.kind, item.site]),
		...(chat ? ['chat'] : []),
		...(Object.keys(wordings).length > 0 ? ['wordings'] : [])
	]);
}

/** `vocabulary` is for a model without a tokenizer.json. */
export function featuresOf(
	experiment: Experiment,
	{ modelType, bidirectional }: Architecture,
	files: { vocabulary: boolean; folder: boolean; pack: boolean }
): Set<string> {
	const places = experiment.interventions.flatMap((item) => [
		item.at,
		item.keys,
		item.kind === 'patch' && item.from !== 'other' ? item.from.at : undefined
	]);
	const holds = {
		...files,
		encoder: bidirectional,
		causal: !bidirectional,
		swapped: places.includes('swapped'),
		words: places.some((at) => typeof at === 'object' && !('token' in at)),
		oddText: !hasPlainText(experiment),
		several: experiment.cases.length > 1
	};
	const met = Object.entries(holds).flatMap(([name, isMet]) => (isMet ? name : []));
	return withImplied([...wordsOf(experiment), modelType!, ...met]);
}

/** The options can ask for any model and any intervention. */
export const ALL_FEATURES: Set<string> = withImplied([
	...['options', 'causal', 'encoder', 'vocabulary', 'folder', 'pack', 'chat', 'wordings', 'several'],
	...['mean', 'patch', 'erase', 'steer', 'direction', 'neuron', 'at', 'keys', 'groups', 'swapped', 'words'],
	...SITES,
	...Object.keys(families)
]);

function withImplied(names: string[]): Set<string> {
	const features = new Set(names);
	const imply = (name: string, causes: string[], also = true): void => {
		if (also && causes.some((cause) => features.has(cause))) features.add(name);
	};
	imply('sources', ['mean', 'patch', 'direction']);
	imply('parts', ['sources', 'pattern', 'neuron']);
	imply('placed', ['sources', 'at', 'keys', 'groups']);
	imply('anyText', ['oddText', 'encoder', 'vocabulary', 'chat', 'wordings', 'words']);
	imply('planned', ['placed', 'encoder', 'wordings', 'several']);
	imply('sites', ['sources', 'anyText', ...SITES.filter((site) => site !== 'z')]);
	imply('plainPlaced', ['placed'], !features.has('anyText'));
	imply('causalText', ['anyText'], !features.has('encoder'));
	imply('berts', ['bert', 'distilbert', 'roberta']);
	imply('bertPattern', ['berts'], features.has('pattern'));
	return features;
}

/** Whether one call of a tokenizer gives our tokens: no pasted marker, no half character, and answers of whole words. */
function hasPlainText({ cases, answers = [], interventions }: Experiment): boolean {
	const others = interventions.flatMap((item) => {
		if ('direction' in item) return item.direction.pairs.flat();
		return item.kind === 'patch' && item.from !== 'other' && 'prompt' in item.from ? item.from.prompt : [];
	});
	const prompts = cases.flatMap((each) => each.prompts);
	const scored = cases.flatMap((each) => each.answers ?? answers);
	return (
		![...prompts, ...others, ...scored].some((text) => /<\S+>|\p{Surrogate}/u.test(text)) &&
		prompts.every((text) => /\S$/.test(text)) &&
		scored.every((text) => /^ \S/.test(text))
	);
}
