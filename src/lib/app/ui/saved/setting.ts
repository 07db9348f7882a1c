// Settings that are one text in localStorage.
import { attempt } from './attempt';
import { newId } from './shelf';
import { noteUnreadable } from './unreadable';

/**
 * The text under `bias-biopsy NAME`. `sound` gives the part of it that can be used. If that is not all of it, the
 * whole is set aside, where no later change of the setting can reach it.
 */
export function readSetting(name: string, sound: (text: string) => string | undefined): string | undefined {
	const [key, aside] = [`bias-biopsy ${name}`, `bias-biopsy unreadable ${name} `];
	const text = attempt(() => localStorage.getItem(key)) ?? undefined;
	const kept = text === undefined ? undefined : attempt(() => sound(text));
	attempt(() => {
		if (kept !== text) {
			localStorage.setItem(aside + newId(), text!);
			if (kept === undefined) localStorage.removeItem(key);
			else localStorage.setItem(key, kept);
		}
		for (const each of Object.keys(localStorage).filter((each) => each.startsWith(aside))) {
			const remove = (): void => localStorage.removeItem(each);
			noteUnreadable(each, { store: name, kind: 'work', value: localStorage.getItem(each), remove });
		}
	});
	return kept;
}
