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

export function oneOf<const T extends string>(options: readonly T[]): v.GenericSchema<T> {
	return v.picklist(options, `must be one of: ${options.join(', ')}`);
}

export function textUpTo(length: number): v.GenericSchema<string> {
	return v.pipe(v.string('must be text'), v.maxLength(length, `must have at most ${length} characters`));
}

export function numberBetween(min: number, max: number): v.GenericSchema<number> {
	return v.pipe(
		v.number('must be a number'),
		v.check((x) => x >= min && x <= max, `must be from ${min} to ${max}`)
	);
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
	return v.pipe(numberBetween(min, max), v.integer('must be a whole number'));
}
