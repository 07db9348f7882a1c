import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';

/** Without one, the page shows the lesson named, or else the list. */
export type View = 'key' | 'worksheet' | 'edit' | 'class' | 'mine';

export interface Place {
	lesson?: string;
	view?: View;
	/** The hand-in that is being read. */
	student?: string;
}

/** Only names go into the address, never anyone's text. */
export function addressOf(place: Place = {}): ResolvedPathname {
	const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value)).toString();
	return (resolve('/lessons') + (query && `?${query}`)) as ResolvedPathname;
}

export const visit = (place?: Place): Promise<void> => goto(addressOf(place));
