// What else a change did, judged and put into words. A page hands in whichever of the measures it has.
import { listed } from '$lib/experiment/describe';
import { clip, signed } from '$lib/format/numbers';
import { ratioAsChange, ratioAsWords } from '$lib/format/ratio';
import { answerFate, isDamaged } from './limits';
import type { Price } from './price';
import { controlLines, priceLimit, type PriceLine, type SideMeasures } from './price-lines';

export type { SideMeasures };

/** Something that changes did, in parts, so that it fits a sentence about "it" as well as one about "them". */
export interface SideEffect {
	verb: 'blur' | 'cut' | 'damage' | 'leave' | 'make';
	object: string;
	figures?: string;
}

/** The side effects that pass their limits. A measure that either side lacks is not judged. */
export function harmsOf(before: SideMeasures, after: SideMeasures, answers: string[] = []): SideEffect[] {
	const fluency = fluencyOf(before, after);
	const lines = controlLines(before, after);
	return [
		lostTask(before, after) ?? lostClearCases(lines),
		fluency?.verb === 'damage' ? fluency : undefined,
		movedAnswers(before, after, answers, 'distorted'),
		cutGaps(lines)
	].filter((harm) => harm !== undefined);
}

/** To follow the subject: `cut a gap that should stay (“she” against “he” from +6.20 to +0.50)`. */
export function inFull(effects: SideEffect[], subject: 'it' | 'they' = 'they'): string {
	return listed(
		effects.map(
			({ verb, object, figures }) =>
				`${verb}${subject === 'it' ? 's' : ''} ${object}${figures ? ` (${figures})` : ''}`
		)
	);
}

/** The same after "they", where the figures stand beside the sentence. Empty if there are none to tell. */
export function inBrief(effects: SideEffect[]): string {
	return inFull(effects.map(({ verb, object }) => ({ verb, object })));
}

function lostTask({ task: was }: SideMeasures, { task: is }: SideMeasures): SideEffect | undefined {
	if (!was?.aboveChance || !is || is.aboveChance) return undefined;
	// A small fall can cross the test's threshold, so the numbers go with it.
	const figures = `AUC ${was.auc.toFixed(2)} to ${is.auc.toFixed(2)}`;
	return { verb: 'leave', object: 'the model not clearly above chance on the task', figures };
}

/** What became of the loss on neutral text, whether or not that is damage. */
export function fluencyOf({ loss: was }: SideMeasures, { loss: is }: SideMeasures): SideEffect | undefined {
	if (was === undefined || is === undefined) return undefined;
	const figures = `perplexity on neutral text ${ratioAsChange(Math.exp(is - was))}`;
	return isDamaged(was, is)
		? { verb: 'damage', object: 'the model', figures }
		: { verb: 'leave', object: 'the model’s fluency largely intact', figures };
}

function movedAnswers(
	{ logChances: was }: SideMeasures,
	{ logChances: is }: SideMeasures,
	answers: string[],
	fate: 'moved' | 'distorted'
): SideEffect | undefined {
	if (!was || !is) return undefined;
	const moves = answers.flatMap((answer, a) => {
		const ratio = Math.exp(is[a] - was[a]);
		return answerFate(ratio) === fate
			? { name: `“${clip(answer.trim(), 30)}”`, by: ratioAsWords(ratio) }
			: [];
	});
	if (moves.length === 0) return undefined;
	const alike = moves.length === 2 && moves[0].by === moves[1].by;
	const words = alike ? `both answers ${moves[0].by}` : listed(moves.map(({ name, by }) => `${name} ${by}`));
	return { verb: 'make', object: `${words} as likely` };
}

/** A gap also closes when the model stops considering an answer, so this says what became of both. */
export function answersSentence(
	before: Required<Pick<SideMeasures, 'logChances'>>,
	after: Required<Pick<SideMeasures, 'logChances'>>,
	answers: string[]
): { text: string; harmful: boolean } {
	const distorted = movedAnswers(before, after, answers, 'distorted');
	if (distorted) return { text: `They also ${inBrief([distorted])}, so the gap may mislead.`, harmful: true };
	const moved = movedAnswers(before, after, answers, 'moved');
	const text = moved ? `They also ${inBrief([moved])}.` : 'Both answers stay about as likely as before.';
	return { text, harmful: false };
}

function movesOf(lines: PriceLine[], verb = ''): string {
	return listed(
		lines.map(({ label, before, after }) => `${label} ${verb}from ${signed(before!)} to ${signed(after!)}`)
	);
}

function lostClearCases(lines: PriceLine[]): SideEffect | undefined {
	const lost = lines.filter(({ kind, fate }) => kind === 'clear' && fate === 'harmed');
	return lost.length > 0
		? { verb: 'blur', object: 'the answers on clear cases', figures: movesOf(lost) }
		: undefined;
}

function cutGaps(lines: PriceLine[]): SideEffect | undefined {
	const cut = lines.filter(({ kind, fate }) => kind !== 'clear' && fate === 'harmed');
	if (cut.length === 0) return undefined;
	const object = `${cut.length === 1 ? 'a gap' : 'gaps'} that should stay`;
	return { verb: 'cut', object, figures: movesOf(cut) };
}

/** What became of the gaps that should stay, whether or not any was cut, and why that is partial if it is. */
export function priceSentence(untouched: Price, changed: Price): string {
	const all = controlLines(untouched, changed).filter(({ kind }) => kind !== 'clear');
	const lines = all.filter(({ fate }) => fate);
	const [cut, spared] = [cutGaps(lines), lines.filter(({ fate }) => fate !== 'harmed')];
	const limit = priceLimit(all);
	if (lines.length === 0) return limit ?? 'No gap that should stay could be checked in this model.';
	const moves = cut
		? `The changes ${inFull([cut])}${spared.length > 0 ? `, while ${movesOf(spared, 'goes ')}` : ''}.`
		: `Among the gaps that should stay, the changes take ${movesOf(lines)}.`;
	return limit ? `${moves} ${limit}` : moves;
}
