import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A text's SHA-256, in hexadecimal. */
export function hashOf(text: string): string {
	return bytesToHex(sha256(utf8ToBytes(text)));
}
