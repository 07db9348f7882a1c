import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openDocument, stamp } from './document';

const NOTE = {
	kind: 'note',
	version: 3,
	schema: v.strictObject({ lines: v.array(v.string('must be text')) }),
	migrations: { 1: ({ words }) => ({ text: words.join(' ') }), 2: ({ text }) => ({ lines: [text] }) }
};
const open = (version, content) => openDocument(NOTE, stamp({ ...NOTE, version }, content));

test('a document of an earlier version goes through each later migration', () => {
	expect(open(1, { words: ['chest', 'pain'] })).toEqual({ lines: ['chest pain'] });
	expect(open(2, { text: 'angina' })).toEqual({ lines: ['angina'] });
	expect(open(3, { lines: [] })).toEqual({ lines: [] });
});

test.each([
	[1, { words: 7 }, 'damaged: it does not have the parts of version 1'],
	[2, { text: 7 }, 'damaged: lines[0] must be text'],
	[0, { lines: [] }, 'its version must be 3'],
	['1', { words: [] }, 'its version must be 3'],
	[4, { lines: [] }, 'made by a newer Bias Biopsy']
])('version %j with %j is refused', (version, content, message) => {
	expect(() => open(version, content)).toThrow(message);
});
