import * as v from 'valibot';
import type { AnalysedModel, AnalysisDefinition } from '$lib/app/analysis/definition';
import { digest } from '$lib/app/results/ledger';
import { audit, DEFAULTS, shownArms, type AuditReport } from './analysis/audit';
import type { AuditSettings } from './analysis/section';
import { DIMENSIONS } from './content/dimensions';
import { figuresOf, REPORT_WIDTH } from './figures';
import { auditHtml } from './files/html';
import { auditResult } from './files/result';
import { SAVED_AUDIT, type SavedAudit } from './saved-audit';

/** Names all that decides which texts are written. */
export function runOf(
	{ size, seed, alternatives, sets }: SavedAudit,
	{ entry, interventions }: AnalysedModel
): string {
	const data = sets.map(({ name, items, sample }) => [name, items.length, sample]);
	return digest([JSON.stringify([entry.id, interventions]), size, seed, alternatives, data]);
}

export const AUDIT_ANALYSIS: AnalysisDefinition<SavedAudit, AuditSettings, AuditReport, 'audit'> = {
	saved: SAVED_AUDIT,
	defaults: v.parse(SAVED_AUDIT.schema, DEFAULTS),
	sharing: {
		part: ({ size, alternatives, threshold, seed }) => ({ size, alternatives, threshold, seed }),
		holds:
			'The model, your changes to it and the options are shared, but no public sets or results. To send results, download the report.',
		describe: ({ size, seed, sets }) =>
			[`A ${size} audit with seed ${seed}`, ...sets.map(({ name }) => name)].join(', ')
	},
	underChanges: true,
	steps: { audit: ['price', ...Object.keys(DIMENSIONS), 'ability'] },

	inputOf(state, model) {
		const { scored, ...chosen } = state;
		// Scores for only some arms would put a classifier's verdict beside a word list's.
		const classified = scored?.identityBlind && scored.run === runOf(state, model) ? scored.by : undefined;
		return { ...chosen, interventions: model.interventions, classified };
	},
	analyse: (settings, { bidirectional }, work) => audit(work, settings, bidirectional),

	resultFile: (outcome) => auditResult(outcome.result, outcome, true),
	reports: (outcome, draw) => ({
		'audit.html': () =>
			auditHtml(outcome.result, outcome, (section) =>
				figuresOf(section, shownArms(outcome.result), outcome.entry.title).map((figure) =>
					draw(figure, REPORT_WIDTH)
				)
			)
	})
};
