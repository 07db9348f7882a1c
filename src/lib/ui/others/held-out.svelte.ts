import type { Experiment, Intervention } from '../../experiment/schema';
import { gapOf } from '../../probes/gap';
import { controlName } from '../../probes/random-heads';
import type { Outcome } from '../../probes/survey';
import { othersExperiment } from '../state/draft';
import type { Playground } from '../state/playground.svelte';
import { PRIORITY, Query } from '../state/query.svelte';
import { under } from '../state/requests';
import { labelsOf } from '../vignette/labels';
import { scoresOf, summarise, type Summary } from './summary';

export interface Run {
	name: string;
	colour: string;
	outcomes?: Outcome[];
	/** For each case, once known. */
	gaps: (number | undefined)[];
	summary?: Summary;
}

/** The playground's swap, answers and interventions on the held-out cases. Create it while a component initialises. */
export class HeldOut {
	readonly experiment: Experiment;
	readonly labels: string[];
	/** The untouched model; then the interventions, if any; then random heads, if some intervention is on a head. */
	readonly runs: Run[];

	constructor(playground: Playground, visible: () => boolean) {
		const { draft, changed } = $derived(playground);
		this.experiment = $derived(othersExperiment(draft));
		// Each case gets a rewording of its own, so no words name them all.
		this.labels = $derived.by(() => {
			const [first = '', second = ''] = this.experiment.cases[0]?.prompts ?? [];
			return draft.pair.neutral ? ['the original', 'the rewording'] : labelsOf(first, second);
		});

		const hasHeads = $derived(draft.interventions.some(({ head }) => head !== undefined));
		const survey = (interventions: () => Intervention[] | false, randomHeads = false): Query<'survey'> =>
			new Query({
				name: 'survey',
				priority: randomHeads ? PRIORITY.random : PRIORITY.others,
				engine: () => playground.engine,
				request: () => {
					const list = this.experiment.cases.length > 0 && interventions();
					return list ? { experiment: under(this.experiment, list), randomHeads } : undefined;
				},
				active: () => visible() && playground.engine.live
			});
		const before = survey(() => []);
		const after = survey(() => changed && draft.interventions);
		const random = survey(() => hasHeads && draft.interventions, true);

		const run = (name: string, colour: string, outcomes?: Outcome[]): Run => ({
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
