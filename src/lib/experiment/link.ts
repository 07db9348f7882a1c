// Any JSON document in the fragment of an address, which browsers send to no server:
//
//   `${page}${packLink(document)}`      // https://…/lessons#open=1.AbC…
//   unpackLink(location.hash)           // the document, unchecked (see document.ts); undefined for other fragments
//
// After `open=1.` come, in base64url, four bytes of the SHA-256 of the rest, and the rest: the JSON, deflated.
import { sha256 } from '@noble/hashes/sha2.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from './errors';

/** Chrome and Firefox take more, and Safari about 80,000. */
const MAX_LINK_CHARACTERS = 64_000;
const MAX_UNPACKED_BYTES = 1e6;
const OPENING = '#open=';
const VERSION = 1;
const CHECK_BYTES = 4;
/** Deflate expands a thousandfold at most, so no step of unpacking passes the limit by much. */
const STEP_BYTES = 256;

export const isLink = (fragment: string): boolean => fragment.startsWith(OPENING);

/** Refuses what `unpackLink` would. */
export function packLink(document: unknown): string {
	const json = strToU8(JSON.stringify(document));
	if (json.length <= MAX_UNPACKED_BYTES) {
		const packed = deflateSync(json, { level: 9 });
		const bytes = [...sha256(packed).subarray(0, CHECK_BYTES), ...packed];
		const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
		const fragment = `${OPENING}${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
		if (fragment.length <= MAX_LINK_CHARACTERS) return fragment;
	}
	throw new InputError('This is too large for a link. Save it as a file and send that.');
}

export function unpackLink(fragment: string): unknown {
	if (!isLink(fragment)) return undefined;
	if (fragment.length > MAX_LINK_CHARACTERS) throw tooLarge();
	// Mail and chat programs often take the sentence's last punctuation into the link.
	const [, version, payload] = /^(\d{1,4})\.([\w-]*)/.exec(fragment.slice(OPENING.length)) ?? [];
	if (Number(version) > VERSION) {
		throw new InputError(
			'This link was made by a newer Bias Biopsy. Reload the page or update Bias Biopsy, then open it again.'
		);
	}
	try {
		const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
		const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
		const packed = bytes.subarray(CHECK_BYTES);
		const check = sha256(packed).subarray(0, CHECK_BYTES);
		if (check.every((byte, i) => byte === bytes[i])) return JSON.parse(inflate(packed));
	} catch (error) {
		if (error instanceof InputError) throw error;
	}
	throw new InputError(
		'This link is incomplete or damaged. Mail and chat programs can cut long links: copy all of it, or ask for the file.'
	);
}

function inflate(packed: Uint8Array): string {
	const output = new Uint8Array(MAX_UNPACKED_BYTES);
	let size = 0;
	const stream = new Inflate((chunk) => {
		if (size + chunk.length > output.length) throw tooLarge();
		output.set(chunk, size);
		size += chunk.length;
	});
	for (let at = 0; at < packed.length; at += STEP_BYTES)
		stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
	return strFromU8(output.subarray(0, size));
}

function tooLarge(): InputError {
	return new InputError(
		'This link holds more than any link that Bias Biopsy makes. Ask for the file instead.'
	);
}
