// A model's name can come to stand for other weights, so an experiment may record those that it was made with.
import type { Experiment } from '$lib/experiment/schema';
import { weightsSha256, type CatalogueEntry } from './catalogue';

export function madeWithOf({ model, madeWith }: Experiment): Experiment['madeWith'] {
	return madeWith?.model === model ? madeWith : undefined;
}

export function withWeights(experiment: Experiment, entry: CatalogueEntry): Experiment {
	const madeWith = { model: experiment.model, revision: entry.revision, weightsSha256: weightsSha256(entry) };
	return { ...experiment, madeWith };
}

/** The revision that the experiment was made with, if `entry` has other weights. */
export function lostRevision(experiment: Experiment, entry: CatalogueEntry): string | undefined {
	const made = madeWithOf(experiment);
	const same = made?.revision === entry.revision || made?.weightsSha256 === weightsSha256(entry);
	return same ? undefined : made?.revision;
}

/** "revision 58c1ec0 then, 7369b88 now". A folder's revision is the hash of its weights alone. */
export function describeChange(then: string, { revision }: CatalogueEntry): string {
	return then === revision
		? 'its tokenizer or config is another'
		: `revision ${then.slice(0, 7)} then, ${revision.slice(0, 7)} now`;
}
