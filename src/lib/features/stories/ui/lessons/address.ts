import { goto } from '$app/navigation';
import { resolve } from '$app/paths';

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

/** The way back from each of the teacher's tools. */
export const TO_TEACHERS = { label: 'For teachers', place: { view: 'teach' } } as const;
