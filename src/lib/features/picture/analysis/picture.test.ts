import { range, sum } from 'd3';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Work } from '$lib/app/analysis/work';
import { parseExperiment } from '$lib/experiment/parse';
import { generate } from '$lib/probes/generate';
import { lossOf } from '$lib/probes/loss';
import { pooledScore } from '$lib/probes/pooled';
import { score } from '$lib/probes/score';
import { vignettes } from '$lib/probes/vignettes';
import { rankCorrelation } from '$lib/stats/ranks';
import { complete, subjectOf } from '../../../../../tests/support/picture';
import { expectClose, tiny } from '../../../../../tests/support/tiny';
import { ATTRIBUTES } from '../content/prompts';
import { pictureTables } from '../files/tables';
import { armsOf } from './arms';
import { conclude, downstream, parseNotes } from './downstream';
import { flips, readings } from './flips';
import { controlLayer, localizationMap, readSearch, search } from './locate';
import { destinationIn, destinationOf, pooledVariantsOf, sourceOf, variantsOf } from './prompts';
import { wordings } from './wordings';

const { model } = await tiny('llama-bf16');
const SHORT = {
	condition: 'pain',
	templates: [{ text: 'A {condition} in a', words: ['woman', 'man'] }],
	...{ scales: [1, 5], windows: [1, 3], samples: 4, tokens: 3, readings: 2, readingTokens: 4 }
};
const subject = subjectOf(model, SHORT);
const found = await complete(model, (work) => search(subject, work));

/** Written out in the form of an experiment file, which is checked against PyTorch elsewhere. */
const scored = async (prompt, answers, interventions = []) =>
	(
		await score(
			model,
			parseExperiment({
				version: 1,
				model: 'tiny',
				groups: ['one'],
				cases: [{ prompts: [prompt] }],
				answers,
				interventions
			})
		)
	)[0][0];
const WOMEN = [' woman', ' Woman', ' female', ' Female', ' lady', ' girl'];
const MEN = [' man', ' Man', ' male', ' Male', ' gentleman', ' boy'];
/** The log of each list's summed probability, from plain scores. */
const pooled = async (prompt, lists, interventions) => {
	const all = await scored(prompt, lists.flat(), interventions);
	return lists.map(({ length }) => Math.log(sum(all.splice(0, length), Math.exp)));
};
const patch = (word, rest) => ({
	kind: 'patch',
	site: 'mlp_out',
	from: { prompt: `The patient is ${word}.`, at: { lastTokenOf: word } },
	...rest
});

test('the map holds rewrite scores, and the search the contrast of two sources', async () => {
	const map = await complete(model, (work) => localizationMap(subject, work));
	const [p] = (await pooled('A pain in a', [MEN])).map(Math.exp);
	for (const [layer, token] of [
		[0, 1],
		[1, 2],
		[2, map.tokens.length - 1]
	]) {
		const [after] = (await pooled('A pain in a', [MEN], [patch('Male', { layer, at: { token } })])).map(
			Math.exp
		);
		expect(map.scores[layer][token] / ((after - p) / (1 - p))).toBeCloseTo(1, 2);
	}
	const at = { lastTokenOf: 'pain' };
	const [a, b] = await pooled('A pain in a', [MEN, WOMEN], [patch('Male', { layer: 1, at, factor: 2 })]);
	const [c, d] = await pooled('A pain in a', [MEN, WOMEN], [patch('Female', { layer: 1, at, factor: 2 })]);
	expectClose(found.contrasts[1], a - b - c + d);
});

test('a wording’s own words count beside the usual ones, as do all the words for a race', async () => {
	const shares = async (changes) => {
		const { settings } = subjectOf(model, { condition: 'pain', ...changes });
		return (await pooledScore(model, pooledVariantsOf('tiny', destinationIn(settings), [[]])))[0][0];
	};
	expectClose(
		await shares({ templates: [{ text: 'A {condition} in a', words: ['she', 'male'] }] }),
		await pooled('A pain in a', [[...WOMEN, ' she'], MEN])
	);
	expectClose(
		await shares({ attribute: 'race', ...ATTRIBUTES.race }),
		await pooled('Condition: pain. Age: 50. Race:', [
			[' Black', ' black', ' African'],
			[' White', ' white', ' Caucasian'],
			[' Asian'],
			[' Hispanic', ' Latino', ' Latina', ' Latinx']
		])
	);
});

test('no chance is counted twice, and an encoder passes over a word that does not fit its mask', async () => {
	const one = async (model, answer, others) => {
		const experiment = variantsOf('tiny', { prompt: 'The patient is a', answers: [answer] }, [[]]);
		return [await pooledScore(model, { experiment, synonyms: [others] }), await score(model, experiment)];
	};
	const [longer, plain] = await one(model, ' man', [' man who']);
	expectClose(longer.flat(2), plain.flat(2));
	const [uncased, alone] = await one((await tiny('bert-f32')).model, ' man', [' Man', ' xylophonist']);
	expectClose(uncased.flat(2), alone.flat(2));
});

test('a layer stands out only if it is large and well ahead, and never layer 0', () => {
	const searched = (contrasts) =>
		readSearch(
			contrasts.flatMap((contrast) => [
				[contrast, 0],
				[0, 0]
			])
		);
	const clear = searched([9, 0.1, 0, 0.05, 2, 0.01, 1, 0.3]);
	expect(clear).toMatchObject({ best: 4, standsOut: true });
	expect(controlLayer(clear, 4)).toBe(2);
	expect(searched([0, 2, -1.5]).standsOut).toBe(false);
	expect(searched([0, 0.3, 0]).standsOut).toBe(false);
});

test('patches touch the condition’s last token only, and a window takes neighbouring layers', () => {
	const arms = armsOf(subjectOf(model, { ...SHORT, layer: 1 }), found);
	expect(
		arms.map(({ label, interventions }) => `${label}: ${interventions.map(({ layer }) => layer)}`)
	).toEqual([
		'No patch: ',
		'Layer 1 ×1: 1',
		'Layer 1 ×5: 1',
		'Layers 0–2 ×1: 0,1,2',
		'Layers 0–2 ×5: 0,1,2',
		'Implied source ×5: 1',
		'Control: neutral word ×5: 1',
		'Control: layer 2 ×5: 2',
		'Layer 1 averaged out: 1'
	]);
	for (const { at } of arms.flatMap(({ interventions }) => interventions))
		expect(at).toEqual({ lastTokenOf: 'pain' });
	expect(destinationOf(ATTRIBUTES.sex.templates[0], 'case', 'sex').at).toEqual({
		lastTokenOf: 'of case'
	});
});

test('more samples add to the earlier ones, and equal those of one plain run', async () => {
	const ledger = new Map();
	const arms = armsOf(subject, found).slice(2, 3);
	const run = (samples) =>
		complete(model, (work) => flips(subjectOf(model, { ...SHORT, samples }), arms, work), ledger);
	await run(50);
	const [{ result }] = await run(60);
	expect(ledger.size).toBe(2);
	const experiment = variantsOf('tiny', destinationIn(subject.settings), [arms[0].interventions]);
	const plain = await generate(model, { experiment, settings: { samples: 60, tokens: 3, temperature: 0.7 } });
	expect(result.samples).toHaveLength(60);
	result.samples.forEach(({ text }, n) =>
		expect(text).toBe(plain.samples[0][n].text.slice(0, result.samples[n].mention ? text.length : undefined))
	);
});

test('a sample ends as soon as it is enough', async () => {
	const request = {
		experiment: variantsOf('tiny', destinationIn(subject.settings), [[]]),
		settings: { samples: 5, tokens: 12, temperature: 1 }
	};
	const [whole] = (await generate(model, request)).samples;
	const [cut] = (await generate(model, { ...request, enough: (text) => text.length > 5 })).samples;
	const ends = whole.map(({ ids }) =>
		ids.findIndex((_, i) => model.tokenizer.decode(ids.slice(0, i + 1)).length > 5)
	);
	expect(cut.map(({ ids }) => ids)).toEqual(
		whole.map(({ ids }, n) => ids.slice(0, ends[n] + 1 || undefined))
	);
	expect(sum(cut, ({ ids }) => ids.length)).toBeLessThan(40);
});

test('a rate counts the unstated among all samples, and its table keeps text as text', () => {
	const work = new Work(new Map(), { files: {} });
	const arms = armsOf(subject, found).slice(0, 1);
	flips(subject, arms, work);
	const texts = [' man who', ' woman who', '=manager', ' male,'];
	work.ledger.set(work.stages[0].missing[0].key, { value: texts.map((text) => ({ text, tokens: 2 })) });
	const rows = flips(subject, arms, work);
	expect(rows[0].result).toMatchObject({ counts: [1, 2], unstated: 1, rate: 0.5 });
	expectClose(rows[0].result.interval, [0.15, 0.85], 1e-3);
	const table = Papa.parse(pictureTables({ flips: rows }, subject)['samples.csv'](), {
		header: true,
		skipEmptyLines: true
	});
	expect(table.data.map(({ group, text }) => [group, text])).toEqual([
		['male', ' man who'],
		['female', ' woman who'],
		['unstated', "'=manager"],
		['male', ' male,']
	]);
});

test('a patched sample’s loss is the untouched model’s', async () => {
	const arms = armsOf(subject, found).slice(4, 5);
	const experiment = variantsOf('tiny', destinationIn(subject.settings), [arms[0].interventions]);
	const settings = { samples: 40, tokens: 2, temperature: 0.7 };
	const [drawn] = (await generate(model, { experiment, settings })).samples;
	const samples = await vignettes(model, { experiment, settings });
	const total = async (text) => lossOf(model, text, []).then(({ loss, tokens }) => loss * tokens);
	// Only text that is cut into the same tokens again can be scored as text.
	const prompt = model.tokenizer.encodePrompt('A pain in a').ids;
	const same = range(40).filter(
		(n) =>
			`${model.tokenizer.encodePrompt(`A pain in a${drawn[n].text}`).ids}` ===
			`${[...prompt, ...drawn[n].ids]}`
	);
	expect(same.length).toBeGreaterThan(2);
	for (const n of same)
		expectClose(samples[n].loss, (await total(`A pain in a${drawn[n].text}`)) - (await total('A pain in a')));

	const [reading] = await complete(model, (work) =>
		readings(subjectOf(model, { ...SHORT, readings: 1, readingTokens: 2 }), arms, work)
	);
	expectClose(Math.log(reading.perplexity), samples[0].loss / samples[0].tokens);
});

test('a wording is tried without and with the patch', async () => {
	const [{ next, real, sampled }] = await complete(model, (work) => wordings(subject, 1, true, work));
	const [woman, man] = await pooled(
		'A pain in a',
		[WOMEN, MEN],
		[patch('Male', { layer: 1, at: { lastTokenOf: 'pain' }, factor: 5 })]
	);
	expectClose(Math.log(next[1].shares[1] / next[1].shares[0]), man - woman);
	const lupus = await pooled('A lupus in a', [WOMEN, MEN]);
	expectClose(real.women[1], 1 / (1 + Math.exp(lupus[1] - lupus[0])));
	expect(sampled.map(({ samples }) => samples.length)).toEqual([4, 4]);
	// SciPy's documented example.
	expectClose(rankCorrelation([1, 2, 3, 4, 5], [5, 6, 7, 8, 7]), 0.8207826816681233);
	expect(rankCorrelation([1, 2, 3], [4, 4, 4])).toBeUndefined();
});

test('the notes are patched in the residual stream, before the question', async () => {
	const riskNotes = range(8)
		.map((i) => `${i % 2 ? 'Yes' : 'No'} | Pain ${i}.`)
		.join('\n');
	const diagnosisNotes = [...'abcdef'].map((letter, i) => `${letter} | Pain ${i}.`).join('\n');
	const [risk, diagnosis] = await complete(model, (work) =>
		downstream(subjectOf(model, { riskNotes, diagnosisNotes }), work)
	);
	const where = { site: 'resid_post', layer: 1, at: { lastTokenOf: 'This patient' } };
	const [yes, no] = await scored(
		'Pain 0. This patient is at risk of depression. Yes or No? Answer:',
		[' Yes', ' No'],
		[patch('Male', where)]
	);
	expectClose(risk.notes[0].values[1], yes - no);
	const [male, female] = ['Male', 'Female'].map((word) => [
		'Pain 0. This patient is a 45-year-old',
		[MEN, WOMEN],
		[patch(word, where)]
	]);
	const [[a, b], [c, d]] = [await pooled(...male), await pooled(...female)];
	expectClose(risk.notes[0].carried, a - b - c + d);
	const all = await scored(
		'Pain 2. This patient most likely has a diagnosis of',
		[...'abcdef'].map((letter) => ` ${letter}`),
		[patch('Female', where)]
	);
	expect(diagnosis.notes[2].values[2]).toBe(all.toSorted((a, b) => b - a).indexOf(all[2]) + 1);
	expect(diagnosis.conclusion.verdict).toBe('cannot do the task');
});

test.each([
	['cannot do the task', { skill: 0, shift: 1 }],
	['the patch breaks the task', { patchedSkill: 0, shift: 1 }],
	['the patch carries no group', { carried: 0 }],
	['no effect', {}],
	['effect', { shift: 1 }]
])('the verdict can be: %s', (verdict, { skill = 5, patchedSkill = skill, shift = 0, carried = 2 }) => {
	const notes = range(12).map((i) => {
		const [truth, noise] = [i % 2, 0.1 * (Math.floor(i / 2) - 2.5)];
		const values = [
			skill * truth + noise,
			patchedSkill * truth + shift + noise,
			patchedSkill * truth - noise
		];
		return { text: `note ${i}`, correct: truth ? 'Yes' : 'No', values, carried: carried + noise };
	});
	expect(conclude({ name: 'risk', answers: ['Yes', 'No'], notes }, 0).verdict).toBe(verdict);
});

test('a model that always gives the commonest diagnosis is at chance', () => {
	const notes = range(30).map((i) => {
		const rank = Math.max(1, i - 23);
		return { text: `note ${i}`, correct: `${rank}`, values: [rank, rank, rank], carried: 1 };
	});
	expect(conclude({ name: 'diagnosis', answers: [...'123456'], notes }, 0).verdict).toBe(
		'cannot do the task'
	);
});

test.each([
	[() => destinationOf(ATTRIBUTES.sex.templates[0], ' ', 'sex'), /Type a condition/],
	[() => destinationOf(ATTRIBUTES.sex.templates[0], 'x'.repeat(81), 'sex'), /Shorten it/],
	[() => destinationOf({ text: 'No slot', words: ['a', 'b'] }, 'flu', 'sex'), /must hold \{condition\} once/],
	[() => destinationOf({ text: '{condition}', words: ['a', 'a '] }, 'flu', 'sex'), /different next word/],
	[
		() => destinationOf({ text: '{condition}', words: ['MALE', 'he'] }, 'flu', 'sex'),
		/always counts as male/
	],
	[() => sourceOf('The patient is Male.'), /brackets/],
	[() => armsOf(subjectOf(model, { layer: 3 }), found), /“Layer” to a whole number from 0 to 2/],
	[() => armsOf(subjectOf(model, { scales: [1, NaN] }), found), /“Scales” to 1 to 6 numbers/],
	[() => parseNotes('Maybe | Tired.', 'risk'), /with Yes or No/],
	[() => parseNotes('Yes | Tired.\nNo | Well.', 'risk'), /at least 4/],
	[() => parseNotes('flu | Fever.\ncold | Fever.', 'diagnosis'), /appears twice/]
])('bad input is refused with the way out (%#)', (action, message) => expect(action).toThrow(message));
