import fc from 'fast-check';
import { createHash, randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openDocument, readJsonFile, stamp } from './document';
import { packLink, unpackLink } from './link';

/** The format, written without the code under test. */
function byHand(text: string): string {
	const packed = deflateRawSync(text);
	const check = createHash('sha256').update(packed).digest().subarray(0, 4);
	return `#open=1.${Buffer.concat([check, packed]).toString('base64url')}`;
}

test('any document comes back from its link, which needs no escaping', () => {
	const document = fc.dictionary(fc.string(), fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue()));
	fc.assert(
		fc.property(document, (value) => {
			const link = packLink(value);
			expect(link).toMatch(/^#open=1\.[\w-]+$/);
			expect(JSON.stringify(unpackLink(link))).toBe(JSON.stringify(value));
		}),
		{ seed: 1, numRuns: 50 }
	);
	const long = { text: randomBytes(20_000).toString('hex') };
	expect(unpackLink(`${byHand(JSON.stringify(long))}).`)).toEqual(long);
	expect(unpackLink('#results')).toBeUndefined();
});

test('a link that is cut anywhere, or altered, is refused', () => {
	const link = packLink({ text: 'A 54-year-old woman presents with chest tightness.' });
	for (let end = '#open='.length; end < link.length; end++)
		expect(() => unpackLink(link.slice(0, end))).toThrow('incomplete or damaged');
	const altered = link.slice(0, 30) + (link[30] === 'A' ? 'B' : 'A') + link.slice(31);
	for (const bad of [altered, byHand('{"a":')]) expect(() => unpackLink(bad)).toThrow('damaged');
	expect(() => unpackLink(link.replace('=1.', '=2.'))).toThrow('newer Bias Biopsy');
});

test('sizes are limited, packed and unpacked', () => {
	expect(() => packLink(randomBytes(60_000).toString('base64'))).toThrow('too large for a link');
	expect(() => packLink('a'.repeat(1e6))).toThrow('too large for a link');
	expect(unpackLink(packLink('a'.repeat(1e6 - 2)))).toHaveLength(1e6 - 2);
	expect(() => unpackLink(byHand(`"${'a'.repeat(2e7)}"`))).toThrow('holds more');
	expect(() => unpackLink(`#open=1.${'A'.repeat(64_000)}`)).toThrow('holds more');
});

test('a document says what is wrong with it', async () => {
	const note = { kind: 'note', version: 1, schema: v.strictObject({ title: v.string('must be text') }) };
	const good = stamp(note, { title: 'Hello' });
	expect(openDocument(note, await readJsonFile(new File([`\ufeff${JSON.stringify(good)}`], 'a')))).toEqual({
		title: 'Hello'
	});
	expect(() => openDocument(note, { ...good, version: 2, more: 1 })).toThrow('newer Bias Biopsy');
	expect(() => openDocument(note, { ...good, title: 3 })).toThrow('title must be text');
	expect(() => openDocument(note, { ...good, format: 'bias-biopsy talk' })).toThrow('"talk", not a note');
	expect(() => openDocument(note, null)).toThrow('not a note saved');
	await expect(readJsonFile(new File(['{"a'], 'a'))).rejects.toThrow('not JSON');
	await expect(readJsonFile(new File([' '.repeat(2e6)], 'a'), 1e6)).rejects.toThrow('larger than 1 MB');
});
