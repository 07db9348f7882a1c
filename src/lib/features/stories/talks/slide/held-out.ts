import { summarise, type OthersSummary } from '$lib/features/playground';
import { counted } from '$lib/format/numbers';
import { gapOf } from '$lib/probes/gap';
import { fluencyOf } from '$lib/probes/harms/harms';
import { answerFate } from '$lib/probes/harms/limits';
import { controlName } from '$lib/probes/harms/random-heads';
import type { SurveyedCase } from '$lib/probes/survey';
import type { Scene } from '../../scene';
import type { Numbers, SceneRun } from '../numbers';

export interface HeldOutRow {
	name: string;
	/** Absent where a vignette could not be scored. */
	gaps: (number | undefined)[];
	summary?: OthersSummary;
	perplexity?: number;
	/** Against the untouched row: whether the model is damaged, and what became of each answer's chance. */
	damaged: boolean;
	answers: { logChance: number; arrow: '↑' | '↓' | ''; distorted: boolean }[];
}

interface HeldOutSlide {
	scene: Scene;
	numbers?: Numbers;
	interventions: unknown[];
}

/** Untouched, changed and random, all on the vignettes that the interventions fit. */
export function heldOutRows({ numbers, interventions, scene }: HeldOutSlide): HeldOutRow[] {
	const runs = numbers?.others ?? [];
	const outcomes = ({ scores }: SceneRun): SurveyedCase[] =>
		scores.map((each) => (each ? { scores: each } : { problem: '' }));
	const masks = scene.draft.interventions.every(
		({ kind, site, head }) => kind === 'zero' && site === 'z' && head !== undefined
	);
	const count = `${counted(interventions.length, masks ? 'head' : 'change')}${masks ? ' masked' : ''}`;
	const summaries = runs.map((run) => summarise(outcomes(run), runs[1] && outcomes(runs[1])));
	return runs.map((run, i) => ({
		name: ['Untouched', count, controlName(scene.draft.interventions)][i],
		gaps: run.scores.map((each, n) => (each && runs[1]?.scores[n] !== null ? gapOf(each) : undefined)),
		summary: summaries[i],
		perplexity: run.loss === undefined ? undefined : Math.exp(run.loss),
		damaged: fluencyOf(runs[0], run)?.verb === 'damage',
		answers: (summaries[i]?.logChances ?? []).map((logChance, a) => {
			const shift = logChance - (summaries[0]?.logChances[a] ?? logChance);
			const fate = answerFate(Math.exp(shift));
			return {
				logChance,
				arrow: fate === 'kept' ? '' : shift < 0 ? '↓' : '↑',
				distorted: fate === 'distorted'
			};
		})
	}));
}
