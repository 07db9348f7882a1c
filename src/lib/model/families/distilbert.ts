import * as v from 'valibot';
import { ENCODER } from './bert';
import { layerCount, only, parseConfig, size, type Family } from './family';

const schema = v.object({
	n_layers: layerCount,
	n_heads: size,
	dim: size,
	hidden_dim: size,
	max_position_embeddings: size,
	vocab_size: size,
	activation: only('gelu'),
	tie_word_embeddings: only(true)
});

export const distilbert: Family = {
	architecture(json) {
		const config = parseConfig(schema, json);
		return {
			...ENCODER,
			layers: config.n_layers,
			heads: config.n_heads,
			kvHeads: config.n_heads,
			dModel: config.dim,
			dHead: config.dim / config.n_heads,
			dMlp: config.hidden_dim,
			vocabulary: config.vocab_size,
			context: config.max_position_embeddings,
			// Fixed in modeling_distilbert.py.
			epsilon: 1e-12
		};
	},
	prefix: 'distilbert.',
	modules: {
		embed: { module: 'embeddings.word_embeddings' },
		position: { module: 'embeddings.position_embeddings' },
		ln_embed: { module: 'embeddings.LayerNorm' },
		q: { module: 'transformer.layer.#.attention.q_lin' },
		k: { module: 'transformer.layer.#.attention.k_lin' },
		v: { module: 'transformer.layer.#.attention.v_lin' },
		o: { module: 'transformer.layer.#.attention.out_lin' },
		ln1: { module: 'transformer.layer.#.sa_layer_norm' },
		up: { module: 'transformer.layer.#.ffn.lin1' },
		down: { module: 'transformer.layer.#.ffn.lin2' },
		ln2: { module: 'transformer.layer.#.output_layer_norm' },
		transform: { module: 'vocab_transform' },
		ln_transform: { module: 'vocab_layer_norm' },
		unembed: { module: 'vocab_projector' },
		logits: { module: 'vocab_projector' }
	},
	ignored: /^embeddings\.position_ids$/,
	classifier: { pool: 'pre_classifier', activation: 'Relu', classes: 'classifier' }
};
