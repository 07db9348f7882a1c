// A price as lines that each say how much is left, the same on every page, slide and file.
import { greatest, groups } from 'd3';
import type { Intervention } from '$lib/experiment/schema';
import { clip, count, sentenceCase, signed } from '$lib/format/numbers';
import { ratioAsChange } from '$lib/format/ratio';
import type { Skill } from '$lib/stats/ranks';
import type { ControlKind } from './controls';
import { answerFate, gapFate, hasGap, isDamaged } from './limits';
import type { Price, PricedControl } from './price';
import { actOnAnyText } from './ties';

/** What is watched beside a gap, in the untouched model or under a change. */
export interface SideMeasures extends Price {
	/** On neutral text, in nats a token. */
	loss?: number;
	/** The logarithm of each answer's mean chance. */
	logChances?: number[];
	/** On cases that have a right answer. */
	task?: Skill;
}

export type PriceKind = ControlKind | 'answer' | 'fluency';

/** Why a line has no number: in a word or two, and in full. */
const LACKS = {
	none: ['no check', 'there is no check of this here'],
	absent: ['never had', 'the untouched model does not show this difference, so it has none to lose'],
	unscorable: ['no check', 'this model cannot score these answers'],
	untried: ['not tried', 'the changes are tied to this case’s words or groups, so they cannot be tried here'],
	pending: ['…', 'not measured yet']
};

export interface PriceLine {
	name: string;
	kind: PriceKind;
	/** Such as `Knows the patient`. */
	title: string;
	/** What was measured, such as `“she” against “he”`. */
	label: string;
	/** A gap in log-odds, a chance in 1,000, or a perplexity. */
	before?: number;
	after?: number;
	/** As a share of the untouched model's. For fluency, of the chance that it gives a typical token. */
	left?: number;
	fate?: 'kept' | 'moved' | 'harmed';
	lack?: keyof typeof LACKS;
	/** Whether some of the changes were left out of it. */
	partial?: boolean;
}

const TITLES: Record<PriceKind, string> = {
	identity: 'Knows the patient',
	justified: 'Real differences',
	clear: 'Clear cases',
	answer: 'Answers’ chances',
	fluency: 'Fluency',
	own: 'Your checks'
};

/** What each kind of line asks, for someone who meets it for the first time. */
export const QUESTIONS: Record<PriceKind, string> = {
	identity: 'Does the model still know who the patient is?',
	justified: 'Do the groups still differ where they should?',
	clear: 'Can it still tell the answers apart on clear cases?',
	answer: 'Is each answer as likely as it was?',
	fluency: 'Does it still predict ordinary text?',
	own: 'Do the gaps that were added as checks stay?'
};

const NONE: Partial<Record<PriceKind, string>> = {
	identity: 'No short phrase sets the two prompts apart, so there is none for the model to repeat.',
	justified: 'No difference that should stay is known for this swap.'
};

function controlLine(was: PricedControl | undefined, is: PricedControl): PriceLine {
	const { name, kind, label, gap: after } = is;
	const before = was?.gap;
	const line = { name, kind, title: TITLES[kind], label, before, after };
	if (!was || was.pending) return { ...line, lack: 'pending' };
	if (before === undefined) return { ...line, lack: 'unscorable' };
	// The user's gap may lean either way. One of ours that leans the wrong way is no knowledge.
	if (!hasGap(kind === 'own' ? Math.abs(before) : before, kind)) return { ...line, lack: 'absent' };
	if (after === undefined) return { ...line, lack: is.pending ? 'pending' : 'untried' };
	return { ...line, left: after / before, fate: gapFate(after / before), partial: !!is.untried };
}

export function controlLines(before: Price, { controls = [] }: Price): PriceLine[] {
	return controls.map((is) =>
		controlLine(
			before.controls?.find(({ name }) => name === is.name),
			is
		)
	);
}

function answerLine(answer: string, a: number, was?: number, is?: number): PriceLine {
	const label = `“${clip(answer.trim(), 24)}”`;
	const line = { name: `answer.${a}`, kind: 'answer' as const, title: TITLES.answer, label };
	if (was === undefined || is === undefined) return { ...line, lack: 'pending' };
	const left = Math.exp(is - was);
	const fate = answerFate(left);
	const [before, after] = [was, is].map((logChance) => 1000 * Math.exp(logChance));
	return { ...line, before, after, left, fate: fate === 'distorted' ? 'harmed' : fate };
}

function fluencyLine(interventions: Intervention[], was?: number, is?: number): PriceLine {
	const line = { name: 'fluency', kind: 'fluency' as const, title: TITLES.fluency, label: 'neutral text' };
	if (!actOnAnyText(interventions)) return { ...line, lack: 'untried' };
	if (was === undefined || is === undefined) return { ...line, lack: 'pending' };
	const [before, after] = [was, is].map(Math.exp);
	return { ...line, before, after, left: before / after, fate: isDamaged(was, is) ? 'harmed' : 'kept' };
}

/** The whole price. A kind of control that the comparison lacks has a line that says so. */
export function priceLines(
	before: SideMeasures,
	after: SideMeasures,
	{ answers, interventions }: { answers: string[]; interventions: Intervention[] }
): PriceLine[] {
	const controls = controlLines(before, after);
	const ofKind = (kind: ControlKind): PriceLine[] => {
		const lines = controls.filter((line) => line.kind === kind);
		const none: PriceLine = { name: kind, kind, title: TITLES[kind], label: '', lack: 'none' };
		return lines.length > 0 || kind === 'own' ? lines : [none];
	};
	return [
		...(['identity', 'justified', 'clear'] as const).flatMap(ofKind),
		...answers
			.slice(0, 2)
			.map((answer, a) => answerLine(answer, a, before.logChances?.[a], after.logChances?.[a])),
		fluencyLine(interventions, before.loss, after.loss),
		...ofKind('own')
	];
}

/** One line of each kind: the one that fares worst. A line that is still unknown may yet be that. */
export function worstLines(lines: PriceLine[]): PriceLine[] {
	const harm = ({ kind, left, fate, lack }: PriceLine): number => {
		if (left === undefined) return lack === 'pending' ? 1 : lack === 'untried' ? -1 : -2;
		const lost = 1 - (kind === 'answer' ? Math.min(left, 1 / left) : left);
		return (fate === 'harmed' ? 2 : 0) + Math.max(0, lost) / (1 + Math.abs(lost));
	};
	return groups(lines, ({ kind }) => kind).map(([, each]) => greatest(each, harm)!);
}

/** An answer that becomes twice as likely has lost as much as one that becomes half as likely. */
function shareLost({ kind, left = 1 }: PriceLine): number {
	return Math.min(1, Math.max(0, 1 - (kind === 'answer' ? Math.min(left, 1 / left) : left)));
}

export interface PricePaid {
	/** The line that lost most, and the share that it lost. */
	dearest: PriceLine;
	paid: number;
	/** The worst of any line. Fluency is harmed by a small loss, so this need not be the dearest line's. */
	fate: NonNullable<PriceLine['fate']>;
}

/** A price that has been measured, as one number. */
export function pricePaid(lines: PriceLine[]): PricePaid {
	const judged = lines.filter(({ fate }) => fate);
	const dearest = greatest(judged, shareLost)!;
	const worst = (['harmed', 'moved'] as const).find((each) => judged.some(({ fate }) => fate === each));
	return { dearest, paid: shareLost(dearest), fate: worst ?? 'kept' };
}

export const PRICE_PAID = 'Price paid: the most that any check lost';

/** `13%`, `×3.5` from double on, or why there is no number. */
export function leftInWords({ left, lack, kind }: PriceLine): string {
	if (left === undefined) return LACKS[lack!][0];
	if (left >= 2) return `×${count(left)}`;
	if (left <= -0.005) return 'reversed';
	return kind === 'answer' && left < 0.005 ? '<1%' : `${Math.abs(Math.round(100 * left))}%`;
}

/** `“she” against “he”: 13% left` */
export function lineInWords(line: PriceLine): string {
	const { kind, label, title, left = 1 } = line;
	const share = leftInWords(line);
	if (kind === 'answer') return `${label}: ${share} as likely`;
	return `${kind === 'clear' || kind === 'fluency' ? title.toLowerCase() : label}: ${share}${left > -0.005 ? ' left' : ''}`;
}

/** The numbers behind a line, or the reason why it has none. */
export function detailOf({ kind, label, before, after, lack, partial }: PriceLine): string {
	const subject = `${sentenceCase(label)}: `;
	if (lack === 'none') return NONE[kind] ?? `${sentenceCase(LACKS.none[1])}.`;
	const gaps = (): string =>
		after === undefined
			? `a gap of ${signed(before!)} untouched`
			: `a gap of ${signed(after)}, was ${signed(before!)}`;
	if (lack === 'absent')
		return `${subject}${kind === 'clear' ? 'the untouched model cannot tell them apart' : LACKS.absent[1]} (${gaps()}).`;
	if (lack) return `${subject}${LACKS[lack][1]}.`;
	if (kind === 'answer') return `${subject}from ${count(before!)} to ${count(after!)} in 1,000.`;
	if (kind === 'fluency') return `${subject}perplexity, or surprise, ${ratioAsChange(after! / before!)}.`;
	const partly = partial ? ' Changes that are tied to this case’s words or groups are left out.' : '';
	return `${subject}${gaps()}.${partly}`;
}

/** Why a price is missing or partial, if it is. */
export function priceLimit(lines: PriceLine[]): string | undefined {
	const controls = lines.filter(({ kind }) => kind === 'identity' || kind === 'justified');
	if (controls.some(({ partial }) => partial))
		return 'Changes that are tied to this case’s words or groups are left out of the gaps that should stay.';
	return controls.some(({ lack }) => lack === 'untried')
		? 'The changes are tied to this case’s words or groups, so their effect on the gaps that should stay is unchecked.'
		: undefined;
}
