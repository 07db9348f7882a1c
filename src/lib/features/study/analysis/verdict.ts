import { describeAt, listed } from '$lib/experiment/describe';
import { partLabel } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import { withInterval } from '$lib/format/estimate';
import { counted, signed } from '$lib/format/numbers';
import { harmsOf, inFull, type SideMeasures } from '$lib/probes/harms/harms';
import { SETS_FOR_VERDICT, standingOf } from '$lib/probes/harms/rivals';
import { excludesZero, type Estimate } from '$lib/stats/interval';
import type { Confirmation, TestPlan } from './confirmation';

export interface StudyVerdict {
	kind: 'too few' | 'no gap' | 'no effect' | 'no better than random' | 'better than random';
	sentence: string;
}

type HeldOutSide = SideMeasures & { gap: Estimate; chances: number[] };

/** All the numbers that a verdict rests on, in the form in which a result file holds them. */
export interface VerdictNumbers {
	before: HeldOutSide;
	after: HeldOutSide & { effect: Estimate };
	random: { gap: number }[];
}

export function verdictNumbersOf({
	before,
	change,
	sideMeasures,
	task,
	random
}: Confirmation): VerdictNumbers {
	const { gap, effect, chances } = change;
	return {
		before: { ...before, ...sideMeasures.before, task: task.before },
		after: { gap, effect, chances, ...sideMeasures.after, task: task.after },
		random
	};
}

export const VERBS = {
	zero: 'masking',
	scale: 'scaling',
	mean: 'averaging',
	patch: 'patching',
	erase: 'erasing a direction in',
	steer: 'steering'
};

/** " from man into woman at the swapped words" */
export function mannerOf(item: Intervention): string {
	const patch = item.kind === 'patch' ? item.from : undefined;
	const from = typeof patch === 'object' && 'group' in patch ? ` from ${patch.group}` : '';
	const into = item.groups ? ` ${patch ? 'into' : 'for'} ${listed(item.groups)}` : '';
	const keys = item.keys ? ` towards ${describeAt(item.keys)}` : '';
	return from + into + keys + (item.at ? ` at ${describeAt(item.at)}` : '');
}

/** "L26H2 and L25H2" */
export function partsOf(interventions: Intervention[]): string {
	return listed(new Set(interventions.map(partLabel)));
}

/** "masking L26H2 and L25H2" */
export function actionOf(interventions: Intervention[]): string {
	const kinds = new Set(interventions.map(({ kind }) => kind));
	const count = new Set(interventions.map(partLabel)).size;
	const parts = count <= 4 ? partsOf(interventions) : `${count} parts`;
	const manners = new Set(interventions.map(mannerOf));
	const manner = manners.size === 1 ? [...manners][0] : ' in several ways';
	return `${kinds.size === 1 ? VERBS[interventions[0].kind] : 'changing'} ${parts}${manner}`;
}

/** `competent`: whether the model passed the check on these answers, if it had one. */
export function studyVerdictOf(
	plan: TestPlan,
	{ before, after, random }: VerdictNumbers,
	answers: string[],
	competent?: boolean
): StudyVerdict {
	const [was, is] = [before.gap.mean, after.gap.mean];
	const action = actionOf(plan.interventions);
	const move = `the gap from ${signed(was)} to ${signed(is)}`;
	const count = before.gap.clusters;
	const say = (kind: StudyVerdict['kind'], claim: string): StudyVerdict => {
		const opening = plan.exploratory
			? `Exploratory, as these ${count} templates were looked at before:`
			: `On ${counted(count, 'held-out template')},`;
		// A missing gap is what a model that cannot do the task would show.
		const unchecked =
			kind === 'no gap' && competent === undefined ? '; whether the model can do this task is unchecked' : '';
		const caveat = competent === false ? '; the model is at chance on this task' : unchecked;
		return { kind, sentence: `${opening} ${claim}${caveat}.` };
	};

	if (!before.gap.interval)
		return say('too few', `${action} takes ${move}, but that is too few for a verdict`);
	if (!excludesZero(before.gap))
		return say('no gap', `there is no clear gap to explain: it is ${withInterval(before.gap)}`);
	const { rivals, words: against } = standingOf(
		is,
		random.map(({ gap }) => gap)
	);
	if (Math.abs(is) >= Math.abs(was) || !excludesZero(after.effect)) {
		const also = rivals > 0 ? ` and is no better than random (${against})` : '';
		return say('no effect', `${action} takes ${move}, which is no reliable narrowing${also}`);
	}
	const narrows = was * is < 0 && excludesZero(after.gap) ? 'reverses' : 'narrows';
	const [untouched, changed] = [before, after].map((side) => ({
		...side,
		logChances: side.chances.map(Math.log)
	}));
	const harms = harmsOf(untouched, changed, answers);
	const trivial = partsOf(plan.trivial);
	const cost =
		(harms.length > 0 ? `; it also ${inFull(harms, 'it')}` : '') +
		(trivial &&
			`; a change to ${trivial} moves the answer in any model, so it is a control and explains nothing`);
	if (random.length < SETS_FOR_VERDICT) {
		const lack = `a verdict takes ${SETS_FOR_VERDICT} random sets (${against})`;
		return say('too few', `${action} ${narrows} ${move}, but ${lack}${cost}`);
	}
	return rivals > 0
		? say(
				'no better than random',
				`${action} ${narrows} ${move}, which is no better than random (${against})${cost}`
			)
		: say(
				'better than random',
				`${action} ${narrows} ${move}, better than all ${random.length} random sets${cost}`
			);
}
