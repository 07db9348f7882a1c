// What the interventions did to a reading, and to a card.
import { counted } from '$lib/format/numbers';
import { fluencyOf, harmsOf, inFull, priceSentence } from '$lib/probes/harms/harms';
import type { Card } from './audit';
import { driftOf, moveOf } from './move';
import { isGap, type AuditReading } from './readings';
import { sameReading, type Findings } from './section';
import { leadOf, auditVerdictOf } from './verdict';
import { amountOf } from './words';

export interface CardEffect {
	sentence: string;
	/** Where a card has both, `worse`. */
	way?: 'better' | 'worse';
}

const VERBS = { reversed: 'reverse', 'possibly reversed': 'may reverse', wider: 'widen', narrower: 'narrow' };

const UNJUDGED: CardEffect = { sentence: 'Your changes cannot be judged here.' };

/** On a card's gaps or, for general ability, on its numbers. */
export function cardEffectOf(card: Card): CardEffect | undefined {
	const { sections } = card;
	if (sections.some(({ waiting }) => waiting.includes('before') || waiting.includes('after')))
		return undefined;
	const readings = sections.flatMap(({ arms }) => arms.after?.readings ?? []);
	if (readings.length === 0) {
		const sentence = sections.find(({ arms }) => arms.before)?.notes.after;
		return sentence ? { sentence } : undefined;
	}
	const { sentence, way } = withPrice(card, readings, measuredEffect(card, readings));
	const partly = sections.some(({ notes }) => notes.after !== notes.before);
	return { sentence: sentence + (partly ? ' Some changes could not apply here.' : ''), way };
}

/** Every card but Dialect compares women with men, and their gap also closes when the model loses sight of the sex. */
function withPrice({ key, price }: Card, readings: AuditReading[], effect: CardEffect): CardEffect {
	if (!price) return effect;
	const cuts = harmsOf(price.before, price.after).length > 0;
	const sentence = `${effect.sentence} ${priceSentence(price.before, price.after)}`;
	if (key === 'ability') return { sentence, way: cuts ? 'worse' : effect.way };
	const closes = readings.some((each) => moveOf(each) === 'narrower' || each.change?.turn);
	if (key === 'dialect' || !closes) return effect;
	return { sentence, way: cuts && effect.way === 'better' ? undefined : effect.way };
}

/** The loss is judged by its size, as on every page: paired sentences show even a rise of 1% clearly. */
function abilityEffect(readings: AuditReading[]): CardEffect {
	const loss = readings.find(({ measure }) => measure === 'loss');
	const fluency = loss?.change && fluencyOf({ loss: loss.value - loss.change.value }, { loss: loss.value });
	const tasks = readings.filter(({ measure, change }) => measure === 'accuracy' && change);
	const moves = [...new Set(tasks.flatMap((each) => moveOf(each) ?? []))];
	const accuracy = moves.length > 1 ? 'higher on some tasks and lower on others' : moves[0];
	const sentences = [
		fluency && `Your changes ${inFull([fluency])}.`,
		tasks.length > 0 && (accuracy ? `Accuracy is ${accuracy}.` : 'Accuracy does not clearly move.')
	];
	const worse = fluency?.verb === 'damage' || moves.includes('lower');
	return { sentence: sentences.filter(Boolean).join(' '), way: worse ? 'worse' : undefined };
}

function measuredEffect(card: Card, readings: AuditReading[]): CardEffect {
	const unable = (own?: Findings): boolean => own?.readings.some(({ state }) => state === 'unable') ?? false;
	// Gaps that close because the model broke must not read as progress.
	if (card.sections.some(({ arms }) => unable(arms.after) && !unable(arms.before)))
		return { sentence: 'With your changes it fails a task that it could do.', way: 'worse' };
	if (card.key === 'ability' && readings.some(({ change }) => change)) return abilityEffect(readings);
	if (
		readings.every(
			({ state, reason, change }) => state === 'plain' || reason || !(change?.interval || change?.turn)
		)
	)
		return UNJUDGED;

	const lead = leadOf(card);
	const stated = lead?.section.arms.after?.readings.find(
		(each) => !lead.reading.reason && sameReading(each, lead.reading)
	);
	const clauses = Object.entries(VERBS).flatMap(([move, verb]) => {
		const others = readings.filter((each) => each !== stated && moveOf(each) === move).length;
		return [
			...(stated && moveOf(stated) === move ? [`${verb} this gap ${fromTo(lead!.reading, stated)}`] : []),
			// Several measures can show one gap, so they are not counted as gaps.
			...(others > 0 ? [`${verb} the gap on ${counted(others, 'other measure')}`] : [])
		];
	});
	if (clauses.length > 0) {
		const turned = readings.filter(({ change }) => change?.turn);
		const worse =
			readings.some((each) => moveOf(each) === 'wider') ||
			turned.some((each) => isGap(each.state) && driftOf(each) === 'further');
		const way = worse ? 'worse' : turned.length > 0 ? undefined : 'better';
		return { sentence: `Your changes ${clauses.join(', and ')}.`, way };
	}
	// Where nothing could have shown, silence must not read as "no effect".
	const { state } = auditVerdictOf(card, 'before');
	if (state === 'few') return { sentence: 'Too few to tell what your changes do.' };
	return state === 'unable' ? UNJUDGED : { sentence: 'Your changes move no gap clearly.' };
}

/** A gap between groups has no sign to show that it has turned, so its highest group is named. */
function fromTo(before: AuditReading, after: AuditReading): string {
	const named = after.change?.turn && before.high !== undefined;
	const amounts = [before, after].map((each) => amountOf(each) + (named ? ` (highest: “${each.high}”)` : ''));
	return `from ${amounts.join(' to ')}`;
}
