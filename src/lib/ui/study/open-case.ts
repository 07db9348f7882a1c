import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Case, Intervention } from '../../experiment/schema';
import type { FigureContext } from './figures/marks';
import { draftOf } from './handover';
import type { Study } from './study.svelte';

/** The study stays as it is, and goes on running. */
export function openCase(study: Study, item: Case, interventions: Intervention[] = []): void {
	study.playground.editBeside(draftOf(study.experiment!, item, interventions));
	void goto(resolve('/'));
}

export function figureContext(study: Study): FigureContext | undefined {
	const { report, playground } = study;
	return (
		report && {
			report,
			model: playground.engine.entry.title,
			open: ({ item }, interventions) => openCase(study, item, interventions)
		}
	);
}
