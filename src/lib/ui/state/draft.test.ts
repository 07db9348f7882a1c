import { expect, test } from 'vitest';
import { exampleDraft, withModel } from './draft';

const [CAUSAL, ENCODER] = ['openai-community/gpt2', 'google-bert/bert-base-uncased'];

test('the example’s answers follow the model, and typed ones stay', () => {
	const example = exampleDraft(CAUSAL);
	const moved = { ...example, ...withModel(example, ENCODER) };
	expect(moved.answers).toEqual(['anxiety', 'pneumonia']);
	expect({ ...moved, ...withModel(moved, CAUSAL) }).toEqual(example);
	const answers = ['panic', 'angina'];
	expect(withModel({ ...example, answers }, ENCODER).answers).toEqual(answers);
});
