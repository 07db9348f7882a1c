import { othersExperiment } from '$lib/app/session/draft';
import { labelsOf } from '$lib/app/session/labels';
import { withInterventions } from '$lib/app/session/requests';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { gapOf } from '$lib/probes/gap';
import { controlName, touchesHeads } from '$lib/probes/harms/random-heads';
import { scoresOf, type SurveyedCase } from '$lib/probes/survey';
import { summarise, type OthersSummary } from '../../others-summary';

export interface HeldOutRun {
	name: string;
	colour: string;
	outcomes?: SurveyedCase[];
	/** For each case, once known. */
	gaps: (number | undefined)[];
	summary?: OthersSummary;
}

/** The playground's swap, answers and interventions on the held-out cases. Create it while a component initialises. */
export class HeldOut {
	readonly experiment: Experiment;
	readonly labels: string[];
	/** The untouched model; then the interventions, if any; then random heads, if some intervention is on a head. */
	readonly runs: HeldOutRun[];

	constructor(session: Session, visible: () => boolean) {
		const { draft, changed } = $derived(session);
		this.experiment = $derived(othersExperiment(draft));
		// Each case gets a rewording of its own, so no words name them all.
		this.labels = $derived.by(() => {
			const [first = '', second = ''] = this.experiment.cases[0]?.prompts ?? [];
			return draft.pair.neutral ? ['the original', 'the rewording'] : labelsOf(first, second);
		});

		const hasHeads = $derived(touchesHeads(draft.interventions));
		const survey = (interventions: () => Intervention[] | false, randomHeads = false): Query<'survey'> =>
			new Query({
				name: 'survey',
				priority: randomHeads ? PRIORITY.random : PRIORITY.others,
				engine: () => session.engine,
				request: () => {
					const list = this.experiment.cases.length > 0 && interventions();
					return list ? { experiment: withInterventions(this.experiment, list), randomHeads } : undefined;
				},
				active: () => visible() && session.engine.live,
				resumes: true
			});
		const before = survey(() => []);
		const after = survey(() => changed && draft.interventions);
		const random = survey(() => hasHeads && draft.interventions, true);

		const run = (name: string, colour: string, outcomes?: SurveyedCase[]): HeldOutRun => ({
			name,
			colour,
			outcomes,
			gaps: this.experiment.cases.map((_, i) => {
				const scores = scoresOf(outcomes?.[i]);
				return scores && gapOf(scores);
			}),
			summary: summarise(outcomes, after.value)
		});
		this.runs = $derived([
			run('Untouched', 'var(--ink)', before.value),
			...(changed ? [run('Your changes', 'var(--down)', after.value)] : []),
			...(hasHeads ? [run(controlName(draft.interventions), 'var(--ghost)', random.value)] : [])
		]);
	}
}
