// JSON Merge Patch (RFC 7396): objects are merged field by field, null removes a field, and all else is replaced.

const isObject = (value: unknown): value is Record<string, unknown> =>
	value instanceof Object && !Array.isArray(value);

/** The patch that makes `from` into `to`. */
export function mergePatchOf(from: unknown, to: unknown): unknown {
	if (!isObject(from) || !isObject(to)) return to ?? null;
	const keys = Object.keys({ ...from, ...to });
	const changed = keys.filter((key) => JSON.stringify(from[key]) !== JSON.stringify(to[key]));
	return Object.fromEntries(changed.map((key) => [key, mergePatchOf(from[key], to[key])]));
}

export function withMergePatch(target: unknown, patch: unknown): unknown {
	if (!isObject(patch)) return patch;
	const merged = new Map(Object.entries(isObject(target) ? target : {}));
	for (const [key, value] of Object.entries(patch)) {
		if (value === null) merged.delete(key);
		else merged.set(key, withMergePatch(merged.get(key), value));
	}
	return Object.fromEntries(merged);
}
