// Pieces of the schemas that check what a link, a file or the browser's storage holds.
import * as v from 'valibot';

/** The length is checked before the entries. */
export function listOf<T>(
	item: v.GenericSchema<unknown, T>,
	min: number,
	max: number
): v.GenericSchema<unknown, T[]> {
	const message = `must be a list of ${min === max ? min : `${min} to ${max}`} entries`;
	const fits = (input: unknown): boolean =>
		Array.isArray(input) && input.length >= min && input.length <= max;
	return v.pipe(v.custom<unknown[]>(fits, message), v.array(item));
}

/** Fields that a later release adds are dropped. */
export function fields<T extends v.ObjectEntries>(entries: T): v.ObjectSchema<T, string> {
	return v.object(entries, 'is missing or incomplete');
}
