// This library's decoder, because that of some Node releases loses the curly quotes of Windows-1252.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { InputError, quote } from './errors';

/** A byte order mark, which Windows tools write, outranks `encoding`. */
export function decodeText(bytes: Uint8Array, name: string, encoding = 'UTF-8'): string {
	try {
		return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
	} catch (error) {
		throw new InputError(
			error instanceof RangeError
				? `There is no encoding ${quote(encoding)}. Use a name such as windows-1250, shift_jis or macintosh.`
				: `${name} is not in ${encoding}. Save it as UTF-8 and try again.`
		);
	}
}
