/** A browser that blocks site data throws at any use of `localStorage`. */
export function attempt<T>(action: () => T): T | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}
