import { summarise, type Summary } from '$lib/features/playground';
import { counted } from '$lib/format/numbers';
import { gapOf } from '$lib/probes/gap';
import { controlName } from '$lib/probes/harms/random-heads';
import type { Outcome } from '$lib/probes/survey';
import type { Run } from '../talk';
import type { Slide } from './slide';

export interface Row {
	name: string;
	/** Absent where a vignette could not be scored. */
	gaps: (number | undefined)[];
	summary?: Summary;
	perplexity?: number;
}

/** Untouched, changed and random, all on the vignettes that the interventions fit. */
export function rowsOf({ numbers, interventions, scene }: Slide): Row[] {
	const runs = numbers?.others ?? [];
	const outcomes = ({ scores }: Run): Outcome[] =>
		scores.map((each) => (each ? { scores: each } : { problem: '' }));
	const masks = scene.draft.interventions.every(
		({ kind, site, head }) => kind === 'zero' && site === 'z' && head !== undefined
	);
	const count = `${counted(interventions.length, masks ? 'head' : 'change')}${masks ? ' masked' : ''}`;
	return runs.map((run, i) => ({
		name: ['Untouched', count, controlName(scene.draft.interventions)][i],
		gaps: run.scores.map((each, n) => (each && runs[1]?.scores[n] !== null ? gapOf(each) : undefined)),
		summary: summarise(outcomes(run), runs[1] && outcomes(runs[1])),
		perplexity: run.loss === undefined ? undefined : Math.exp(run.loss)
	}));
}
