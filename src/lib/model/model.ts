import { InputError } from '$lib/experiment/errors';
import type { Architecture } from './architecture';
import type { Backend } from './backends/backend';
import { readJson, readText, type ModelFiles } from './checkpoint/files';
import { CHAT_TEMPLATE, neededFiles } from './checkpoint/listing';
import { openTensors } from './checkpoint/safetensors';
import { mapWeights, type Weights } from './checkpoint/weights';
import { checkPurpose, type Purpose } from './classifier';
import { Engine } from './engine/engine';
import { loadNetwork, weightSpecs, type Host } from './engine/network';
import { readConfig } from './families';
import { Tokenizer } from './tokens/tokenizer';
import { fromVocabulary } from './tokens/vocabulary';

/** A model that has been checked but not loaded: enough to refuse a bad experiment at once. */
export interface Checkpoint {
	architecture: Architecture;
	tokenizer: Tokenizer;
	weights: Weights;
}

export interface Model extends Checkpoint {
	engine: Engine;
}

export async function openCheckpoint(files: ModelFiles, purpose: Purpose = 'language'): Promise<Checkpoint> {
	const plain = (await neededFiles(files)).includes('vocab.txt');
	const { family, architecture } = readConfig(await readJson(files, 'config.json'));
	checkPurpose(architecture, purpose);
	const weights = mapWeights(family, architecture, await openTensors(files), weightSpecs);
	const config = files['tokenizer_config.json'] ? await readJson(files, 'tokenizer_config.json') : {};
	const tokenizer = new Tokenizer(
		plain
			? fromVocabulary(await readText(files, 'vocab.txt'), config)
			: await readJson(files, 'tokenizer.json'),
		{
			...config,
			// transformers 5 saves the template as a file of its own, and prefers that one.
			...(files[CHAT_TEMPLATE] && { chat_template: await readText(files, CHAT_TEMPLATE) })
		},
		architecture.bidirectional && !architecture.classes
	);
	if (tokenizer.size > architecture.vocabulary) {
		throw new InputError(
			`tokenizer.json has ${tokenizer.size} tokens and the model only ${architecture.vocabulary}. ` +
				'Check that both are from the same model.'
		);
	}
	return { architecture: weights.architecture, tokenizer, weights };
}

export async function loadModel(checkpoint: Checkpoint, backend: Backend, host?: Host): Promise<Model> {
	return { ...checkpoint, engine: new Engine(await loadNetwork(checkpoint.weights, backend, host)) };
}
