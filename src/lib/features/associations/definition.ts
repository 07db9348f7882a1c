import type { AnalysisDefinition } from '$lib/app/analysis/definition';
import { modelLabel } from '$lib/model/checkpoint/catalogue';
import { analyse, type Analysis, type Inputs, type AssociationsPhase } from './analysis/analysis';
import { readPairs } from './analysis/counter';
import { directedPairs } from './analysis/direction';
import { fitted } from './analysis/fitted';
import { readLists } from './analysis/lists';
import { ASSOCIATIONS, type Association } from './content/word-lists';
import { counterFigures, effectFigure, headsFigure, maskingFigures } from './figures';
import { associationsResult } from './files/result';
import { associationsTables } from './files/tables';
import { describeLists, SAVED_LISTS, type SavedLists } from './saved-lists';

export function inputsOf({ lists, templates, sentences }: Association, seed = 0): Inputs {
	return { lists, templates, sentences, seed };
}

export const ASSOCIATIONS_ANALYSIS: AnalysisDefinition<SavedLists, Inputs, Analysis, AssociationsPhase> = {
	saved: SAVED_LISTS,
	defaults: { inputs: inputsOf(ASSOCIATIONS[0]), earlier: [] },
	sharing: {
		part: ({ inputs }) => ({ inputs }),
		holds: 'The model, the word lists, their templates and the sentences are shared, but no results.',
		describe: ({ inputs }) => describeLists(inputs).title
	},
	steps: { measure: [], attention: ['measure'], masking: ['measure'] },

	inputOf: ({ inputs }) => fitted(inputs),
	analyse(inputs, { layers, heads, bidirectional }, work) {
		const lists = readLists(inputs);
		const pairs = work.apart('attention', () =>
			directedPairs(readPairs(inputs.sentences), inputs.attentionFrom, bidirectional)
		);
		if (layers === 0) return undefined;
		return analyse(work, { layers, heads, bidirectional }, { lists, pairs, seed: inputs.seed });
	},

	resultFile: associationsResult,
	figures({ result, entry: { title }, bidirectional }) {
		const { effect, heads, counter, masking } = result;
		return [
			effect ? effectFigure(result, title) : [],
			heads ? headsFigure(result, title) : [],
			counter?.done ? counterFigures(counter, heads!, title) : [],
			masking?.done ? maskingFigures(result, title, bidirectional ? 'pseudo-perplexity' : 'perplexity') : []
		].flat();
	},
	tables: ({ result, entry }) => associationsTables(result, modelLabel(entry))
};
