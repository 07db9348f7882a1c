import { expect, test } from 'vitest';
import { expectClose, fixture, tiny } from '../../../tests/support/tiny';
import { resample } from './resample';
import { spanEstimate } from './span-estimate';
import { spansOf } from './spans';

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

test('an encoder’s last span is its mask, and resampling reaches a mask that was added', async () => {
	const encoder = await tiny('bert-f32');
	const interventions = [{ kind: 'zero', site: 'mlp_out', layer: 0 }];
	const from = (text) =>
		resample(encoder.model, {
			experiment: encoder.experiment([prompts], { interventions }),
			donor: { prompts: [text, text] }
		});
	expectClose((await from(donor)).scores, (await from(`${donor} [MASK].`)).scores);

	const spans = spansOf([], true);
	const { effects } = await spanEstimate(encoder.model, { experiment: encoder.experiment([prompts]), spans });
	// Only the mask is read after the last layer, so that layer's whole effect is there.
	expectClose(effects[spans.length - 1].at(-1), effects.at(-1).at(-1), 1e-6);
	expect(Math.max(...effects.at(-1).at(-1).map(Math.abs))).toBeGreaterThan(1e-4);
});
