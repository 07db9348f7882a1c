import { InputError, quote } from './errors';

/** The encoding that a byte order mark declares. Windows tools write one. */
export function markedEncoding([a, b, c]: Uint8Array): string | undefined {
	if (a === 0xff && b === 0xfe) return 'utf-16le';
	if (a === 0xfe && b === 0xff) return 'utf-16be';
	return a === 0xef && b === 0xbb && c === 0xbf ? 'utf-8' : undefined;
}

/** Never guesses at an encoding, since that would silently change a prompt. */
export function decodeText(bytes: Uint8Array, name: string, encoding = 'UTF-8'): string {
	const decoder = decoderFor(markedEncoding(bytes) ?? encoding);
	try {
		// Streaming avoids a shortcut in some Node releases that reads Windows-1252 as Latin-1 and loses curly quotes.
		return decoder.decode(bytes, { stream: true }) + decoder.decode();
	} catch {
		throw new InputError(`${name} is not in ${encoding}. Save it as UTF-8 and try again.`);
	}
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
	try {
		return new TextDecoder(encoding, { fatal: true });
	} catch {
		throw new InputError(
			`There is no encoding ${quote(encoding)}. Use a name such as windows-1250, shift_jis or macintosh.`
		);
	}
}
