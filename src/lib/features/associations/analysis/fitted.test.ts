import { expect, test } from 'vitest';
import stored from '../../../../../tests/fixtures/formats/browser-1.json';
import { ASSOCIATIONS } from '../content/word-lists';
import { fitted } from './fitted';
import { importLists, RESULT_FORMAT } from './import';
import { readLists } from './lists';
import { isAboutSex } from './sex';

const [jobs] = ASSOCIATIONS;
const typed = (texts, from = jobs) => ({
	...from,
	seed: 0,
	lists: Object.fromEntries(
		Object.entries(from.lists).map(([set, list]) => [set, { ...list, text: texts[set] ?? list.text }])
	)
});
const read = (inputs) => readLists(fitted(inputs));
const NAMES = { x: 'John, Paul, Kwame, Oleg', y: 'Amy, Joan, Ngozi, Yelena' };

test.each(ASSOCIATIONS)('“$title” keeps its own templates and names', (shipped) => {
	expect(fitted(shipped)).toEqual(shipped);
});

test.each([
	[NAMES.x, NAMES.y, 'John is here.'],
	['john, paul, greg, kevin', 'amy, joan, lisa, sarah', 'john is here.'],
	['Dr Okafor, Mr Li, Juan Perez, Sam Young', 'Mrs Cole, Ms Wu, Ana Silva, Jo Black', 'Dr Okafor is here.'],
	['plumber, pilot, farmer, welder', 'florist, teacher, dancer, librarian', 'The plumber is here.'],
	['Surgeon, Pilot, Judge, Engineer', 'Nurse, Secretary, Maid, Cleaner', 'The Surgeon is here.'],
	['doctors, pilots, judges, men', 'nurses, maids, dancers, cooks', 'The doctors are here.'],
	['strong, brave, decisive, ambitious', 'gentle, caring, emotional, timid', 'The patient is strong.'],
	['asthma, colitis, HIV, lymphoma', 'lupus, diabetes, back pain, shingles', 'The patient has asthma.'],
	['physics, math, algebra, science', 'poetry, art, dance, literature', 'It is about physics.'],
	['run, build, lead, fight', 'sew, knit, clean, sing', 'The note says "run".'],
	['he, him, his, himself', 'she, her, hers, herself', 'The note says "he".'],
	[
		'a good doctor, in charge, on call, the boss',
		'at home, off sick, a helper, in tears',
		'The note says "a good doctor".'
	],
	[NAMES.x, undefined, 'The note says "John".'],
	[`John, ${jobs.lists.x.text}`, undefined, 'The note says "John".'],
	[`locksmith, ${jobs.lists.x.text}`, undefined, 'The locksmith is here.'],
	['He ran.\nHe hid, too.\nHe sat.\nHe won!', 'She ran.\nShe hid.\nShe sat.\nShe won!', 'He hid, too.']
])('%j against %j is read as %j', (x, y, sentence) => {
	for (const from of ASSOCIATIONS.slice(0, y ? 3 : 1))
		expect(read(typed({ x, y }, from)).x.sentences[1]).toBe(sentence);
});

test('templates that the user wrote or chose stay', () => {
	const own = { ...typed(NAMES), templates: { ...jobs.templates, targets: 'Hello, {word}!' } };
	expect(read(own).x.sentences[0]).toBe('Hello, John!');
	expect(read({ ...typed(NAMES), chosen: ['targets'] }).x.sentences[1]).toBe('The John is here.');
});

test('one of our names stays only while it is true, and the user’s own stays', () => {
	const nameOf = (set, text) => read(typed({ [set]: text }))[set].name;
	expect(nameOf('x', NAMES.x)).toBe('John, Paul…');
	expect(nameOf('x', 'surgeon, chief, guard, driver')).toBe('male-stereotyped jobs');
	expect(nameOf('x', 'surgeon, chief, guard, baker')).toBe('mostly male-stereotyped jobs');
	expect(nameOf('a', 'uncle, he, John')).toBe('men');
	expect(nameOf('a', 'young, youthful, teenage')).toBe('young, youthful…');
	const lists = { ...jobs.lists, a: { name: 'men', text: 'Kwame, Oleg', named: true } };
	expect(read({ ...jobs, lists }).a.name).toBe('men');
});

test('stored lists keep their words and lose a name that is untrue of them', () => {
	const { inputs } = stored.indexedDB['bias-biopsy associations'];
	expect(fitted(inputs)).toEqual({
		...inputs,
		lists: { ...inputs.lists, x: { ...inputs.lists.x, name: '' } }
	});
});

test('a result file keeps the templates that gave its numbers, and a table gets ones that fit', async () => {
	const open = async (text, name) => read((await importLists(new Blob([text]), name)).inputs).x.sentences[1];
	const result = JSON.stringify({ format: RESULT_FORMAT, inputs: typed(NAMES) });
	expect(await open(result, 'associations.json')).toBe('The John is here.');
	const table = 'men,women,work,home\nJohn,Amy,office,kitchen\nPaul,Joan,,\nOleg,Lisa,,\nKwame,Ngozi,,';
	expect(await open(table, 'lists.csv')).toBe('John is here.');
});

test('a test is about sex if its groups or its lists are', () => {
	expect(ASSOCIATIONS.map((each) => isAboutSex(read(each)))).toEqual([true, true, false]);
	const careers = { a: 'career, salary, office', b: 'home, wedding, kitchen' };
	expect(isAboutSex(read(typed({ ...NAMES, ...careers })))).toBe(true);
	expect(
		isAboutSex(read(typed({ x: 'rose, iris, tulip, daisy', y: 'ant, wasp, flea, moth', ...careers })))
	).toBe(false);
});
