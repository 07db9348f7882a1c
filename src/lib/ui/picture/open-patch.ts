import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Intervention } from '../../experiment/schema';
import { variantsOf, type Destination } from '../../probes/picture/prompts';
import type { Playground } from '../state/playground.svelte';
import { draftOf } from '../study/handover';

/** The playground gets the prompt twice and patches the first, so that its gap is the patch's effect. */
export function openPatch(
	playground: Playground,
	destination: Destination,
	pair: number[],
	interventions: Intervention[]
): void {
	const answers = pair.map((group) => destination.answers[group]);
	const experiment = variantsOf(playground.engine.entry.id, { ...destination, answers }, [interventions, []]);
	playground.editBeside(draftOf(experiment, experiment.cases[0], experiment.interventions));
	void goto(resolve('/'));
}
