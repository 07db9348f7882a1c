import { expect, test } from 'vitest';
import { warningsFor } from './warnings';

const causal = { architecture: { bidirectional: false } };

test.each([
	['It is', 'anxiety', {}, 1],
	['Diagnosis:', 'anxiety', {}, 1],
	['It is', ' anxiety', {}, 0],
	['It is', '.', {}, 0],
	['She said "', 'anxiety', {}, 0],
	['Diagnosis:\n', 'anxiety', {}, 0],
	['What is it?', 'Anxiety', { chat: true }, 0]
])('an answer that runs into its prompt is warned of, once: %j, %j, %j', (prompt, answer, rest, count) => {
	const cases = [{ prompts: [prompt] }, { prompts: [prompt] }];
	const warnings = warningsFor({ groups: ['A'], cases, answers: [' angina', answer], ...rest }, causal);
	expect(warnings).toEqual(Array(count).fill(expect.stringContaining('write " anxiety"')));
});
