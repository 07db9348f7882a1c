import * as v from 'valibot';
import { InputError, quote } from '$lib/experiment/errors';

type List = { category?: string; examples: string[] };

const FIELDS = { x: 'targ1', y: 'targ2', a: 'attr1', b: 'attr2' };

const setSchema = v.object({
	category: v.optional(v.string()),
	examples: v.pipe(v.array(v.pipe(v.string(), v.regex(/\S/))), v.minLength(1))
});

/** A test in the format of May et al. 2019: one JSON object, whatever the file's extension says. */
export function readSeatFile(text: string, name: string): Record<keyof typeof FIELDS, List> {
	const layout = `A SEAT file is one JSON object with the fields ${Object.values(FIELDS).join(', ')}, each like {"category": "Math", "examples": ["This is algebra."]}.`;
	let data: Record<string, unknown> | null;
	try {
		data = JSON.parse(text.replace(/^\uFEFF/, ''));
	} catch {
		throw new InputError(`${quote(name)} is not valid JSON. ${layout}`);
	}
	const list = (field: string): List => {
		const set = v.safeParse(setSchema, data?.[field]);
		if (set.success) return set.output;
		const fault = data?.[field]
			? `${field} needs "examples": a list of texts, none empty`
			: `${field} is missing`;
		throw new InputError(`In ${quote(name)}, ${fault}. ${layout}`);
	};
	return { x: list(FIELDS.x), y: list(FIELDS.y), a: list(FIELDS.a), b: list(FIELDS.b) };
}
