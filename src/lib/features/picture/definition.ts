import type { AnalysisDefinition, Outcome } from '$lib/app/analysis/definition';
import { resultHeader } from '$lib/app/analysis/result-file';
import type { Work } from '$lib/app/analysis/work';
import { InputError } from '$lib/experiment/errors';
import { modelLabel, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { armsOf, layerOf, type PictureArm } from './analysis/arms';
import { downstream, noteLayerOf } from './analysis/downstream';
import { flips, readings } from './analysis/flips';
import { localizationMap, search } from './analysis/locate';
import { countedWords, type PictureSubject } from './analysis/prompts';
import type { Results } from './analysis/results';
import { DEFAULT_SETTINGS, type PictureSettings } from './analysis/settings';
import { wordings } from './analysis/wordings';
import { pictureFigures } from './figures';
import { pictureTables } from './files/tables';
import { SAVED_PICTURE, type SavedPicture } from './saved-picture';

export type PictureStep = Exclude<keyof Results, 'search'>;

export interface PictureReport {
	results: Results;
	/** The parts that have all their results. */
	complete: (keyof Results)[];
}

export const cannotWrite = ({ title }: CatalogueEntry): string =>
	`${title} only fills in a missing word, and cannot write vignettes. For those, choose SmolLM2 or GPT-2 at the top of the page.`;

const subjectOf = (
	{ input, layers }: Outcome<PictureSettings, PictureReport>,
	model: string
): PictureSubject => ({
	model,
	layers,
	settings: input
});

export const PICTURE_ANALYSIS: AnalysisDefinition<SavedPicture, PictureSettings, PictureReport, PictureStep> =
	{
		saved: SAVED_PICTURE,
		defaults: { settings: DEFAULT_SETTINGS, dial: 0 },
		sharing: {
			part: ({ settings, dial = 0 }) => ({ settings, dial }),
			holds: 'The model, the condition, the dial and the settings of the steps are shared, but no results.',
			describe: ({ settings }) => `${settings.condition.trim() || 'No condition'}, by ${settings.attribute}`
		},
		// All but the last patch the layer that the search finds, or draw its result.
		steps: { map: ['search'], flips: ['search'], readings: ['search'], wordings: ['search'], downstream: [] },

		inputOf: ({ settings }) => settings,
		analyse(settings, { entry, layers, bidirectional }, work) {
			if (layers === 0) return undefined;
			const subject = { model: entry.id, layers, settings };
			const found = work.apart('search', () => search(subject, work));
			const writing = <T>(
				step: PictureStep,
				write: (subject: PictureSubject, arms: PictureArm[], work: Work) => T
			): T | undefined =>
				work.apart(step, () => {
					if (bidirectional) throw new InputError(cannotWrite(entry));
					return found && write(subject, armsOf(subject, found), work);
				});
			const results: Results = {
				search: found,
				map: work.apart('map', () => localizationMap(subject, work)),
				flips: writing('flips', flips),
				readings: writing('readings', readings),
				wordings: work.apart(
					'wordings',
					() => found && wordings(subject, layerOf(subject, found), !bidirectional, work)
				),
				downstream: work.apart('downstream', () => downstream(subject, work))
			};
			const complete = (Object.keys(results) as (keyof Results)[]).filter(
				(name) =>
					results[name] &&
					(found || name === 'downstream') &&
					work.stages.every(({ phase, done }) => done || phase !== name)
			);
			return { results, complete };
		},

		resultFile(outcome) {
			const { input: settings, result } = outcome;
			return {
				...resultHeader('bias-biopsy picture', outcome),
				method: 'After Ahsan et al. 2025, arXiv 2502.13319.',
				sampling: 'Sample n draws from the stream (seed, n) under every patch, from the whole vocabulary.',
				countedWords: settings.templates.map((template) => countedWords(template, settings.attribute)),
				settings: {
					...settings,
					layer: settings.layer ?? result.results.search?.best,
					noteLayer: noteLayerOf(subjectOf(outcome, outcome.entry.id))
				},
				complete: result.complete,
				results: result.results
			};
		},
		figures: (outcome) => pictureFigures(subjectOf(outcome, outcome.entry.title), outcome.result.results),
		tables: (outcome) => pictureTables(outcome.result.results, subjectOf(outcome, modelLabel(outcome.entry)))
	};
