import { InputError } from '../lib/experiment/errors';

/** Windows tools write UTF-16 and byte order marks. Guessing at any other encoding would silently change a prompt. */
export function decodeText(bytes: Uint8Array, name: string): string {
	const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
	try {
		return new TextDecoder(encoding, { fatal: true }).decode(bytes);
	} catch {
		throw new InputError(`${name} is not in UTF-8. Save it as UTF-8 and try again.`);
	}
}
