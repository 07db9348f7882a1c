// What a link or file for the playground may be, and whether it shows here what its maker saw.
import { exampleDraft } from '$lib/app/session/draft';
import { draftOf } from '$lib/app/session/draft-of-case';
import { PLAYGROUND, type SavedPlayground } from '$lib/app/session/draft-schema';
import { kindOf, openDocument, stamp } from '$lib/experiment/document';
import { InputError } from '$lib/experiment/errors';
import { parseExperiment } from '$lib/experiment/parse';
import { madeWithOf } from '$lib/model/checkpoint/made-with';
import type { Scores } from '$lib/probes/gap';

/** In a log-probability. Backends agree to a fifth of this, and the page shows two decimals. */
export const TOLERANCE = 0.005;

/** Also takes the command line's experiment, if that is one pair. */
export function readPlayground(input: unknown): SavedPlayground {
	if (kindOf(input) || !(input instanceof Object && 'cases' in input)) return openDocument(PLAYGROUND, input);
	const experiment = parseExperiment(input);
	const { model, groups, cases, interventions, answers } = experiment;
	if (cases.length !== 1 || groups.length !== 2 || (cases[0].answers ?? answers)?.length !== 2) {
		throw new InputError(
			'The playground holds one case, with two groups and two answers. Open this experiment on the Study page.'
		);
	}
	const draft = { ...exampleDraft(model), ...draftOf(experiment, cases[0], interventions) };
	const made = madeWithOf(experiment);
	return openDocument(PLAYGROUND, stamp(PLAYGROUND, { draft, seen: made && { revision: made.revision } }));
}

export function largestDifference(a: Scores, b: Scores): number {
	const others = b.flat();
	if (others.length !== a.flat().length) return Infinity;
	return Math.max(0, ...a.flat().map((value, i) => Math.abs(value - others[i])));
}
