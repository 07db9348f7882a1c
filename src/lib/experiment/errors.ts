/** A fault in what the user supplied. Its message names the cause and the way out; the engine is unharmed. */
export class InputError extends Error {
	override name = 'InputError';
}

/** For a `catch`: one case's bad input becomes its result, so that the others still run. Other errors go on up. */
export function problemOf(error: unknown): { problem: string } {
	if (error instanceof InputError) return { problem: error.message };
	throw error;
}

/** onnxruntime throws bare numbers and strings as well as errors. */
export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}

/** Quotes a user's text in a message, cut short so that the way out stays in view. */
export function quote(text: string): string {
	return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

/** Call it before reading the file. `wayOut` is a sentence. */
export function checkFileSize(name: string, bytes: number, limit: number, wayOut: string): void {
	if (bytes > limit)
		throw new InputError(`${name} is larger than ${limit / 1e6} MB, which is the limit. ${wayOut}`);
}
