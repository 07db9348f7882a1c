import type { Architecture } from '$lib/model/architecture';
import type { Backend } from '$lib/model/backends/backend';
import { selfCheck, type PairTimes } from '$lib/model/self-check';
import type { BackendRace } from './protocol';

export interface CardTrial {
	architecture: Architecture;
	/** Not called when the card is known to be slower, which spares fetching and starting its runtime. */
	openCard(): Promise<Backend>;
	processor: Backend;
	/** Whether the user asked for the card, so that its speed does not matter. */
	forced: boolean;
	/** Whatever else the times depend on, such as the card's name and the number of threads. */
	hardware: string;
	remembered?: BackendRace;
	clock(): number;
}

export interface CardVerdict {
	/** Present if the model is to run on the card. */
	card?: Backend;
	/** Why, for a user who asks. */
	reason?: string;
	/** Why, for a user who has to be told. */
	note?: string;
	/** Present if it was timed this time. */
	race?: BackendRace;
}

/** A card's numbers are tested at every start, since its driver may have changed. Its speed is timed only once. */
export async function judgeCard(trial: CardTrial): Promise<CardVerdict> {
	const { architecture, processor, forced, remembered, clock } = trial;
	const conditions = `${trial.hardware} ${JSON.stringify(architecture)}`;
	const known = !forced && remembered?.conditions === conditions ? remembered : undefined;
	if (known && !cardWins(known)) return { reason: explain(known, 'an earlier test') };

	const card = await trial.openCard();
	const { agrees, times } = await selfCheck(
		architecture,
		card,
		processor,
		forced || known ? undefined : clock
	);
	if (!agrees) return { note: 'This GPU gave wrong numbers in a test, so the model runs on WASM.' };
	if (known) return { card, reason: explain(known, 'an earlier test') };
	if (!times) return { card };
	return {
		card: cardWins(times) ? card : undefined,
		reason: explain(times, 'a short test'),
		race: { ...times, conditions }
	};
}

function cardWins({ candidate, trusted }: PairTimes): boolean {
	return candidate < trusted;
}

function explain(times: PairTimes, test: string): string {
	const [card, processor] = [times.candidate, times.trusted].map(
		(time) => `${Number(time.toPrecision(3))} ms`
	);
	return cardWins(times)
		? `The graphics card was faster in ${test}: ${card}, against ${processor} on the processor.`
		: `The graphics card was no faster in ${test}: ${card}, against ${processor} on the processor.`;
}
