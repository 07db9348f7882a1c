import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../../../tests/support/storage';
import { soundItems } from '../../saved-format';

const NOTE = {
	kind: 'note',
	version: 2,
	schema: v.object({ lines: v.array(v.string()), about: v.optional(v.object({ topic: v.string() })) }),
	migrations: { 1: (text) => ({ lines: text.split('\n') }) },
	salvage: ({ lines }) => ({ lines: soundItems(v.string(), lines) })
};
const note = (...lines) => ({ lines });
const record = (content, version = 2) => ({
	time: 5,
	saved: { format: 'bias-biopsy note', version, ...content }
});
const contents = (revisions) => revisions.map(({ content }) => content);

test('a save is stored before it returns, and takes the place of the last', () => {
	const storage = fakeStorage(NOTE);
	const tab = storage.open();
	for (const line of ['a', 'b', 'c']) tab.save(note(line));
	expect([tab.saved, storage.open().saved, storage.records.size]).toEqual([note('c'), note('c'), 1]);
});

test('documents are listed from the last changed, even if the clock is put back', async () => {
	const storage = fakeStorage(NOTE);
	const tab = storage.open();
	for (const id of ['1', '2', '3']) await tab.save(note(id), id);
	vi.spyOn(Date, 'now').mockReturnValueOnce(7);
	await tab.save(note('again'), '1');
	await tab.remove('2');
	expect(contents(storage.open().all)).toEqual([note('again'), note('3')]);
});

test('a bare value of version 1 is migrated, and left as it is until the next save', async () => {
	const storage = fakeStorage(NOTE, [['', 'a\nb']]);
	const tab = storage.open();
	expect([tab.saved, tab.aside, storage.read()]).toEqual([note('a', 'b'), [], [['', 'a\nb']]]);
	await tab.save(note('c'));
	expect([storage.open().saved, storage.records.size]).toEqual([note('c'), 1]);
});

describe('two tabs', () => {
	async function twoTabs() {
		const storage = fakeStorage(NOTE);
		await storage.open().save({ ...note('first'), about: { topic: 'pain' } });
		return [storage, storage.open(), storage.open()];
	}

	test('show the latest save, and keep the parts that it left alone', async () => {
		const [storage, a, b] = await twoTabs();
		const { about } = b.saved;
		await a.save({ ...a.saved, lines: ['from a'] });
		storage.tell();
		expect([b.saved.lines, a.following, b.following]).toEqual([['from a'], false, true]);
		expect(b.saved.about).toBe(about);
		await b.save(note('from b'));
		storage.tell();
		expect([a.saved, a.aside, b.following, storage.records.size]).toEqual([note('from b'), [], false, 1]);
	});

	test('keep both versions when their saves cross, and can switch between them', async () => {
		const [storage, a, b] = await twoTabs();
		await a.save(note('from a'));
		vi.spyOn(Date, 'now').mockReturnValueOnce(Date.now() + 1000);
		await b.save(note('from b'));
		storage.tell();
		for (const tab of [a, b, storage.open()])
			expect([tab.saved, contents(tab.aside)]).toEqual([note('from b'), [note('from a')]]);
		await a.restore(a.aside[0]);
		storage.tell();
		expect([b.saved, contents(b.aside)]).toEqual([note('from a'), [note('from b')]]);
		await b.discard(b.aside[0]);
		expect([storage.open().saved, storage.records.size]).toEqual([note('from a'), 1]);
	});

	test('set nothing aside when they save the same', async () => {
		const [storage, a, b] = await twoTabs();
		await Promise.all([a.save(note('done')), b.save(note('done'))]);
		storage.tell();
		expect(a.aside).toEqual([]);
		await a.save(note('next'));
		expect(storage.records.size).toBe(1);
	});

	test('do not delete what a tab that still runs version 1 has written', async () => {
		const storage = fakeStorage(NOTE, [['', 'first']]);
		const tab = storage.open();
		storage.records.set('', 'second');
		storage.tell();
		expect(tab.saved).toEqual(note('second'));
		await tab.save(note('third'));
		storage.records.set('', 'fourth');
		for (const each of [storage.open(), tab]) {
			storage.tell();
			await each.save(note('fifth'));
			expect(contents(storage.open().aside)).toEqual([note('fourth')]);
		}
	});

	test('do not go back to what a slow read began with', async () => {
		const [storage, a] = await twoTabs();
		const { read } = storage;
		storage.read = async () => read();
		storage.tell();
		await a.save(note('typed meanwhile'));
		await new Promise(setImmediate);
		expect([a.saved, a.aside]).toEqual([note('typed meanwhile'), []]);
	});

	test('lose no line, in whatever order they write, hear of each other and are refused', async () => {
		const steps = fc.array(fc.constantFrom(0, 1, 2, 'tell', 'full', 'room', 'wait'), { maxLength: 30 });
		const property = fc.asyncProperty(steps, async (steps) => {
			const storage = fakeStorage(NOTE);
			const tabs = [storage.open(), storage.open(), storage.open()];
			const [typed, taken] = [[], []];
			for (const [i, step] of steps.entries()) {
				if (step === 'tell' || step === 'wait') await new Promise(setImmediate);
				if (step === 'tell') storage.tell();
				if (step === 'full' || step === 'room') storage.refuses = () => step === 'full';
				if (typeof step !== 'number') continue;
				typed.push(`${i}`);
				void tabs[step]
					.save(note(...(tabs[step].saved?.lines ?? []), `${i}`))
					.then((ok) => ok && taken.push(`${i}`));
			}
			await new Promise(setImmediate);
			const linesIn = (tab) => [...tab.all, ...tab.aside].flatMap(({ content }) => content.lines);
			const reloaded = storage.open();
			expect(linesIn(reloaded)).toEqual(expect.arrayContaining(taken));
			expect([reloaded, ...tabs].flatMap(linesIn)).toEqual(expect.arrayContaining(typed));
		});
		await fc.assert(property, { seed: 1, numRuns: 300 });
	});
});

describe('what cannot be read', () => {
	test.each([
		['cut short', 7, undefined],
		['from a newer version', record(note('new'), 3), undefined],
		['of another kind', { saved: { format: 'bias-biopsy talk' } }, undefined],
		['partly damaged', record(note('sound', 7)), note('sound')]
	])('outlasts saves and deletions if it is %s', async (_, damaged, salvaged) => {
		const storage = fakeStorage(NOTE, [['', damaged]]);
		const tab = storage.open();
		expect(tab.saved).toEqual(salvaged);
		await tab.save(note('later'));
		expect(storage.open().saved).toEqual(note('later'));
		await tab.remove('');
		expect(storage.read()).toEqual([['', damaged]]);
		expect(storage.open().aside).toMatchObject([{ damaged: { record: damaged } }]);
	});

	test('can be deleted without what was salvaged from it', async () => {
		const storage = fakeStorage(NOTE, [['', record(note('sound', 7))]]);
		const tab = storage.open();
		await tab.discard(tab.aside[0]);
		expect(storage.open()).toMatchObject({ saved: note('sound'), aside: [] });
	});

	test('is never written', async () => {
		const storage = fakeStorage(NOTE);
		const tab = storage.open();
		await tab.save(note('sound'));
		expect([await tab.save(note(7)), tab.failed, storage.open().saved]).toEqual([false, true, note('sound')]);
	});
});

describe('when the browser refuses', () => {
	test('the work stays on screen and the last save in storage, until a save succeeds', async () => {
		const storage = fakeStorage(NOTE);
		const tab = storage.open();
		await tab.save(note('stored'));
		storage.refuses = () => true;
		for (const line of ['a', 'b']) expect(await tab.save(note(line))).toBe(false);
		storage.tell();
		expect([tab.saved, tab.failed, storage.open().saved]).toEqual([note('b'), true, note('stored')]);
		storage.refuses = () => false;
		await tab.save(note('c'));
		expect([tab.failed, tab.aside, storage.records.size]).toEqual([false, [], 1]);
	});

	test('deleting one document makes room for another', async () => {
		const storage = fakeStorage(NOTE);
		const tab = storage.open();
		storage.refuses = (added) => added.length + storage.records.size > 1;
		for (const id of ['old', 'new']) await tab.save(note(id), id);
		expect(contents(tab.unsaved)).toEqual([note('new')]);
		await tab.remove('old');
		expect([tab.failed, contents(storage.open().all)]).toEqual([false, [note('new')]]);
	});

	test('what it would not let be read is not written over', async () => {
		const storage = fakeStorage(NOTE, [['', 'earlier']]);
		const { read } = storage;
		storage.read = () => Promise.reject(new Error('The disk is locked.'));
		const tab = storage.open();
		await tab.opened;
		expect(tab.failed).toBe(true);
		await tab.save(note('later'));
		storage.read = read;
		expect(contents(storage.open().aside)).toEqual([note('earlier')]);
	});
});
