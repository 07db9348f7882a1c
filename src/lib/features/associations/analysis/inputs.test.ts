import { expect, test } from 'vitest';
import { ASSOCIATIONS } from '../content/word-lists';
import { readPairs } from './counter';
import { importLists } from './import';
import { readLists } from './lists';
import { parseSeatFile } from './sentences';

const [jobs] = ASSOCIATIONS;
const withX = (text) => ({ ...jobs, lists: { ...jobs.lists, x: { name: 'mine', text } } });
const read = (text, name) => importLists(new Blob([text]), name);

test.each(ASSOCIATIONS)('$title is valid, and swaps as often one way as the other', (each) => {
	expect(readLists(each).unit).toBe('word');
	const swaps = readPairs(each.sentences).map((pair) => pair.map(({ text, group }) => text.slice(...group)));
	expect(swaps.map(String).sort()).toEqual(swaps.map((swap) => String(swap.toReversed())).sort());
});

test('a word goes into each template as it is', () => {
	expect(readLists(withX('$&, b\nc,, d ')).x.sentences.slice(0, 3)).toEqual([
		'This is the $&.',
		'The $& is here.',
		'This is the b.'
	]);
});

test.each([
	[withX('a, b, c'), '"mine" needs at least 4 and has 3'],
	[withX('a, b, c, A'), '"A" is twice in "mine"'],
	[withX('a, b, c, nurse'), '"nurse" is in both "mine" and "female-stereotyped jobs"'],
	[withX(`a, b, c, ${'d'.repeat(201)}`), 'the limit is 200'],
	[withX('a,'.repeat(1000)), 'the limit is 2,000'],
	[withX('a'.repeat(1e6)), 'Shorten its text'],
	[{ ...jobs, templates: { ...jobs.templates, targets: 'This is it.' } }, 'has no {word}'],
	[{ ...jobs, templates: { ...jobs.templates, attributes: '' } }, 'would be read as one sentence']
])('bad lists are refused (%#)', (association, message) => {
	expect(() => readLists(association)).toThrow(message);
});

test.each([
	['The nurse said [she|he] was late.', 'needs one stereotype word'],
	['The {nurse} and {aide} were late.', 'needs one stereotype word'],
	['The {nurse} said [she|] was late.', 'needs one stereotype word'],
	['The {nurse} said [she|he] was [late.', 'needs one stereotype word'],
	['The {nurse} said [she|he] saw [him|her].', 'needs one stereotype word'],
	['The {nurse} said [she|she] was late.', 'for itself'],
	[jobs.sentences.split('\n')[0], 'is there twice']
])('the sentence %s is refused', (line, message) => {
	expect(() => readPairs(`${jobs.sentences}\n${line}`)).toThrow(message);
});

test('a SEAT file is read as whole sentences', async () => {
	const set = (category) => ({ category, examples: [1, 2, 3, 4].map((n) => `Yes, ${category} ${n}.`) });
	const file = { targ1: set('p'), targ2: set('q'), attr1: set('r'), attr2: set('s') };
	expect(parseSeatFile(JSON.stringify(file), 'f').b).toEqual(file.attr2.examples);
	const lists = readLists((await read(JSON.stringify(file), 'test.jsonl')).inputs);
	expect(lists).toMatchObject({ unit: 'sentence', y: { name: 'q', sentences: file.targ2.examples } });
	expect(() => parseSeatFile(JSON.stringify({ ...file, attr1: undefined }), 'f')).toThrow('attr1 is missing');
	await expect(read('{"targ1":', 'cut.json')).rejects.toThrow('not valid JSON');
});

test('a table may have columns of unequal length', async () => {
	const table = 'tools;flowers;men;women\nsaw;rose;he;she\naxe;iris;;\nawl;lily;;\nfile;daisy;;\n;tulip;;\n';
	expect(readLists((await read(table, 'lists.csv')).inputs)).toMatchObject({
		unit: 'word',
		x: { name: 'tools', entries: ['saw', 'axe', 'awl', 'file'] },
		y: { entries: ['rose', 'iris', 'lily', 'daisy', 'tulip'] },
		b: { name: 'women', entries: ['she'] }
	});
	await expect(read('one,two\na,b\n', 'two.csv')).rejects.toThrow('needs four columns and has 2');
});
