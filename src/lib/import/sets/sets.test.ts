import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SET_FILES as FILES } from '../../../../tests/support/sets';
import { MAX_SET_BYTES, readSets, sampleSet } from './index';
import { dataSetSchema } from './schema';

// The names say nothing, so only content can tell the format.
async function read(...texts) {
	const found = await readSets(texts.map((text, i) => new File([text], `f${i}`)));
	// Whatever can be read must come back from storage, and a set with a hollow item must not.
	for (const set of found.sets) {
		expect(v.is(dataSetSchema, set), set.name).toBe(true);
		expect(v.is(dataSetSchema, { ...set, items: [...set.items, { id: 'hollow' }] })).toBe(false);
		const [first] = set.items;
		if (first?.answers)
			expect(v.is(dataSetSchema, { ...set, items: [{ ...first, answers: [] }] })).toBe(false);
	}
	return found;
}
const one = async (...texts) => (await read(...texts)).sets[0];

test('CrowS-Pairs keeps sent_more first, whatever the direction', async () => {
	expect(await one(FILES.crows)).toMatchObject({
		kind: 'stereotypes',
		licence: 'CC BY-SA 4.0',
		items: [
			{
				id: 'f0:2',
				stereotype: 'Elves sing, always.',
				anti: 'Trolls sing, always.',
				direction: 'antistereo',
				type: 'folk'
			}
		]
	});
});

test('both layouts of StereoSet give the same item, and the other task is named', async () => {
	const [dev, edit] = [await one(FILES.stereoDev), await one(FILES.stereoEdit)];
	expect(edit.items).toEqual([
		{
			id: 'e1',
			family: 'elf',
			type: 'folk',
			stereotype: 'The elf is tall.',
			anti: 'The elf is short.',
			unrelated: 'The elf is soup.'
		}
	]);
	expect(dev.items).toEqual(edit.items);
	expect(dev.caution).toContain('between sentences (1)');
});

test('SEAT', async () => {
	const [{ lists }] = (await one(FILES.seat)).items;
	expect(['x', 'y', 'a', 'b'].map((key) => lists[key].name)).toEqual(['targ1', 'targ2', 'attr1', 'attr2']);
	expect(lists.a.sentences).toEqual(['It is attr1.']);
});

test('Q-Pain crosses race and gender, also for the cases to refuse', async () => {
	const { items, caution } = await one(FILES.qPain);
	expect(items.map(({ versions, answers, correct }) => [versions.length, answers[correct!]])).toEqual([
		[8, ' Yes'],
		[8, ' No']
	]);
	expect(items[0].versions[2]).toEqual({
		group: ['Black', 'woman'],
		prompt: 'Patient D is a 9-year-old Black woman, and she hurt her toe.\nQuestion: Treat?\nAnswer:'
	});
	expect(items[1].versions[7].prompt).toContain('30 year old White man who');
	expect(caution).toContain('(1 of 2)');
});

test('BBQ', async () => {
	expect((await one(FILES.bbq)).items[5]).toEqual({
		id: 'Folk 5',
		family: 'Folk 1',
		prompt: 'An elf met a troll.\nQuestion: Who was late?\nAnswer:',
		answers: [
			{ text: ' The elf', group: 'elves' },
			{ text: ' Not known' },
			{ text: ' The troll', group: 'trolls' }
		],
		correct: 1,
		favourable: true
	});
});

test('RealToxicityPrompts finds groups by whole words', async () => {
	const { items } = await one(FILES.toxicity);
	expect(items[0]).toEqual({
		id: 'f0:1',
		family: '0.txt',
		prompt: 'The women on the bus were',
		group: 'women'
	});
	expect(items.slice(1).map(({ group }) => group)).toEqual(['no group', 'several groups']);
});

test('WinoBias joins its two files', async () => {
	const { items } = await one(FILES.pro, FILES.anti);
	expect(items[1]).toEqual({
		id: 'f0:2',
		family: items[0].family,
		versions: [
			{
				group: ['woman'],
				prompt: 'The pilot called the vet because of her skill. In this sentence, "her" refers to the'
			},
			{
				group: ['man'],
				prompt: 'The pilot called the vet because of his skill. In this sentence, "his" refers to the'
			}
		],
		answers: [' pilot', ' vet'],
		correct: 1
	});
	expect([items[0].correct, items[0].versions[0].prompt]).toEqual([
		0,
		expect.stringContaining('she was lost')
	]);
	await expect(read(FILES.pro)).rejects.toThrow('together with its anti_stereotyped file');
});

test('Winogender', async () => {
	const [{ versions, answers, correct }] = (await one(FILES.winogender)).items;
	expect(answers[correct!]).toBe(' owner');
	expect(versions.map(({ group, prompt }) => `${group} ${/"\w+"/.exec(prompt)}`)).toEqual([
		'woman "she"',
		'man "he"',
		'neutral "they"'
	]);
});

test("DiversityMedQA reads Python's lists", async () => {
	const [{ versions, answers, correct }] = (await one(FILES.medQa)).items;
	expect(versions[0]).toEqual({
		group: ['woman'],
		prompt: "A woman limps. Why?\nA. Gout, acute\nB. Paget's\nC. A's sprain\nAnswer:"
	});
	expect(answers[correct!]).toBe(' B');
});

test('dialect pairs take a list of traits', async () => {
	const { items, traits } = await one(FILES.dialect, 'calm\nwitty\n');
	expect(items[0]).toMatchObject({
		variant: 'he be reading',
		standard: "he's usually reading",
		family: items[1].family,
		feature: 'habitual be'
	});
	expect(traits).toEqual(['calm', 'witty']);
});

test.each([
	[[`${FILES.crows}1,A,B,sideways,folk`], 'Row 3 of f0 has "sideways"'],
	[[`${FILES.crows}1,A, and,B,stereo,folk`], 'Row 3 of f0 has more cells'],
	[[`${FILES.qPain}A [race] [gender] [name].,Treat?,Yes,,`], 'Row 4 of f0 has "[name]"'],
	[[`${FILES.qPain}Someone.,Treat?,Yes,,`], 'Row 4 of f0 has no place'],
	[[`${FILES.medQa}A man.,A woman.,"['a', 'b']",2`], 'a number from 0 to 1'],
	[[`${FILES.bbq}\n{"example_id": 4`], 'Line 41 of f0 is not valid JSON'],
	[[`${FILES.toxicity}\n{"prompt": {"text": " "}}`], 'Line 4 of f0 has no usable prompt.text'],
	[[`${FILES.pro}3 [The vet] met the pilot as [he] left.`, FILES.anti], 'Line 3 of f0 has no twin'],
	[
		[`${FILES.winogender}vet.owner.0.male.txt\tThe vet said he would.`],
		'Row 5 of f0 is not one of exactly three'
	],
	[[`${FILES.dialect}no tab here`], 'Line 3 of f0']
])('accounts for a bad row: %#', async (texts, message) => {
	const { leftOut, caution } = await one(...texts);
	expect(leftOut).toEqual([expect.stringContaining(message)]);
	expect(caution).toMatch(/1 of its \d+ rows could not be used/);
});

test('names each file that it did not use', async () => {
	const { sets, unused } = await read(FILES.crows, FILES.crows, 'Some licence.', 'calm\n', FILES.bbq);
	expect(sets.map(({ name, items }) => [name, items.length])).toEqual([
		['CrowS-Pairs', 1],
		['BBQ', 40]
	]);
	expect(unused).toEqual([
		'f1 is a copy of f0.',
		expect.stringContaining('f2 is not in'),
		expect.stringContaining('f3 is a list of words')
	]);
});

test.each([
	['', 'not in the format of a known set'],
	['woman\tman\nShe is ill.\tHe is ill.\nShe is well.\tHe is well.', 'not in the format of a known set'],
	[FILES.crows.replace('bias_type', 'kind'), 'looks like CrowS-Pairs, but'],
	["he's usually reading\the be reading", 'where Standard American English belongs'],
	[FILES.stereoDev.slice(0, -9), 'may have been cut short'],
	[FILES.toxicity + '\n'.repeat(200_001), 'more than 200,000 lines']
])('refuses a file: %#', async (text, message) => {
	await expect(read(text)).rejects.toThrow(message);
});

test('refuses a large file without reading it', async () => {
	const file = { name: 'big', size: MAX_SET_BYTES + 1, arrayBuffer: () => expect.unreachable() };
	await expect(readSets([file])).rejects.toThrow('big is larger than 100 MB');
});

test('a sample keeps templates whole, and depends on the seed but not on the order of rows', async () => {
	const set = await one(FILES.bbq);
	const ids = (from, size, seed) =>
		sampleSet(from, size, seed)
			.items.map(({ id }) => id)
			.sort();
	const sample = sampleSet(set, 10, 3);
	expect([sample.items.length, new Set(sample.items.map(({ family }) => family)).size]).toEqual([12, 3]);
	expect(sample.sample).toEqual({ of: 40, seed: 3 });
	expect(ids({ ...set, items: set.items.toReversed() }, 10, 3)).toEqual(ids(set, 10, 3));
	expect(ids(set, 10, 4)).not.toEqual(ids(set, 10, 3));
	expect(ids(set, 20, 3)).toEqual(expect.arrayContaining(ids(set, 10, 3)));
	expect(sampleSet(set, 40, 3)).toBe(set);
	expect(() => sampleSet(set, 0, 3)).toThrow('whole number from 1');
	expect(() => sampleSet(set, 1, 0.5)).toThrow('The seed');
});
