// What a reload restores of the Study page, beside the ledger.
import * as v from 'valibot';
import { soundItems, type SavedFormat } from '$lib/app/saved-format';
import { experimentSchema, type Experiment } from '$lib/experiment/schema';
import { rankedAsIn, resultSchema, type Earlier } from './files/result';

export interface StudyState {
	/** It may have no cases left, or no answers yet, which a file may not. */
	experiment?: Experiment;
	/** Where the cases came from, and how their table was understood. */
	notes: string[];
	/** What the user did not get as they asked for it. It stands until the next edit. */
	caveat?: string;
	/** The numbers of the result file that is being rerun. */
	earlier?: Earlier;
	/** Whether it is one of our topics, neither edited nor run, and so can be had again with a click. */
	shipped?: boolean;
}

export interface SavedStudy extends StudyState {
	/** The studies that others replaced, the latest first. Only the user removes one. */
	former?: StudyState[];
}

/** A file may not hold an empty list, an empty name or an unknown field. None of them stops the page. */
const isHarmless = ({ type, expected }: v.BaseIssue<unknown>): boolean =>
	type === 'min_length' || type === 'non_empty' || expected === 'never';

function isExperiment(input: unknown): boolean {
	if (!(v.safeParse(experimentSchema, input).issues ?? []).every(isHarmless)) return false;
	const { groups, cases, interventions, analysis } = input as Experiment;
	return (
		groups.length >= 2 &&
		Array.isArray(interventions) &&
		cases.every(({ prompts }) => prompts.length === groups.length) &&
		(analysis?.study?.compare ?? []).every((group) => groups.includes(group))
	);
}

const experiment = v.custom<Experiment>(isExperiment);
const current = v.object({
	experiment: v.optional(experiment),
	notes: v.array(v.string()),
	caveat: v.optional(v.string()),
	earlier: v.optional(resultSchema),
	shipped: v.optional(v.boolean())
});
const former = v.object({ ...current.entries, experiment });

export const NO_STUDY: StudyState = { notes: [] };

/** A result file that was open must still be rerun as it was made. */
function fromVersion1(study: unknown): unknown {
	if (!v.is(former, study) || !study.earlier) return study;
	return { ...study, experiment: rankedAsIn(study.earlier, study.experiment) };
}

export const SAVED_STUDY: SavedFormat<SavedStudy> = {
	kind: 'study',
	large: true,
	title: 'your study',
	pages: ['/study'],
	rescue: 'Download the result file before you leave.',
	version: 2,
	schema: v.object({ ...current.entries, former: v.optional(v.array(former), []) }),
	migrations: {
		1: ({ replaced, ...study }: { replaced?: unknown }) => ({
			...Object(fromVersion1(study)),
			former: replaced ? [fromVersion1(replaced)] : []
		})
	},
	// Each study stands without the others.
	salvage: (damaged) => ({
		...(soundItems(current, [damaged])[0] ?? NO_STUDY),
		former: soundItems(former, damaged.former)
	})
};
