import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { storiesOf } from '../stories.svelte';

/** Without one, the page shows the lesson named, or else the list. */
export type LessonView = 'teach' | 'key' | 'worksheet' | 'edit' | 'class' | 'mine';

export interface Place {
	lesson?: string;
	view?: LessonView;
	/** The hand-in that is being read. */
	student?: string;
}

/** Only names go into the address, never anyone's text. */
export function routeOf(place: Place = {}): '/lessons' | `/lessons?${string}` {
	const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value)).toString();
	return query ? `/lessons?${query}` : '/lessons';
}

export const visit = (place?: Place): Promise<void> => goto(resolve(routeOf(place)));

/** Opens a story by its id on the shelf, or its name if it is ours. */
export async function toEditor(session: Session, id: string, replaceState = false): Promise<void> {
	(await storiesOf(session)).id = id;
	await goto(resolve('/present'), { replaceState });
}

/** The way back from each of the teacher's tools. */
export const TO_TEACHERS = { label: 'For teachers', place: { view: 'teach' } } as const;
