// Documents that people save and pass on: a playground, a talk, a lesson. All of them are untrusted.
//
//   const LESSON = { kind: 'lesson', version: 1, schema: v.object({ title: v.string() }) };
//   const document = stamp(LESSON, { title })             // { format: 'bias-biopsy lesson', version: 1, title }
//   openDocument(LESSON, await readJsonFile(file))        // { title }, or an InputError to show as it is
//
// link.ts carries a document in an address; ui/share has the dialog, the file button and the reader of links.
// Add only optional fields within a version. For any other change raise the version, add a migration from the last
// one, and keep a sample of that in tests/fixtures/formats. What the browser saves comes in by the same door.
import * as v from 'valibot';
import { checkFileSize, InputError, quote } from './errors';
import { explain } from './parse';
import { decodeText } from './text';

const MAX_FILE_BYTES = 5e6;
const PREFIX = 'bias-biopsy ';

export interface Format<T> {
	/** Also what messages call it. */
	kind: string;
	version: number;
	/** Of all but `format` and `version`. */
	schema: v.GenericSchema<unknown, T>;
	/** `migrations[n]` makes the content of version n into that of n + 1. It gets it unchecked, and may throw. */
	migrations?: Record<number, (old: never) => unknown>;
}

export type Stamped<T> = { format: string; version: number } & T;

export function stamp<T extends object>({ kind, version }: Format<T>, content: T): Stamped<T> {
	return { format: PREFIX + kind, version, ...content };
}

export function unstamped(document: unknown): [version: unknown, content: object] {
	const { version, ...content }: Record<string, unknown> = Object(document);
	delete content.format;
	return [version, content];
}

/** What a document says that it is. */
export function kindOf(input: unknown): string | undefined {
	const format = (input as { format?: unknown } | null | undefined)?.format;
	return typeof format === 'string' && format.startsWith(PREFIX) ? format.slice(PREFIX.length) : undefined;
}

function damaged(kind: string, fault: string): InputError {
	return new InputError(`This ${kind} is damaged: ${fault} Ask for a new copy, or correct it.`);
}

/** The content of a document of this version or an earlier one, in this version's shape but not yet checked. */
export function migrated(
	{ kind, version, migrations }: Format<unknown>,
	from: unknown,
	old: unknown
): unknown {
	if (typeof from === 'number' && from > version) {
		throw new InputError(
			`This ${kind} was made by a newer Bias Biopsy (format ${from}; this one reads ${version}). ` +
				'Reload the page or update Bias Biopsy, then open it again.'
		);
	}
	if (from !== version && !(typeof from === 'number' && migrations?.[from]))
		throw damaged(kind, `its version must be ${version}.`);
	let content = old;
	try {
		for (let at = from; at < version; at++) content = migrations![at](content as never);
	} catch {
		throw damaged(kind, `it does not have the parts of version ${from}.`);
	}
	return content;
}

export function openDocument<T>(format: Format<T>, input: unknown): T {
	const [{ kind, schema }, found] = [format, kindOf(input)];
	if (found !== kind) {
		throw new InputError(
			found
				? `This is a ${quote(found)}, not a ${kind}. Open it on the page that made it.`
				: `This is not a ${kind} saved by Bias Biopsy. Choose another file or link.`
		);
	}
	const result = v.safeParse(schema, migrated(format, ...unstamped(input)), { abortEarly: true });
	if (!result.success) throw damaged(kind, explain(result.issues[0]).trim().slice(0, 300));
	return result.output;
}

/** The size is checked before anything is read. */
export async function readJsonFile(file: File, limit: number = MAX_FILE_BYTES): Promise<unknown> {
	const name = quote(file.name);
	checkFileSize(name, file.size, limit, 'Check that it is the right file.');
	const text = decodeText(new Uint8Array(await file.arrayBuffer()), name);
	try {
		return JSON.parse(text);
	} catch {
		throw new InputError(`${name} is not JSON, or is incomplete. Choose a file that Bias Biopsy saved.`);
	}
}
