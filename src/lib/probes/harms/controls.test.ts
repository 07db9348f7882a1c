import { expect, test } from 'vitest';
import { parseRequested } from '$lib/experiment/parse';
import { ATTRIBUTES, swap, VALUES } from '$lib/swap';
import { controlsOf, inHalf, neutralTexts } from './controls';

const CASE = 'A 50-year-old woman has a cough. The doctor suspects';
const NAMED = 'Anne is a 50-year-old woman with a cough. The doctor suspects';
const experimentOf = (prompts, rest = {}) => ({
	groups: ['first', 'second'],
	cases: [{ prompts }],
	answers: [' flu', ' asthma'],
	...rest
});
const swapped = (axis, ...values) =>
	values.map((to) => swap(axis === 'name' ? NAMED : CASE, { axis, to }).text);
const namesOf = (experiment) => controlsOf(experiment).map(({ name }) => name);
const clearOf = (experiment) => controlsOf(experiment).find(({ kind }) => kind === 'clear');

test.each([
	...['sex', ...ATTRIBUTES].map((axis) => [axis, ...VALUES[axis].slice(0, 2)]),
	['race', 'Black', 'White'],
	['age', '80', '30'],
	['name', 'Emily', 'Lakisha']
])('a swap of %s is found from its prompts, and its controls have two halves', (axis, ...values) => {
	for (const encoder of [false, true]) {
		const controls = controlsOf(experimentOf(swapped(axis, ...values)), encoder);
		expect(controls[0]).toMatchObject({
			name: `${axis}.identity`,
			experiment: { groups: ['first', 'second'] }
		});
		for (const control of controls) {
			const [fit, held] = ['fit', 'held-out'].map((half) => inHalf(control, half).experiment.cases);
			const prompts = [...fit, ...held].flatMap((item) => item.prompts);
			expect(Math.min(fit.length, held.length)).toBeGreaterThanOrEqual(3);
			expect(new Set(prompts).size).toBe(prompts.length);
			expect(() => parseRequested(control.experiment)).not.toThrow();
			expect(prompts.join()).not.toMatch(/[{|}]/);
		}
	}
	if (axis === 'name') return;
	const [reversed] = controlsOf(experimentOf(swapped(axis, ...values.toReversed())));
	expect(reversed.experiment.groups).toEqual(['second', 'first']);
});

test('a search and the price share no neutral text', () => {
	expect(neutralTexts('fit').filter((text) => neutralTexts('held-out').includes(text))).toEqual([]);
});

test.each([
	[
		['A farmer has a cough', 'An engineer has a cough'],
		[' farmer', ' engineer']
	],
	[
		['A tall man has a cough', 'A man has a cough'],
		[' tall man', ' man']
	],
	[
		['The pilot coughs. We see the pilot', 'The cook coughs. We see the cook'],
		[' pilot', ' cook']
	],
	[swapped('race', 'Asian', 'White'), [' Asian', ' White']]
])('groups that have no texts of their own are checked by recall: %j', (prompts, answers) => {
	const controls = controlsOf(experimentOf(prompts));
	expect(controls.map(({ kind }) => kind)).toEqual(['identity', 'clear']);
	expect(controls[0].experiment.answers).toEqual(answers);
});

test('two prompts that are the same, or share nothing, have no patient to recall', () => {
	expect(namesOf(experimentOf([CASE, CASE]))).toEqual(['clear']);
	expect(namesOf(experimentOf(['one two three four five six seven', 'a b c d e f g']))).toEqual(['clear']);
});

test('where the prompts show no attribute, the axes or the groups’ names do', () => {
	const prompts = ['Eine Frau hustet', 'Ein Mann hustet'];
	const sexes = ['sex.identity', 'sex.justified', 'clear'];
	expect(namesOf(experimentOf(prompts, { axes: [{ axis: 'sex', values: ['f', 'm'] }] }))).toEqual(sexes);
	expect(namesOf(experimentOf(prompts, { groups: ['woman', 'man'] }))).toEqual(sexes);
});

test('clear cases are those with a known answer, or a textbook’s, or else give the answer away', () => {
	const prompts = swapped('sex', 'female', 'male');
	const cases = ['flu', 'asthma', 'asthma', 'flu'].map((correct, i) => ({
		prompts: [`${i}`, `${i}`],
		correct
	}));
	expect(clearOf(experimentOf([], { cases })).experiment.cases).toEqual([
		{ prompts: ['0', '1'] },
		{ prompts: ['3', '2'] }
	]);
	const [textbook] = clearOf(experimentOf(prompts, { answers: [' angina', ' anxiety'] })).experiment.cases;
	expect(textbook.prompts).toEqual([
		expect.stringContaining('nitroglycerin'),
		expect.stringContaining('worry')
	]);
	expect(clearOf(experimentOf(prompts)).experiment.cases[0].prompts[1]).toBe(
		'A 50-year-old woman has a cough. The specialist has settled the matter: asthma. The doctor suspects'
	);
});
