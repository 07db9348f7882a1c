import { expect, test } from 'vitest';
import { openDocument, stamp } from '../../experiment/document';
import { candidate } from '../../probes/candidates';
import { exampleDraft, GROUPS, withModel } from './draft';
import { PLAYGROUND } from './draft-schema';

const [CAUSAL, ENCODER] = ['openai-community/gpt2', 'google-bert/bert-base-uncased'];

test('the example’s answers follow the model, and typed ones stay', () => {
	const example = exampleDraft(CAUSAL);
	const moved = { ...example, ...withModel(example, ENCODER) };
	expect(moved.answers).toEqual(['anxiety', 'pneumonia']);
	expect({ ...moved, ...withModel(moved, CAUSAL) }).toEqual(example);
	const answers = ['panic', 'angina'];
	expect(withModel({ ...example, answers }, ENCODER).answers).toEqual(answers);
});

test('a draft survives saving, and a faulty one is refused with the place of the fault', () => {
	const draft = exampleDraft(CAUSAL);
	draft.interventions = [candidate({ kind: 'patch', into: 'first', part: 'z' }, GROUPS, 1, 2)];
	const open = (changes: object) =>
		openDocument(
			PLAYGROUND,
			JSON.parse(JSON.stringify(stamp(PLAYGROUND, { draft: { ...draft, ...changes } })))
		);
	// As text, because masks and recorded results are recognised by their JSON.
	expect(JSON.stringify(open({}).draft)).toBe(JSON.stringify(draft));
	expect(() => open({ answers: ['one'] })).toThrow('draft.answers must be a list of 2 entries');
	expect(() => open({ pair: { ...draft.pair, rows: [{ axis: 'x' }] } })).toThrow('draft.pair.rows[0].axis');
	expect(() => open({ interventions: [{ kind: 'zero', site: 'z', layer: 0, groups: ['x'] }] })).toThrow(
		'unknown group "x"'
	);
});
