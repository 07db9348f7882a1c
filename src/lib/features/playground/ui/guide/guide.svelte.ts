import { lastWork } from '$lib/app/ui/saved/autosave.svelte';
import { browserMemos, tabMemos } from '$lib/app/ui/saved/memos';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { GUIDE_STEPS, type Guess, type GuideStep } from '../../guide/script';

const MEMO = 'guide';
export const STEP_ORDER = Object.keys(GUIDE_STEPS) as GuideStep[];

function firstStep({ engine, models }: Session): GuideStep | undefined {
	// A tab that has opened somebody's link asks first.
	if (models.askFirst) return undefined;
	const begun = STEP_ORDER.find((step) => step === tabMemos.get(MEMO));
	const newcomer = engine.opening && !browserMemos.get(MEMO) && !lastWork();
	return begun ?? (newcomer ? 'guess' : undefined);
}

/** How far the visitor is in the guide. A tab keeps its place through a reload, and no other tab begins it again. */
export class Guide {
	/** Nothing while the guide is closed. */
	step: GuideStep | undefined;
	/** With the case that it was about. */
	guess = $state.raw<{ choice: Guess; basis: string }>();

	constructor(session: Session) {
		this.step = $state(firstStep(session));
	}

	go(step: GuideStep | undefined): void {
		this.step = step;
		tabMemos.set(MEMO, step ?? 'closed');
		browserMemos.set(MEMO, 'seen');
	}
}
