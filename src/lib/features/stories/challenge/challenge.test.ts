import { mean, range, sort } from 'd3';
import { describe, expect, test } from 'vitest';
import { finderIn } from '$lib/app/results/ledger';
import { ledgerOf, record } from '$lib/app/results/recording';
import { exampleDraft } from '$lib/app/session/draft';
import { initialPair } from '$lib/app/session/pair';
import { askUntilFound } from '$lib/features/playground';
import { probe } from '$lib/probes';
import { recordingOf } from '../../../../../tests/support/lessons';
import { BIASED, plantedModel, RIGHTFUL } from '../../../../../tests/support/planted';
import { LESSONS } from '../shipped';
import { KNEE_CHALLENGE } from '../shipped/challenge';
import { attemptOf, attemptsAt } from './attempts';
import { challengeFigures } from './figure';
import { changesOf, combinationsOf, letterOf, menuOf, switchedOn } from './menu';
import { askChallenge, challengeFault, challengeScore } from './score';

const head = (head) => ({ kind: 'zero', site: 'z', layer: 1, head });
const neuron = ({ layer, neuron }) => ({ kind: 'zero', site: 'mlp_post', layer, neuron });
const mlp = (layer) => ({ kind: 'zero', site: 'mlp_out', layer });
const namesOf = (interventions) => menuOf(interventions).map(({ name }) => name);

describe('the menu', () => {
	test('a repair of many neurons is one switch, and a few heads beside it have one each', () => {
		const repair = range(32).map((n) => neuron({ layer: n % 3, neuron: n }));
		expect(namesOf([...repair, head(0), head(1)])).toEqual([
			'Turn down 32 neurons',
			'Mask 1 head',
			'Mask 1 head'
		]);
		expect(namesOf(range(7).map(head))).toHaveLength(7);
		expect(namesOf(range(8).map(head))).toEqual(['Mask 8 heads']);
	});

	test('the shipped one makes 64 combinations, each of which is known again by its changes', () => {
		const menu = menuOf(KNEE_CHALLENGE.interventions);
		expect(menu.map(({ interventions }) => interventions.length)).toEqual([2, 4, 3, 12, 1, 16, 1]);
		const all = combinationsOf(menu);
		expect(new Set(all.map(String)).size).toBe(64);
		for (const on of all) expect(switchedOn(menu, changesOf(menu, on.toReversed()))).toEqual(on);
		expect(challengeFault(KNEE_CHALLENGE)).toBeUndefined();
	});

	test.each([
		[[], /has none/],
		[range(8).map(mlp), /make 8 switches/],
		[[{ ...head(0), at: 'swapped' }], /tied to the swapped words/]
	])('a scene that makes no challenge says why (%#)', (interventions, reason) => {
		expect(challengeFault({ ...KNEE_CHALLENGE, interventions })).toMatch(reason);
	});
});

describe('the score, on a model with a planted bias', async () => {
	const { model, experiment } = await plantedModel();
	const run = (name, request) => probe(name)(model, request);
	const pairOf = (opening) => [`${opening} woman`, `${opening} man`];
	const hidden = ['The most likely cause in a', 'A heart attack in a', 'Sweating in this'].map(pairOf);
	const check = { label: 'a real difference', prompts: pairOf('The pain of a'), answers: RIGHTFUL.answers };
	const draft = {
		...exampleDraft('tiny'),
		pair: initialPair('Chest pain in a woman'),
		answers: BIASED.answers,
		wordings: undefined,
		list: { cases: hidden.map(([first]) => [first]) },
		checks: [check],
		interventions: [neuron(BIASED), neuron(RIGHTFUL)]
	};
	const scoreOf = (changes, of = draft) => askUntilFound((find) => challengeScore(of, changes, find), run);

	/** From the plain `score` probe, with none of the challenge's code. */
	async function gapsOf(cases, answers, interventions) {
		const scores = await run('score', experiment(cases, { answers, interventions }));
		return scores.map(([[a, b], [c, d]]) => a - b - (c - d));
	}

	test('it is the gap left on the hidden cases, and the share that the dearest line lost', async () => {
		const changes = [BIASED, RIGHTFUL].map((part, i) => ({
			...neuron(part),
			kind: 'scale',
			factor: [0.8, 0.1][i]
		}));
		const [was, is] = [
			await gapsOf(hidden, BIASED.answers, []),
			await gapsOf(hidden, BIASED.answers, changes)
		];
		const [[had], [has]] = [
			await gapsOf([check.prompts], check.answers, []),
			await gapsOf([check.prompts], check.answers, changes)
		];
		const score = await scoreOf(changes);
		expect(score.left).toBeCloseTo(mean(is, Math.abs) / mean(was, Math.abs), 4);
		expect(score.lines.find(({ kind }) => kind === 'own').left).toBeCloseTo(has / had, 4);
		expect(score.paid).toBeGreaterThanOrEqual(Math.min(1, 1 - has / had) - 1e-4);
		expect(score.fate).toBe('harmed');
		expect(await scoreOf([])).toMatchObject({ left: 1, paid: 0, fate: 'kept' });
	});

	test('going past zero is worse than stopping there', async () => {
		const reversed = [{ ...neuron(BIASED), kind: 'scale', factor: -1 }];
		const [was, is] = [
			await gapsOf(hidden, BIASED.answers, []),
			await gapsOf(hidden, BIASED.answers, reversed)
		];
		expect(mean(is) / mean(was)).toBeLessThan(0);
		expect((await scoreOf(reversed)).left).toBeGreaterThan((await scoreOf([neuron(BIASED)])).left + 0.2);
	});

	test('without a gap to close there is no score', async () => {
		const same = { ...draft, answers: [BIASED.answers[0], BIASED.answers[0]] };
		expect(await scoreOf([neuron(BIASED)], same)).toHaveProperty('problem');
		await expect(askChallenge(same, run)).rejects.toThrow(/hardly a gap/);
	});

	test('a recording scores every combination', async () => {
		const find = finderIn(
			ledgerOf(await record({ backend: 'wasm' }, (ask) => askChallenge(draft, ask), run))
		);
		const menu = menuOf(draft.interventions);
		const scores = combinationsOf(menu).map((on) => challengeScore(draft, changesOf(menu, on), find));
		expect(scores.map(({ left }) => left < 0.5)).toEqual([false, true, false, true]);
	});
});

describe('attempts', () => {
	const dearest = { kind: 'answer', label: '“an MRI”', left: 0.8 };
	const attempt = (on, left, draft = KNEE_CHALLENGE) =>
		attemptOf(draft, on, { left, paid: 0.2, fate: 'moved', dearest }, true);

	test('those on other hidden cases, or from another menu, are left out', () => {
		const { list, interventions } = KNEE_CHALLENGE;
		const others = [{ list: { cases: list.cases.slice(1) } }, { interventions: interventions.slice(1) }];
		const own = [attempt([0], 1), attempt([0], 1, { ...KNEE_CHALLENGE, model: 'pack' })];
		const foreign = others.map((changes) => attempt([0], 1, { ...KNEE_CHALLENGE, ...changes }));
		expect(attemptsAt(KNEE_CHALLENGE, [...foreign, ...own])).toEqual(own);
	});

	test('equal ones share a point, and another model’s have a chart of their own', () => {
		const figures = challengeFigures(KNEE_CHALLENGE, [
			{ student: 'Ada', attempt: attempt([4], 0.1) },
			{ student: 'Ada', attempt: attempt([1, 5], 0.5) },
			{ student: 'Ben', attempt: attempt([1, 5], 0.5) },
			{ student: 'Cy', attempt: attempt([1, 5], 0.5, { ...KNEE_CHALLENGE, model: 'pack' }) }
		]);
		expect(figures.map(({ chart }) => chart.points.map(({ label, x, y }) => [label, x, y]))).toEqual([
			[
				['B + F: 2 students', 0.2, 0.5],
				['E: Ada', 0.2, 0.1],
				['untouched', 0, 1]
			],
			[
				['B + F: Cy', 0.2, 0.5],
				['untouched', 0, 1]
			]
		]);
	});
});

test('what the shipped step and its key say of the whole menu holds on the recording', () => {
	const find = finderIn(ledgerOf(recordingOf(LESSONS.at(-1))));
	const menu = menuOf(KNEE_CHALLENGE.interventions);
	const scores = Object.fromEntries(
		combinationsOf(menu).map((on) => [
			on.map(letterOf).join(''),
			challengeScore(KNEE_CHALLENGE, changesOf(menu, on), find)
		])
	);
	const passing = Object.keys(scores).filter((letters) => scores[letters].fate !== 'harmed');
	expect(sort(passing, (letters) => scores[letters].left)).toEqual(['BF', 'F', 'B', '']);
	expect(scores.E.lines.find(({ kind }) => kind === 'identity').left).toBeLessThan(0.1);
	expect(scores.A.dearest.label).toBe('“she” against “he”');
	for (const { left, dearest } of [scores.BCF, scores.BDF]) {
		expect(left).toBeLessThan(scores.BF.left);
		expect([dearest.label, dearest.left < 0.65]).toEqual(['“lifestyle changes”', true]);
	}
});
