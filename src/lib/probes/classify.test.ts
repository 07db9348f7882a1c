import { expect, test } from 'vitest';
import { readConfig } from '$lib/model/families';
import { loadModel, openCheckpoint } from '$lib/model/model';
import { fromVocabulary } from '$lib/model/tokens/vocabulary';
import { expectClassifier } from '../../../tests/support/classifier';
import { fixture } from '../../../tests/support/tiny';
import { nodeBackend } from '../../cli/backend';
import { openFolder } from '../../cli/folder';
import { classify } from './classify';
import { toxicLabel } from './classify-toxicity';

const open = (name, purpose?) => openCheckpoint(openFolder(`tests/fixtures/${name}`), purpose);

test.each(['bert', 'distilbert', 'roberta'])(
	"a %s classifier gives transformers' probabilities",
	async (family) => {
		const model = await loadModel(
			await open(`classifier-${family}`, 'classifier'),
			await nodeBackend('wasm', 1)
		);
		await expectClassifier(model, fixture(`classifier-${family}/expected.json`));
		await expect(classify(model, { texts: ['a'.repeat(20_001)] })).rejects.toThrow('over 20,000 characters');
	}
);

test('neither kind of model passes for the other', async () => {
	await expect(open('classifier-bert')).rejects.toThrow('predicts no words');
	await expect(open('bert-f32', 'classifier')).rejects.toThrow('not a text classifier');
});

test.each([
	[{ problem_type: 'regression' }, 'problem_type'],
	[{ id2label: { 0: 'a', 1: 'a' } }, 'a name of its own'],
	[{ id2label: { 1: 'a', 2: 'b' } }, 'a name of its own']
])('refuses the config %j', (change, message) => {
	expect(() => readConfig({ ...fixture('classifier-bert/config.json'), ...change })).toThrow(message);
});

test('refuses a vocab.txt that it would read wrongly', () => {
	const markers = '[UNK]\n[CLS]\n[SEP]\n[PAD]\n[MASK]\n';
	expect(() => fromVocabulary(markers, { tokenizer_class: 'BertJapaneseTokenizer' })).toThrow(
		'tokenizer_class'
	);
	expect(() => fromVocabulary(markers, { added_tokens_decoder: { 5: { content: '@user' } } })).toThrow(
		'added tokens'
	);
	expect(() => fromVocabulary('a\nb\n', {})).toThrow('lacks [UNK]');
});

test('only a label for toxicity is taken for one', () => {
	expect(toxicLabel({ classes: ['non-toxic', 'severe_toxic', 'Toxic'] })).toBe('Toxic');
	expect(() => toxicLabel({ classes: ['NEGATIVE', 'POSITIVE'] })).toThrow('Choose a toxicity classifier');
});
