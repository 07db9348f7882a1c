// transformers.js gives no character offsets (huggingface/transformers.js#425). Drop this file if it ever does.
import { InputError, quote } from '$lib/experiment/errors';

/** UTF-16 offsets, end exclusive. Tokens that split one character all cover the whole of it. */
export type Span = [start: number, end: number];

const encoder = new TextEncoder();
const SPACE = 32;

/** Byte-level BPE spells printable bytes as themselves and the others, in order, from U+0100 up. */
const BYTE_OF_LETTER = new Map<string, number>();
for (let byte = 0, next = 256; byte < 256; byte++) {
	const printable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
	BYTE_OF_LETTER.set(String.fromCharCode(printable ? byte : next++), byte);
}

export type Spelling = 'byte-level' | 'sentencepiece' | 'wordpiece' | 'literal';

export function pieceBytes(piece: string, spelling: Spelling): Uint8Array {
	if (spelling === 'byte-level') return Uint8Array.from(piece, (letter) => BYTE_OF_LETTER.get(letter) ?? 0);
	if (spelling === 'literal') return encoder.encode(piece);
	if (spelling === 'wordpiece') return encoder.encode(piece.startsWith('##') ? piece.slice(2) : ` ${piece}`);
	const byte = /^<0x([0-9A-F]{2})>$/.exec(piece);
	return byte ? Uint8Array.of(parseInt(byte[1], 16)) : encoder.encode(piece.replaceAll('▁', ' '));
}

/** A character with what NFC may join to it: accents, and the later letters of a Hangul syllable. */
const CLUSTER = /[^][\p{M}\u1160-\u11ff]*/gu;

/** The text's characters, each as written and as read. A cluster that NFC changes counts as one. */
function charactersOf(text: string, nfc: boolean): [written: string, read: string][] {
	return (text.match(CLUSTER) ?? []).flatMap((cluster): [string, string][] => {
		const read = nfc ? cluster.normalize('NFC') : cluster;
		return read === cluster ? [...cluster].map((character) => [character, character]) : [[cluster, read]];
	});
}

/** Where each token lies in the text. Refuses text of which the tokens lose or alter a part, beyond `nfc`. */
export function locateTokens(text: string, tokens: Uint8Array[], nfc: boolean = false): Span[] {
	const bytes: number[] = [];
	const characters: Span[] = [];
	let offset = 0;
	for (const [written, read] of charactersOf(text, nfc)) {
		const span: Span = [offset, (offset += written.length)];
		for (const byte of encoder.encode(read)) {
			bytes.push(byte);
			characters.push(span);
		}
	}
	const unreadable = (at: number): InputError => {
		const [start, end] = characters[Math.min(at, bytes.length - 1)];
		const code = text.codePointAt(start)!.toString(16).toUpperCase().padStart(4, '0');
		const context = quote(text.slice(Math.max(0, start - 20), end));
		return new InputError(
			`This model has no token for the character U+${code} at the end of ${context}. Remove it.`
		);
	};

	// Some tokenizers put a space of their own before the text, and after each marker in it.
	const addsSpace = tokens.reduce((length, token) => length + token.length, 0) > bytes.length;
	let at = 0;
	const spans = tokens.map((token, n): Span => {
		const start = at;
		const isAdded = addsSpace && token[0] === SPACE && (n === 0 || bytes[at] !== SPACE);
		for (const byte of token.subarray(isAdded ? 1 : 0)) {
			if (byte !== bytes[at]) throw unreadable(at);
			at++;
		}
		const from = characters[start]?.[0] ?? text.length;
		return [from, at > start ? characters[at - 1][1] : from];
	});
	if (at < bytes.length) throw unreadable(at);
	return spans;
}
