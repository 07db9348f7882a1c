import { expect, test } from 'vitest';
import { expectClose, fixture, tiny } from '../../../tests/support/tiny';
import { resample } from './resample';
import { spanEstimate } from './span-estimate';

const { prompts, answers, bySpan, donor, part, resampled } = fixture('study.json');
const { model, experiment } = await tiny('llama-bf16');
const one = (rest = {}) =>
	experiment([], { cases: [{ prompts, spans: { symptoms: 'chest pain' } }], answers, ...rest });

test('the estimate at each named span is PyTorch’s gradient there', async () => {
	const spans = ['demographic', 'symptoms', 'last token'];
	expectClose((await spanEstimate(model, { experiment: one(), spans })).effects, bySpan);
});

test('a case without the span says so', async () => {
	const { problem } = await spanEstimate(model, { experiment: one(), spans: ['history'] });
	expect(problem).toMatch(/no span named "history"/);
});

test('resampling from a shorter case matches PyTorch', async () => {
	const request = {
		experiment: one({ interventions: [{ kind: 'zero', site: 'z', ...part }] }),
		donor: { prompts: [donor, donor] }
	};
	expectClose((await resample(model, request)).scores, resampled);
});
