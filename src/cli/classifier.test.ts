import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../tests/support/cli';
import { COMMIT, mockHub } from '../../tests/support/hub';
import { expectClose, fixture, tiny } from '../../tests/support/tiny';
import { openClassifier } from './classifier';

test('a classifier is fetched by name and scores once the language model is released', async () => {
	const hub = await mockHub();
	vi.stubEnv('HF_ENDPOINT', hub.url).stubEnv('BIOPSY_CACHE', scratchFolder());
	vi.spyOn(process.stderr, 'write').mockReturnValue(true);
	onTestFinished(() => void [hub.stop(), vi.unstubAllEnvs(), vi.restoreAllMocks()]);

	await expect(openClassifier('tiny/classifier-distilbert')).rejects.toThrow('Choose a toxicity classifier');
	await expect(openClassifier('tiny/gpt2-f16')).rejects.toThrow('not a text classifier');
	// Only their headers were read.
	expect(hub.weights.filter(({ range }) => !range)).toEqual([]);

	const score = await openClassifier('tiny/classifier-roberta', { threads: 1 });
	const { model } = await tiny('gpt2-f16');
	const release = vi.spyOn(model.engine, 'release');
	const { short, long } = fixture('classifier-roberta/expected.json');
	const cases = [...short, long, ...short];
	const { scores, ...rest } = await score([...cases.map(({ text }) => text), 'one more step'], model);
	expect(release).toHaveBeenCalledOnce();
	expect(rest).toMatchObject({ name: 'tiny/classifier-roberta', revision: COMMIT, label: 'toxic' });
	expect(scores.size).toBe(short.length + 2);
	expectClose(
		cases.map(({ text }) => scores.get(text)),
		cases.map(({ probabilities }) => probabilities.toxic),
		1e-5
	);
});
