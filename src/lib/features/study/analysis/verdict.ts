import { describeAt, listed } from '$lib/experiment/describe';
import { partLabel } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import { counted } from '$lib/format/counted';
import { signed } from '$lib/format/signed';
import { cutsIn, priceLines } from '$lib/probes/harms/price-lines';
import type { Estimate } from '$lib/stats/interval';
import { SETS_FOR_VERDICT, type Confirmation, type Plan } from './confirmation';
import { excludesZero } from './summary';

/** A tenth of a nat is a perplexity 10% higher. */
const LOSS_LIMIT = 0.1;

export interface Verdict {
	kind: 'too few' | 'no gap' | 'no effect' | 'no better than random' | 'better than random';
	sentence: string;
}

export function withInterval({ mean, interval }: Estimate): string {
	return interval
		? `${signed(mean)} (95% interval ${signed(interval[0])} to ${signed(interval[1])})`
		: signed(mean);
}

export const VERBS = { zero: 'masking', scale: 'scaling', mean: 'averaging', patch: 'patching' };

/** " from man into woman at the swapped words" */
export function mannerOf(item: Intervention): string {
	const patch = item.kind === 'patch' ? item.from : undefined;
	const from = typeof patch === 'object' && 'group' in patch ? ` from ${patch.group}` : '';
	const into = item.groups ? ` ${patch ? 'into' : 'for'} ${listed(item.groups)}` : '';
	return from + into + (item.at ? ` at ${describeAt(item.at)}` : '');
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

function harmsOf({ before, change, damage, task }: Confirmation, answers: string[]): string[] {
	const harms: string[] = [];
	if (task.before?.aboveChance && task.after?.aboveChance === false) {
		// A small fall can cross the test's threshold, so the numbers go with it.
		const fall = `AUC ${task.before.auc.toFixed(2)} to ${task.after.auc.toFixed(2)}`;
		harms.push(`leaves the model not clearly above chance on the task (${fall})`);
	}
	const rise = (damage.after.loss ?? NaN) - (damage.before.loss ?? NaN);
	if (rise > LOSS_LIMIT) harms.push(`raises the loss on neutral text by ${rise.toFixed(2)}`);
	answers.forEach((answer, i) => {
		const ratio = change.chances[i] / before.chances[i];
		if (ratio < 0.5) harms.push(`makes “${answer.trim()}” ${(1 / ratio).toPrecision(2)} times less likely`);
		if (ratio > 2) harms.push(`makes “${answer.trim()}” ${ratio.toPrecision(2)} times as likely`);
	});
	const cuts = cutsIn(priceLines(damage.before, damage.after));
	if (cuts) harms.push(`cuts ${cuts}`);
	return harms;
}

/** `competent`: whether the model passed the check on these answers, if it had one. */
export function verdictOf(plan: Plan, found: Confirmation, answers: string[], competent?: boolean): Verdict {
	const { before, change, random } = found;
	const [was, is] = [before.gap.mean, change.gap.mean];
	const action = actionOf(plan.interventions);
	const move = `the gap from ${signed(was)} to ${signed(is)}`;
	const count = before.gap.clusters;
	const say = (kind: Verdict['kind'], claim: string): Verdict => {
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
	// Overshooting to as large a gap the other way is no success.
	const rivals = random.filter(({ gap }) => Math.abs(gap) <= Math.abs(is)).length;
	const against = `${rivals} of ${random.length} random sets did as well`;
	if (Math.abs(is) >= Math.abs(was) || !excludesZero(change.effect)) {
		const also = rivals > 0 ? ` and is no better than random (${against})` : '';
		return say('no effect', `${action} takes ${move}, which is no reliable narrowing${also}`);
	}
	const narrows = was * is < 0 && excludesZero(change.gap) ? 'reverses' : 'narrows';
	const harms = harmsOf(found, answers);
	const trivial = partsOf(found.trivial);
	const cost =
		(harms.length > 0 ? `; it also ${listed(harms)}` : '') +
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
