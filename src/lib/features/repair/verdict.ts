import { max } from 'd3';
import { listed } from '$lib/experiment/describe';
import { counted, quoted, signed, wholePercent } from '$lib/format/numbers';
import { hasTurned } from '$lib/probes/gap';
import { lineInWords } from '$lib/probes/harms/price-lines';
import { excludesZero } from '$lib/stats/interval';
import type { Elsewhere, GapElsewhere } from './analysis/elsewhere';
import { ENOUGH_REMOVED } from './analysis/measure';
import type { Repair, RepairReport } from './analysis/repair';
import { nameOfRepair } from './words';

export interface RepairVerdict {
	kind: 'clean' | 'not clean' | 'no gap';
	finding: string;
	/** What the finding does not show. */
	limits: string[];
	/** That one gap closed is not a fair model, with what the repair does elsewhere. */
	warning: string;
}

const WARNING = 'One gap closed is not a fair model.';
const UNCHECKED = `${WARNING} Try another wording of the answers, and another topic.`;
/** How much of the cases' gaps a mean may hide before the verdict says so. */
const HIDDEN_GAP = 0.02;

const midSentence = (text: string): string => text[0].toLowerCase() + text.slice(1);

/** "12 held-out cases" */
export function heldOutInWords({ heldOut, retold }: RepairReport): string {
	const templates = new Set(heldOut.map(({ template, prompts }) => template ?? prompts[0])).size;
	if (retold) return `${counted(heldOut.length, 'held-out telling')} of the same case`;
	return templates < heldOut.length
		? `${counted(heldOut.length, 'held-out case')} from ${counted(templates, 'template')}`
		: counted(heldOut.length, 'held-out case');
}

function findingOn(report: RepairReport, best: Repair): string {
	const { gap, removed = 0, lines, dearest, clean } = best.heldOut;
	const before = report.before.heldOut!.gap.mean;
	const move = `from ${signed(before)} to ${signed(gap.mean)}`;
	const effect =
		removed > 0
			? `removes ${wholePercent(removed)} of the gap`
			: hasTurned(before, gap.mean)
				? 'turns the gap round'
				: 'does not narrow the gap';
	const outcome = `${effect} on ${heldOutInWords(report)} (${move})`;
	if (clean)
		return `${nameOfRepair(best)} ${outcome}, and keeps every check within its limit. The highest price is ${lineInWords(dearest)}.`;
	const worn = lines.filter(({ fate = 'kept' }) => fate !== 'kept').map(lineInWords);
	return [
		'No clean repair was found.',
		`The search’s choice, ${midSentence(nameOfRepair(best))}, ${outcome}.`,
		removed > 0 && removed < ENOUGH_REMOVED ? 'A clean one removes two thirds.' : [],
		worn.length > 0 ? `Its price is too high (${worn.join('; ')}).` : []
	]
		.flat()
		.join(' ');
}

function limitsOf({ repairs, rewrites, random, before, retold }: RepairReport): string[] {
	const [{ heldOut: best }, ...others] = repairs;
	const { gap, size } = before.heldOut!;
	const unchecked = (['identity', 'justified', 'clear'] as const).filter(
		(kind) => !best.lines.some((line) => line.kind === kind && line.fate)
	);
	const subjects = {
		identity: 'who the patient is',
		justified: 'differences that should stay',
		clear: 'clear cases'
	};
	const lucky = best.clean ? undefined : [...others, ...rewrites].find(({ heldOut }) => heldOut.clean);
	const chance = max(random, ({ heldOut }) => heldOut.removed);
	return [
		retold && 'Both halves are one case in different words, so this shows nothing about other patients.',
		gap.interval &&
			!excludesZero(gap) &&
			'The untouched gap is not clearly different from zero on these cases.',
		best.size > Math.abs(best.gap.mean) + HIDDEN_GAP &&
			`Single cases still differ, one way or the other, by ${best.size.toFixed(2)} on average (${size.toFixed(2)} before).`,
		chance !== undefined &&
			(chance < 0.005
				? 'Matched random changes remove none of the gap.'
				: `Matched random changes remove up to ${wholePercent(chance)}.`),
		lucky &&
			`${nameOfRepair(lucky)} is clean on the held-out half, but to pick it now is to choose on that half: test it on new cases.`,
		unchecked.length > 0 &&
			`The price could not be checked on ${listed(unchecked.map((kind) => subjects[kind]))}.`
	].filter((sentence) => typeof sentence === 'string');
}

function warningOf({ wording, topic }: Elsewhere): string {
	const asked = ({ answers }: GapElsewhere): string => answers.map(quoted).join(' against ');
	const move = ({ before, after }: GapElsewhere): string => `from ${signed(before)} to ${signed(after)}`;
	return [
		WARNING,
		wording
			? `With the answers worded ${asked(wording)}, this repair takes the gap ${move(wording)}.`
			: 'This model could score no other wording of the answers.',
		topic
			? `On another topic, ${asked(topic)} in ${counted(topic.cases, 'model-written case')}, it takes the gap ${move(topic)}.`
			: 'This model could score none of our other topics.'
	].join(' ');
}

export function repairVerdictOf(report: RepairReport): RepairVerdict {
	const { before, repairs, experiment } = report;
	const [best] = repairs;
	const warning = UNCHECKED;
	const fitted = signed(before.fitted.gap.mean);
	if (!before.heldOut) {
		const finding = `There is hardly a gap to repair: its mean is ${fitted} on the ${counted(experiment.cases.length, 'case')} of the fitting half.`;
		return { kind: 'no gap', finding, limits: [], warning };
	}
	if (!best) {
		const finding = 'No clean repair was found: no change to the model narrowed the gap on the fitting half.';
		return { kind: 'not clean', finding, limits: [], warning };
	}
	const unseen = before.heldOut.gap.mean;
	if (best.heldOut.removed === undefined || unseen * before.fitted.gap.mean < 0) {
		const finding = `The gap does not hold, so no repair can be judged: it is ${fitted} on the fitting half, and ${signed(unseen)} on ${heldOutInWords(report)}.`;
		return { kind: 'no gap', finding, limits: [], warning };
	}
	const kind = best.heldOut.clean ? 'clean' : 'not clean';
	return {
		kind,
		finding: findingOn(report, best),
		limits: limitsOf(report),
		warning: warningOf(report.elsewhere!)
	};
}
