import { expect, test } from 'vitest';
import { TOY, toyModel } from '../../../../tests/support/toy-analysis';
import { goalsAfterEdit, goalsKeyOf, openGoals, stepsToRun } from './goals';
import { Pass } from './pass';

const GOALS = { second: 'running', aside: 'paused' };
const passOf = (changes = {}, { model = toyModel(), ledger = new Map(), analysis = TOY } = {}) =>
	new Pass(analysis, { ...TOY.defaults, ...changes }, model, ledger);

function ledgerWith(step, changes = {}) {
	const units = passOf(changes).nextTo(step).missing;
	return new Map(units.map(({ key }) => [key, { value: key, backend: 'test' }]));
}

test.each([
	['changes no unit', { note: 'new' }, GOALS],
	['only takes work away', { first: ['a'], aside: ['y'] }, GOALS],
	['gives one step more work', { aside: ['x', 'y', 'z'] }, { second: 'running' }],
	['gives more work to what a step needs', { first: ['a', 'c'] }, { aside: 'paused' }]
])('an edit that %s', (_, changes, left) => {
	expect(goalsAfterEdit(GOALS, passOf(), passOf(changes))).toEqual(left);
});

test('an edit back to what was computed before ends no goal', () => {
	const ledger = ledgerWith('aside', { aside: ['z'] });
	expect(goalsAfterEdit(GOALS, passOf({}, { ledger }), passOf({ aside: ['x', 'z'] }, { ledger }))).toEqual(
		GOALS
	);
});

test.each([
	['another model', toyModel('other')],
	['other weights of the same name', toyModel('toy', { entry: { id: 'toy', files: { weights: 'new' } } })],
	['other changes', toyModel('toy', { interventions: [{ kind: 'zero', site: 'z', layer: 0, head: 0 }] })]
])('%s never starts work unasked', (_, model) => {
	const saved = { [goalsKeyOf(toyModel())]: GOALS };
	expect([openGoals(saved, passOf()), openGoals(saved, passOf({}, { model }))]).toEqual([GOALS, {}]);
});

test('a goal ends when it is met, and not while the model is still loading', () => {
	const saved = { [goalsKeyOf(toyModel())]: { ...GOALS, unknown: 'running' } };
	expect(openGoals(saved, passOf({}, { ledger: ledgerWith('aside') }))).toEqual({ second: 'running' });
	expect(openGoals(saved, passOf({}, { model: toyModel('toy', { layers: 0 }) }))).toEqual(GOALS);
});

test.each([
	[{}, ['first']],
	[{ aside: 'running' }, ['first', 'aside']],
	[{ aside: 'paused' }, ['first']],
	[{ first: 'paused' }, []],
	[{ second: 'paused' }, []]
])('an automatic step runs unless it, or a step that needs it, is paused: %j', (goals, steps) => {
	expect(stepsToRun(goals, passOf({}, { analysis: { ...TOY, automatic: 'first' } }))).toEqual(steps);
});
