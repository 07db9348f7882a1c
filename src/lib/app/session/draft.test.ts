import { expect, test } from 'vitest';
import { openDocument, stamp } from '$lib/experiment/document';
import { candidate } from '$lib/probes/candidates';
import { SAVED_WORK } from '../ui/saved/saved-work';
import { exampleDraft, GROUPS, visiblePart, withModel } from './draft';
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

test('a model’s changes and chat setting come back with it, and are not shared', () => {
	const interventions = [{ kind: 'zero', site: 'z', layer: 0, head: 1 }];
	const mine = { ...exampleDraft(CAUSAL), interventions, chat: true };
	const moved = { ...mine, ...withModel(mine, ENCODER) };
	expect(moved).toMatchObject({ interventions: [], chat: false });
	expect(visiblePart(moved).aside).toBeUndefined();
	const reloaded = openDocument(
		PLAYGROUND,
		JSON.parse(JSON.stringify(stamp(PLAYGROUND, { draft: moved })))
	).draft;
	expect({ ...reloaded, ...withModel(reloaded, CAUSAL) }).toEqual(mine);
});

test('changes that the first release kept aside open in the draft, without the stale ones of its own model', () => {
	const interventions = [{ kind: 'zero', site: 'z', layer: 0, head: 1 }];
	const aside = [CAUSAL, ENCODER].map((model) => [model, interventions]);
	const { draft } = openDocument(
		SAVED_WORK,
		stamp({ ...SAVED_WORK, version: 1 }, { draft: exampleDraft(CAUSAL), aside, foreign: false })
	);
	expect(draft.aside).toEqual([{ model: ENCODER, interventions, chat: false }]);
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
