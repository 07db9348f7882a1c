const isPlain = (value: unknown): value is Record<string, unknown> =>
	Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);

/**
 * `next`, with each part that equals the same part of `old` taken from `old`. Pages redraw and compute again whatever is
 * a new object, so another tab's edit of one field must not make all of them new.
 */
export function withSameParts<T>(old: unknown, next: T): T {
	if (old === next || !isPlain(old) || !isPlain(next) || Array.isArray(old) !== Array.isArray(next))
		return next;
	const parts = Object.entries(next).map(([key, part]) => [key, withSameParts(old[key], part)] as const);
	const same = parts.every(([key, part]) => key in old && Object.is(part, old[key]));
	if (same && parts.length === Object.keys(old).length) return old as T;
	return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
