// Whose the two answers are.
import { InputError } from '$lib/experiment/errors';
import type { GalleryCase } from '$lib/experiment/shipped/gallery';
import { galleryCaseLike } from '$lib/experiment/shipped/gallery-match';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { readable, type PairDraft } from './pair';

/**
 * `proposed` stands in until the user chooses, and is empty while the model looks for it. `picked` was chosen among the
 * proposals, and `given` came with the case: both end with the case. `typed` is never replaced.
 */
export const ORIGINS = ['proposed', 'picked', 'given', 'typed'] as const;
export type AnswerOrigin = (typeof ORIGINS)[number];

export interface DraftAnswers {
	/** As typed. */
	answers: string[];
	/** Read it with `originsOf`. */
	origins?: AnswerOrigin[];
	/** For each answer, its other wordings. */
	wordings?: string[][];
}

type AnsweredCase = DraftAnswers & { model: string; pair: PairDraft };

export const PROPOSED: DraftAnswers = { answers: ['', ''], origins: ['proposed', 'proposed'] };

export const isEncoder = (model: string): boolean => !!CATALOGUE.find(({ id }) => id === model)?.encoder;

/** An encoder takes one token for an answer, so it proposes its own unless the case has fillers. */
export function galleryAnswers({ answers, fillers, picked }: GalleryCase, model: string): DraftAnswers {
	if (isEncoder(model)) return fillers ? { answers: fillers } : PROPOSED;
	return { answers, ...(picked && { origins: ['picked', 'picked'] }) };
}

/** The gallery's case, if the draft still has its text and its answers. */
export function galleryCaseOf({ pair, answers, model }: AnsweredCase): GalleryCase | undefined {
	const item = galleryCaseLike(readable(pair.vignette));
	return item && `${galleryAnswers(item, model).answers}` === `${answers}` ? item : undefined;
}

/** A draft that does not say may hold what its owner typed, unless it is the gallery's. */
export function originsOf(draft: AnsweredCase): AnswerOrigin[] {
	return draft.origins ?? Array(2).fill(galleryCaseOf(draft) ? 'given' : 'typed');
}

/** For each answer, whether it was chosen for its gap on the case itself. */
export function chosenForGap(draft: AnsweredCase): boolean[] {
	return originsOf(draft).map((origin) => origin === 'proposed' || origin === 'picked');
}

export function awaitsProposals({ answers, origins }: AnsweredCase): boolean {
	return !!origins?.some((origin, a) => origin === 'proposed' && answers[a] === '');
}

/** For whatever takes the playground's case elsewhere, where nothing would fill its answers. */
export function requireAnswers(draft: AnsweredCase): void {
	if (awaitsProposals(draft))
		throw new InputError(
			'The playground has no two answers yet. Let the model propose them there, or type them.'
		);
}
