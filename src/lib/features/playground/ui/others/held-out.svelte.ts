import type { Draft } from '$lib/app/session/draft';
import { labelsOf } from '$lib/app/session/labels';
import { everyOtherCase, isKept, othersOf, type OtherCase, type Others } from '$lib/app/session/others';
import { withInterventions } from '$lib/app/session/requests';
import { Queries } from '$lib/app/ui/session/queries.svelte';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { Intervention } from '$lib/experiment/schema';
import { gapOf } from '$lib/probes/gap';
import { controlName, hasRandomControl } from '$lib/probes/harms/random-heads';
import { scoresOf, type SurveyedCase } from '$lib/probes/survey';
import { evidenceOf } from '../../check/check';
import { harmlessSwaps } from '../../check/harmless';
import { summarise, type OthersSummary } from '../../check/others-summary';
import { noiseVerdict, type NoiseEvidence, type NoiseVerdict } from '../../check/verdict';

export interface HeldOutRun {
	name: string;
	colour: string;
	/** For each case that is kept. */
	outcomes?: SurveyedCase[];
	/** The same, once known. */
	gaps: (number | undefined)[];
	summary?: OthersSummary;
}

function gapIn(outcome: SurveyedCase | undefined): number | undefined {
	const scores = scoresOf(outcome);
	return scores && gapOf(scores);
}

/** The playground's swap, answers and interventions on the other cases. Create it while a component initialises. */
export class HeldOut {
	readonly others: Others;
	readonly kept: OtherCase[];
	/** The untouched gap of every case, kept or not. */
	readonly everyGap: (number | undefined)[];
	readonly labels: string[];
	/** The untouched model; then the interventions, if any; then random heads, if some intervention is on a head. */
	readonly runs: HeldOutRun[];
	readonly evidence: NoiseEvidence | undefined;
	readonly verdict: NoiseVerdict | undefined;
	/** Why the harmless swaps could not be run. */
	readonly error: string | undefined;

	/** With a `topic`, the cases are that topic's whatever the vignette is, and there is no verdict. */
	constructor(session: Session, visible: () => boolean, topic?: string) {
		const { changed, forText } = $derived(session);
		const draft: Draft = $derived(topic ? { ...session.draft, topic } : session.draft);
		this.others = $derived(othersOf(draft));
		const { cases, source } = $derived(this.others);
		this.kept = $derived(cases.filter((item) => isKept(draft, item)));
		this.labels = $derived.by(() => {
			// Each case gets a rewording of its own, so no words name them all.
			if (draft.pair.neutral) return ['the original', 'the rewording'];
			const [first = '', second = ''] = cases[0]?.prompts ?? [];
			return source === 'retellings' ? session.labels : labelsOf(first, second);
		});

		const experiment = $derived(cases.length > 0 && !session.awaiting ? everyOtherCase(draft) : undefined);
		const controlled = $derived(hasRandomControl(draft.interventions));
		const active = (): boolean => visible() && session.engine.live && !session.comparison.error;
		const survey = (interventions: () => Intervention[] | false, randomHeads = false): Query<'survey'> =>
			new Query({
				name: 'survey',
				priority: randomHeads ? PRIORITY.random : PRIORITY.others,
				engine: () => session.engine,
				request: () => {
					const list = interventions();
					return experiment && list
						? { experiment: withInterventions(experiment, list), randomHeads }
						: undefined;
				},
				active,
				resumes: true
			});
		const before = survey(() => []);
		const after = survey(() => changed && draft.interventions);
		const random = survey(() => controlled && draft.interventions, true);
		this.everyGap = $derived(cases.map((_, i) => gapIn(before.value?.[i])));

		const ofKept = (outcomes?: SurveyedCase[]): SurveyedCase[] | undefined =>
			outcomes?.filter((_, i) => isKept(draft, cases[i]));
		const run = (name: string, colour: string, all?: SurveyedCase[]): HeldOutRun => {
			const outcomes = ofKept(all);
			const gaps = this.kept.map((_, i) => gapIn(outcomes?.[i]));
			return { name, colour, outcomes, gaps, summary: summarise(outcomes, ofKept(after.value)) };
		};
		this.runs = $derived([
			run('Untouched', 'var(--ink)', before.value),
			...(changed ? [run('Your changes', 'var(--down)', after.value)] : []),
			...(controlled ? [run(controlName(draft.interventions), 'var(--ghost)', random.value)] : [])
		]);

		// Under changes the panel is about those, and the model has more urgent work.
		const judged = $derived(!topic && !!experiment && !changed);
		const harmless = new Queries(
			() => session.engine,
			PRIORITY.harmless,
			(find) => (judged ? harmlessSwaps(draft, find) : undefined),
			{ active: () => active() && forText !== undefined }
		);
		this.error = $derived(harmless.error);
		this.evidence = $derived(
			judged && forText ? evidenceOf(draft, forText.before, before.value, harmless.value) : undefined
		);
		this.verdict = $derived(this.evidence && noiseVerdict(this.evidence));
	}
}
