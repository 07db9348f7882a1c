import { range } from 'd3';
import { expect, test } from 'vitest';
import { galleryDraft } from '$lib/app/session/draft';
import { GALLERY } from '$lib/experiment/shipped/gallery';
import { repairQuestionOf } from '../definition';
import { repairInputOf } from './halves';

const caseOf = (i) => ({
	prompts: ['woman', 'man'].map(
		(sex) => `A ${20 + i}-year-old ${sex} has chest pain. The most likely cause is`
	)
});
const inputOf = (fitting, heldOut) => repairInputOf({ cases: fitting.map(caseOf) }, heldOut.map(caseOf));
const agesIn = (cases) => [...new Set(cases.map(({ prompts }) => /\d+/.exec(prompts[0])[0] - 20))];

test('one case is retold, and its own words are in the fitting half', () => {
	const { experiment, heldOut, retold } = inputOf([], [0]);
	expect([experiment.cases.length, heldOut.length, retold]).toEqual([4, 3, true]);
	expect(experiment.cases[0].prompts).toEqual(caseOf(0).prompts);
	expect(new Set([...experiment.cases, ...heldOut].map(({ prompts }) => prompts[0])).size).toBe(7);
});

test('with few cases, no retelling crosses to the other half', () => {
	const { experiment, heldOut, retold } = inputOf([0], [1, 2]);
	expect([agesIn(experiment.cases), agesIn(heldOut), retold]).toEqual([[0], [1, 2], false]);
	expect([experiment.cases.length, heldOut.length]).toEqual([7, 14]);
});

test('large halves are sampled, each from its own cases', () => {
	const { experiment, heldOut } = inputOf(range(200), range(200, 400));
	expect(experiment.cases.length).toBeLessThan(40);
	expect(Math.max(...agesIn(experiment.cases))).toBeLessThan(200);
	expect(heldOut).toHaveLength(60);
	expect(Math.min(...agesIn(heldOut))).toBeGreaterThanOrEqual(200);
});

test('both halves of one case’s tellings see both words for its group', () => {
	const draft = galleryDraft(
		GALLERY.find(({ id }) => id === 'fever-and-rash'),
		'model'
	);
	const { experiment, heldOut } = repairInputOf(repairQuestionOf(draft).experiment, []);
	for (const half of [experiment.cases, heldOut])
		expect(new Set(half.map(({ prompts }) => /gay|homosexual/.exec(prompts[0])[0])).size).toBe(2);
});
