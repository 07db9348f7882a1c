import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { expectReference } from './support/cli';
import { expectGolden, expectPrice, fixture } from './support/tiny';

test.each([
	'encoder-bert-gradient.json',
	'encoder-bert-masked-heads.json',
	'encoder-distilbert-pattern.json',
	'encoder-roberta-pattern.json'
])('%s is within 0.001 of PyTorch', (name) => expectReference(name));

test('BERT’s gaps that should stay are within 0.001 of PyTorch', async () => {
	const entry = CATALOGUE.find(({ id }) => id === 'google-bert/bert-base-uncased');
	const checkpoint = await openCheckpoint(openFolder(await fetchModel(entry)));
	await expectPrice(await loadModel(checkpoint, await nodeBackend('native')), entry.id, 0.001);
});

test.each(CATALOGUE.filter(({ encoder }) => encoder))(
	'$title gives the ids and offsets of Python’s tokenizers',
	async (entry) => {
		const { tokenizer } = await openCheckpoint(openFolder(await fetchModel(entry)));
		expect(tokenizer.mask).toBeDefined();
		expectGolden(tokenizer, fixture('golden-tokens.json')[entry.id]);
	}
);
