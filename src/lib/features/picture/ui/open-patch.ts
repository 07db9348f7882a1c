import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { draftOf } from '$lib/app/session/draft-of-case';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { Intervention } from '$lib/experiment/schema';
import { variantsOf, type Destination } from '../analysis/prompts';

/** The playground gets the prompt twice and patches the first, so that its gap is the patch's effect. */
export function openPatch(
	session: Session,
	destination: Destination,
	pair: number[],
	interventions: Intervention[]
): void {
	const answers = pair.map((group) => destination.answers[group]);
	const experiment = variantsOf(session.engine.entry.id, { ...destination, answers }, [interventions, []]);
	session.editBeside(draftOf(experiment, experiment.cases[0], experiment.interventions));
	void goto(resolve('/'));
}
