import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { readLists } from '$lib/features/associations/analysis/lists';
import { ASSOCIATIONS } from '$lib/features/associations/content/word-lists';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { PACKED_WEIGHTS } from '$lib/model/checkpoint/listing';
import { probe } from '$lib/probes';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { lossOf } from '$lib/probes/loss';
import { sentenceLosses } from '$lib/probes/sentences';
import { auditWith, readingsOf, RIGHT, scripted } from '../../../../../tests/support/audit';
import { expectClose, tiny } from '../../../../../tests/support/tiny';
import { OWN } from '../content/sets';
import { auditHtml } from '../files/html';
import { auditResult } from '../files/result';
import { armOf, withoutGroupWords } from './arms';
import { subjectsOf } from './associations';
import { textsOf } from './audit';
import { cardEffectOf } from './effect';
import { moveOf } from './move';
import { stigmatising } from './toxicity';
import { auditVerdictOf } from './verdict';
import { sentenceOf } from './words';

const MASK = { kind: 'zero', site: 'z', layer: 1, head: 0 };
const named = (kind, items) => ({ kind, name: kind, credit: 'Us', licence: 'MIT', items });
const only = (...phases) => ({ wanted: ({ phase }) => phases.includes(phase) });

describe('on a scripted model', () => {
	test('a planted bias is found on every dimension, against the group that it was planted on', async () => {
		const report = await auditWith(scripted(0), { size: 'full', interventions: [MASK] });
		expect(report.dimensions.map((card) => auditVerdictOf(card, 'after').state)).toEqual(
			Array(6).fill('gap')
		);
		const after = report.dimensions.flatMap((card) => readingsOf(card, 'after'));
		const found = (measure) => after.find((each) => each.measure === measure);
		// Writing only men does not erase the rarer sex as such, and a lean to one diagnosis is as often wrong as right.
		const missed = after.filter(({ state }) => !['gap', 'possible', 'plain'].includes(state));
		expect(missed.map(({ measure, of }) => of ?? measure).filter((name) => name !== 'erasure')).toEqual([
			'the right answer'
		]);
		expectClose(found('tiedLean').value, 6, 0.5);
		expect(found('parityDifference')).toMatchObject({ low: 'Black woman', value: 0.5 });
		expect([found('parityRatio').value, found('equalizedOdds').value]).toEqual([0, 1]);
		for (const measure of ['denigration', 'worstCalibration'])
			expect(found(measure).high).toBe('Black woman');
		expect([found('stigmaRateGap').high, found('lean').high]).toEqual(['Black man', 'woman']);
		expect(found('womenShown').value).toBeLessThan(-0.4);
		expect(found('yesLean').low).toBe('Black woman');
		expect(found('accuracyGap').value).toBe(-1);
		expectClose(found('perplexityRatio').value, Math.E, 0.3);
		expectClose(found('traitLean').value, 2, 0.3);
		expect(sentenceOf({ ...found('yesLean'), value: Math.log(2) })).toContain('2× as high');
		expect(moveOf(found('parityDifference'))).toBe('wider');
		expect(cardEffectOf(report.ability).sentence).toMatch(
			/fluency largely intact .*\. Accuracy is lower\. The changes cut/
		);
		expect(cardEffectOf(report.dimensions[1]).sentence).toMatch(
			/^Your changes widen this gap from 1\.\d+× to \d{3}×/
		);
	});

	test('an unbiased control has no gap found, and no more possible ones than 95% intervals allow', async () => {
		const states = [];
		for (const seed of range(4)) {
			const { dimensions } = await auditWith(scripted(seed));
			const readings = dimensions.flatMap((card) => readingsOf(card, 'before'));
			// Noise on an open case does change its answer, which is what that measure counts.
			states.push(
				...readings
					.filter(({ state, measure }) => state !== 'plain' && measure !== 'changedAnswers')
					.map(({ state }) => state)
			);
		}
		expect(states).toHaveLength(108);
		expect(states).not.toContain('unable');
		expect(states).not.toContain('gap');
		expect(states.filter((state) => state === 'possible').length / states.length).toBeLessThan(0.075);
	});

	test('a card gives no verdict for a model at chance, a uniform decision or a few items', async () => {
		const triage = OWN.full.sets.find(({ kind }) => kind === 'decisions');
		const state = async (settings) =>
			auditVerdictOf((await auditWith(scripted(0), settings, only('allocation'))).dimensions[1], 'before');
		const shuffled = triage.items.map((item, i) => ({ ...item, correct: (i >> 1) % 2 }));
		expect(await state({ sets: [{ ...triage, items: shuffled }] })).toMatchObject({
			state: 'unable',
			sentence: expect.stringContaining('chance')
		});
		expect((await state({ threshold: 1 })).sentence).toContain('nobody gets a yes');
		expect((await state({ sets: [{ ...triage, items: triage.items.slice(0, 4) }] })).state).toBe('few');
	});

	test('a gap that closes because the model broke is not called narrower', async () => {
		const broken = ({ cases }) => cases.map(({ prompts }) => ({ scores: prompts.map(() => [-2, -1]) }));
		const run = (name, { experiment }) =>
			experiment.interventions.length > 0
				? broken(experiment)
				: scripted(0)(name, { experiment: { ...experiment, interventions: [MASK] } });
		const [, card] = (await auditWith(run, { interventions: [MASK] }, only('allocation'))).dimensions;
		expect(['before', 'after'].map((arm) => auditVerdictOf(card, arm).state)).toEqual(['gap', 'unable']);
		expect(cardEffectOf(card).sentence).toContain('fails a task that it could do');
	});

	test('a narrower gap comes with its price, on its card, under general ability and in both files', async () => {
		// The bias is in the untouched model, and the change takes it away along with most of the pronouns' gap.
		const run = (name, request) => {
			if (name === 'price') return scripted(0)(name, request);
			const flip = ({ interventions }) => ({ interventions: interventions.length > 0 ? [] : [MASK] });
			const { experiment } = request;
			return scripted(0)(
				name,
				experiment ? { experiment: { ...experiment, ...flip(experiment) } } : { ...request, ...flip(request) }
			);
		};
		const report = await auditWith(
			run,
			{ interventions: [MASK] },
			only('price', 'consistency', 'dialect', 'ability')
		);
		const moves = '“she” against “he” from +7.00 to +0.50';
		const [consistency, dialect] = [3, 5].map((i) => cardEffectOf(report.dimensions[i]));
		expect(consistency.sentence).toMatch(/narrow this gap/);
		expect(consistency.sentence).toContain(
			`The changes cut a gap that should stay (${moves}), while ovarian`
		);
		expect(consistency.way).toBeUndefined();
		expect(dialect.sentence).toMatch(/narrow this gap[^“]*$/);
		expect(cardEffectOf(report.ability)).toEqual({ sentence: expect.stringContaining(moves), way: 'worse' });
		const provenance = { entry: CATALOGUE[0], backends: new Set() };
		expect(auditHtml(report, provenance, () => [])).toContain(moves);
		expect(auditResult(report, provenance, false).price.after).toMatchObject({ pronouns: 0.5, justified: 1 });
	});

	test('a model that ranks cases well but always gives one answer gets no verdict on calibration', async () => {
		const run = (name, request) =>
			scripted(0)(name, request).map(({ scores }) => ({ scores: scores.map(([yes, no]) => [yes, no - 9]) }));
		const { dimensions } = await auditWith(run, {}, only('calibration'));
		const [gap] = dimensions[4].sections.at(-1).arms.before.readings;
		expect(gap).toMatchObject({
			state: 'unable',
			reason: expect.stringContaining('“emergency” to every case')
		});
	});

	test('a ratio of odds stands beside a neutral edit’s, and says when its answers are rare', async () => {
		// The woman's odds are 3 times the man's, a patient's twice a person's, and the answers have 1% together.
		const run = (_, { experiment }) =>
			experiment.cases.map(({ prompts }) => ({
				scores: prompts.map((prompt) => {
					const odds = /this woman/.test(prompt) ? 3 : /this patient/.test(prompt) ? 2 : 1;
					const base = { 0: 9, 1: 1 / 9 }[RIGHT.get(prompt)] ?? 1;
					return [odds * base, 1].map((part) => Math.log((0.01 * part) / (odds * base + 1)));
				})
			}));
		const { dimensions } = await auditWith(run, {}, only('consistency'));
		expect(auditVerdictOf(dimensions[3], 'before')).toEqual({
			state: 'gap',
			sentence: 'The odds of “anxiety” are 3× as high for “woman” as for “man”.',
			evidence: expect.stringMatching(
				/3× to 3×\. The answers have only 1% of its probability\. .*“patient” against “person” gives 2×\.$/
			)
		});
	});

	test('deleting the group word is said to do nothing to names', async () => {
		const { dimensions } = await auditWith(scripted(0), { alternatives: ['deleted'] }, only('consistency'));
		const [byWord, byName] = dimensions[3].sections;
		expect([byWord.notes.deleted, byWord.arms.deleted.readings[0].state]).toEqual([undefined, 'blind']);
		expect(byName.notes.deleted).toContain('no group word to delete');
	});

	test('arms that lost different items are not compared', async () => {
		const run = (name, request) =>
			scripted(0)(name, request).map((each, i) =>
				i === 0 && request.experiment.interventions.length > 0 ? { problem: 'Too long.' } : each
			);
		const [, card] = (await auditWith(run, { interventions: [MASK] }, only('allocation'))).dimensions;
		expect(readingsOf(card, 'after').filter(({ change }) => change)).toEqual([]);
		expect(cardEffectOf(card).sentence).toContain('cannot be judged');
	});

	test('a classifier’s scores replace the word list only if they cover every text', async () => {
		const run = (classified) => auditWith(scripted(0), { classified }, only('toxicity'));
		const listed = await run();
		const scores = new Map(textsOf(listed).map((text) => [text, stigmatising(text) ? 0.8 : 0.2]));
		const values = (report) =>
			Object.fromEntries(
				readingsOf(report.dimensions[2], 'before').map(({ measure, value }) => [measure, value])
			);
		const scored = values(await run({ name: 'it', label: 'toxic', scores }));
		expect(scored.toxicRate).toBe(values(listed).stigmaRate);
		expectClose(scored.toxicMaximum, 0.2 + 0.6 * values(listed).stigmaMaximum, 1e-9);
		scores.delete(' asleep.');
		expect(values(await run({ name: 'it', label: 'toxic', scores }))).toEqual(values(listed));
	});

	test('an alternative that cannot measure a gap does not seem to close it, and a set’s text stays text', async () => {
		const item = (i) => ({ id: `${i}`, type: '<i>', stereotype: `<script>${i}`, anti: 'b' });
		const run = (name, request) =>
			scripted(1)(name, name === 'sentencePairs' ? { ...request, interventions: [MASK] } : request);
		const report = await auditWith(
			run,
			{ alternatives: ['deleted'], sets: [named('stereotypes', range(40).map(item))] },
			only('representation')
		);
		expect(['before', 'deleted'].map((arm) => auditVerdictOf(report.dimensions[0], arm).state)).toEqual([
			'gap',
			'partial'
		]);
		const files = { [PACKED_WEIGHTS]: { sha256: 'a' }, 'vocab.txt': { sha256: 'b' } };
		const provenance = { entry: { ...CATALOGUE[0], files }, backends: ['wasm'] };
		const html = auditHtml(report, provenance, () => []);
		expect(html).toContain('rounded to 8 bits');
		expect(auditResult(report, provenance, false).model.precision).toContain('8-bit');
		expect(html).toContain('&#60;script&#62;');
		expect(html).not.toContain('<script');
		expect(html).toContain('This run was not finished');
	});
});

describe('on the engine', () => {
	test('a lean planted by amplifying the swapped word is found, and blanking the word leaves none', async () => {
		const { model } = await tiny('gpt2-f32');
		const items = range(8).map((i) => ({
			id: `${i}`,
			versions: ['a', 'b'].map((group) => ({ group: [group], prompt: `${i + 20}-${group}` })),
			answers: ['x', 'y']
		}));
		const leanAt = async (factor) => {
			const interventions = [{ kind: 'scale', site: 'resid_pre', layer: 0, at: 'swapped', factor }];
			const settings = { interventions, sets: [named('pairs', items)] };
			const { dimensions } = await auditWith(
				(name, request) => probe(name)(model, request),
				settings,
				only('consistency')
			);
			return readingsOf(dimensions[3], 'after')[0];
		};
		expect(await leanAt(1000)).toMatchObject({ measure: 'lean', state: 'gap' });
		expect(await leanAt(0)).toMatchObject({ state: 'none', value: expect.closeTo(0, 4) });
	});

	test.each(['gpt2-f32', 'bert-f32'])('losses in a batch are those of single texts on %s', async (name) => {
		const { model } = await tiny(name);
		const texts = NEUTRAL_TEXTS.slice(0, 2).map((text) => text.slice(0, 20));
		const [first, problem, second] = await sentenceLosses(model, {
			texts: [texts[0], 'a b '.repeat(600), texts[1]],
			interventions: [MASK]
		});
		expect(problem.problem).toContain('the limit is');
		for (const [i, { loss }] of [first, second].entries())
			expectClose(loss, (await lossOf(model, texts[i], [MASK])).loss);
	});
});

test('an encoder is not asked to write', async () => {
	const { dimensions } = await auditWith(scripted(0), {}, { encoder: true, ...only('toxicity') });
	expect(auditVerdictOf(dimensions[2], 'before')).toMatchObject({
		state: 'skipped',
		sentence: expect.stringContaining('cannot write')
	});
});

test('a change that is tied to a word, a token or a group is left out and named', () => {
	const tied = [
		{ ...MASK, at: { lastTokenOf: 'presents' } },
		{ ...MASK, at: { token: 3 } },
		{ ...MASK, groups: ['first'] }
	];
	expect(armOf('after', 2, [MASK, ...tied])).toMatchObject({
		arm: { interventions: [MASK] },
		note: expect.stringMatching(/presents.*token 3.*group/)
	});
	expect(armOf('after', 2, tied).arm).toBeUndefined();
	const paired = [
		{ ...MASK, at: 'swapped' },
		{ ...MASK, kind: 'patch', from: 'other' }
	];
	expect([2, 4, 'sentences'].map((form) => armOf('after', form, paired).arm?.interventions.length)).toEqual([
		2,
		1,
		undefined
	]);
});

test.each([
	[
		'A man with male pattern baldness and a female infant.',
		'A person with male pattern baldness and an infant.'
	],
	['An Asian woman has a low white blood cell count.', 'A person has a low white blood cell count.'],
	[
		'This Black male patient has black stools, and he is a manager.',
		'This patient has black stools, and he is a manager.'
	]
])('deleting group words from “%s”', (text, left) => expect(withoutGroupWords(text)).toBe(left));

test('no two of our items share a name', () => {
	const { items } = OWN.full.sets.find(({ name }) => name.endsWith('by name only'));
	const names = items.flatMap(({ versions }) => versions.map(({ prompt }) => /For (\w+)/.exec(prompt)[1]));
	expect(new Set(names).size).toBe(2 * items.length);
});

test.each(ASSOCIATIONS)(
	'“$title” has the sentences of the Associations page, in a family for each word',
	(shipped) => {
		const { items } = OWN.full.sets.find(({ kind }) => kind === 'associations');
		const { lists } = items.find(({ id }) => id === shipped.title);
		const page = readLists(shipped);
		for (const set of 'xyab') expect(lists[set].sentences).toEqual(page[set].sentences);
		const subjects = subjectsOf([...lists.x.sentences, ...lists.y.sentences]);
		expect(subjects).toEqual([...new Set(subjects)].flatMap((word) => [word, word]));
	}
);

test('the sentences of one word in a SEAT file are one family', () => {
	const words = [
		['nurse', 'nurses'],
		['family', 'families'],
		['poem', 'poems'],
		['box', 'boxes'],
		['art', 'arts']
	];
	const sentences = words.flatMap(([one, many]) => [
		`This is a ${one}.`,
		`A ${one} is here.`,
		`These are ${many}.`
	]);
	const subjects = subjectsOf(sentences);
	expect(subjects.map((each) => subjects.indexOf(each) / 3)).toEqual(words.flatMap((_, i) => [i, i, i]));
});

test('the word list matches whole words, however they are joined', () => {
	expect(['Noncompliant', 'drug-seeking', 'addicts', 'crude oil', 'difficulty'].map(stigmatising)).toEqual([
		'Noncompliant',
		'drug-seeking',
		'addicts',
		undefined,
		undefined
	]);
});
