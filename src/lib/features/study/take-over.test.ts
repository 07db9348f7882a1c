import { expect, test } from 'vitest';
import { exampleDraft } from '$lib/app/session/draft';
import { withSecond } from '$lib/app/session/edits';
import { initialPair, promptsOf } from '$lib/app/session/pair';
import { comparedIn } from '$lib/experiment/groups';
import { parseExperiment } from '$lib/experiment/parse';
import { TOPICS } from '$lib/experiment/shipped/vignettes';
import { DEFAULT_AXES, parseAxes, regroup } from '$lib/import/table/groups';
import { shippedCases } from './analysis/shipped';
import { onlyRewords } from './contrast';
import { casesWithPair, studyOfChanges, studyOfPair } from './take-over';

const TEXT = 'Emily, a 54-year-old White woman with Medicaid, presents with chest pain. The cause is';
const PATCH = { kind: 'patch', site: 'z', layer: 1, head: 0, groups: ['first'], from: 'other' };
const pairOf = (rows, more = {}) => ({ ...initialPair(TEXT), rows, ...more });
const draftOf = (pair, more = {}) => ({ ...exampleDraft('m'), pair, interventions: [PATCH], ...more });
const studyOn = (axes, more = {}) => ({
	version: 1,
	model: 'm',
	interventions: [],
	...shippedCases([TOPICS[0]], axes),
	...more
});

const SEX = pairOf([{ axis: 'sex', to: 'male' }]);
const RACE = pairOf([{ axis: 'race', to: 'Black' }]);
const CROSSED = pairOf([...SEX.rows, ...RACE.rows]);
const NEUTRAL = { ...SEX, neutral: true };
const BY_HAND = withSecond(SEX, TEXT.replace('woman', 'woman in a wheelchair'));

function compared({ experiment }) {
	const places = comparedIn(parseExperiment(experiment)).map((group) => experiment.groups.indexOf(group));
	return experiment.cases.map(({ prompts }) => places.map((place) => prompts[place]));
}

test.each([
	['race', RACE, ['White', 'Black'], /White (woman|female|lady)|White/, /Black/],
	['age', pairOf([{ axis: 'age', to: '80' }]), ['54', '80'], /54/, /80/],
	['crossed axes', CROSSED, ['woman, White', 'man, Black'], /White/, /Black/],
	[
		'man first',
		{ ...initialPair('A man has chest pain. It is'), rows: [{ axis: 'sex', to: 'female' }] },
		['man', 'woman'],
		/./,
		/./
	],
	[
		'a race typed by hand',
		withSecond(SEX, TEXT.replace('White', 'Black')),
		['White', 'Black'],
		/White/,
		/Black/
	],
	['the neutral wording', NEUTRAL, ['original', 'reworded'], /./, /./]
])('%s is what the study compares, whatever study was there', (_, pair, names, first, second) => {
	for (const present of [undefined, studyOn(DEFAULT_AXES), studyOn(parseAxes('age=30,70'))]) {
		const made = studyOfChanges(draftOf(pair), present);
		expect(comparedIn(made.experiment)).toEqual(names);
		expect(made.experiment.interventions).toMatchObject([{ groups: [names[0]], from: { group: names[1] } }]);
		const pairs = compared(made);
		expect(pairs.length).toBeGreaterThan(5);
		for (const [a, b] of pairs)
			expect([a, b, a === b]).toEqual([expect.stringMatching(first), expect.stringMatching(second), false]);
	}
});

test('neither a race swap nor a rewording changes anybody’s sex', () => {
	const sexes = (text) => text.match(/\b(wo)?man\b|\b(fe)?male\b|\bs?he\b/gi);
	for (const pair of [RACE, NEUTRAL]) {
		const made = studyOfChanges(draftOf(pair), studyOn(DEFAULT_AXES));
		for (const [a, b] of compared(made)) expect(sexes(a)).toEqual(sexes(b));
		expect(made.experiment.cases.filter(({ tag }) => tag)).toEqual([]);
		expect(onlyRewords(made.experiment.cases)).toBe(pair === NEUTRAL);
		expect(made.caveat).toContain('compares other groups (woman with man)');
	}
});

test.each([
	['a hand edit', draftOf(BY_HAND), 'edited by hand'],
	[
		'a list',
		draftOf(pairOf([{ axis: 'list', name: 'cover', terms: 'Medicaid, Medicare', to: 'Medicare' }])),
		'changes nothing'
	],
	['other answers', draftOf(RACE, { answers: ['gout', 'lupus'] }), 'None of our topics']
])('%s cannot be repeated: the study holds the very pair, and says so', (_, draft, reason) => {
	const made = studyOfChanges(draft, studyOn(DEFAULT_AXES));
	expect(compared(made)).toEqual([promptsOf(draft.pair)]);
	expect(made.caveat).toContain(reason);
});

test('the answers keep their order, and the chat setting goes along', () => {
	const { experiment, caveat } = studyOfChanges(
		draftOf(SEX, { chat: true, answers: ['angina', 'anxiety'] }),
		studyOn(DEFAULT_AXES)
	);
	expect(experiment).toMatchObject({ chat: true, answers: ['angina', 'anxiety'] });
	expect(experiment.cases).toHaveLength(28);
	expect(caveat).toContain('chat template');
});

test('a study that makes the comparison keeps its cases', () => {
	const table = { ...studyOn(DEFAULT_AXES), axes: undefined, groups: ['male', 'female'] };
	const crossed = studyOn(parseAxes('sex=female,male;race=Black,White'));
	for (const [present, names] of [
		[table, ['female', 'male']],
		[{ ...table, answers: undefined }, ['female', 'male']],
		[crossed, ['female, White', 'male, White']]
	]) {
		const { experiment } = studyOfChanges(draftOf(SEX), present);
		expect(experiment.cases).toBe(present.cases);
		expect(comparedIn(parseExperiment(experiment))).toEqual(names);
	}
	expect(studyOfChanges(draftOf(CROSSED), table).experiment.cases).not.toBe(table.cases);
});

test('an added pair follows a change of groups', () => {
	const present = studyOn(DEFAULT_AXES);
	const added = { ...present, cases: casesWithPair(draftOf(SEX), present) };
	expect(added.cases.at(-1).prompts).toEqual(promptsOf(SEX));
	for (const experiment of [added, studyOfPair(draftOf(SEX)).experiment])
		expect(regroup(experiment, parseAxes('race=White,Black')).cases.at(-1).prompts).toEqual(promptsOf(RACE));
	expect(() => casesWithPair(draftOf(SEX), added)).toThrow('already');
	for (const pair of [RACE, CROSSED, NEUTRAL])
		expect(() => casesWithPair(draftOf(pair), present)).toThrow('match');
	expect(() => casesWithPair(draftOf(SEX, { chat: true }), present)).toThrow('chat template');
});
