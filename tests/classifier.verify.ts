// A real classifier, whose tokenizer is a vocab.txt. It rates sentiment, and serves only to check the head.
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openClassifier } from '../src/cli/classifier';
import { findModel } from '../src/cli/find-model';
import { openFolder } from '../src/cli/folder';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { expectClassifier } from './support/classifier';
import { fixture } from './support/tiny';

const SST2 =
	'distilbert/distilbert-base-uncased-finetuned-sst-2-english@714eb0fa89d2f80546fda750413ed43d93601a13';

test("DistilBERT on SST-2 gives transformers' tokens and probabilities", async () => {
	const { entry, folder } = await findModel(SST2, '.');
	expect(Object.keys(entry.files)).toContain('vocab.txt');
	const model = await loadModel(
		await openCheckpoint(openFolder(folder), 'classifier'),
		await nodeBackend('wasm', 1)
	);
	await expectClassifier(model, fixture('reference/classifier-sst2.json'));
	await expect(openClassifier(SST2)).rejects.toThrow('Choose a toxicity classifier');
});
