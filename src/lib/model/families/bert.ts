import * as v from 'valibot';
import type { Architecture } from '../architecture';
import { epsilon, layerCount, only, parseConfig, size, type Family } from './family';

type Sizes = Pick<
	Architecture,
	'layers' | 'heads' | 'kvHeads' | 'dModel' | 'dHead' | 'dMlp' | 'vocabulary' | 'context'
>;

export const SIZES = v.object({
	num_hidden_layers: layerCount,
	num_attention_heads: size,
	hidden_size: size,
	intermediate_size: size,
	max_position_embeddings: size,
	vocab_size: size
});

/** BERT and ModernBERT give their sizes the same names. */
export function sizesOf(config: v.InferOutput<typeof SIZES>): Sizes {
	return {
		layers: config.num_hidden_layers,
		heads: config.num_attention_heads,
		kvHeads: config.num_attention_heads,
		dModel: config.hidden_size,
		dHead: config.hidden_size / config.num_attention_heads,
		dMlp: config.intermediate_size,
		vocabulary: config.vocab_size,
		context: config.max_position_embeddings
	};
}

const schema = v.object({
	...SIZES.entries,
	type_vocab_size: v.optional(size, 2),
	layer_norm_eps: v.optional(epsilon, 1e-12),
	hidden_act: only('gelu'),
	position_embedding_type: only('absolute'),
	tie_word_embeddings: only(true),
	is_decoder: only(false),
	add_cross_attention: only(false)
});

/** What BERT and its descendants have in common. */
export const ENCODER = {
	bidirectional: true,
	norm: 'layer',
	normPlace: 'post',
	embeddingNorm: true,
	mlp: 'exact-gelu',
	attentionBias: true,
	mlpBias: true,
	matrices: 'out-in',
	readout: 'masked-lm',
	tied: true
} satisfies Partial<Architecture>;

export const bert: Family = {
	architecture(json) {
		const config = parseConfig(schema, json);
		return {
			...ENCODER,
			...sizesOf(config),
			epsilon: config.layer_norm_eps,
			tokenTypes: config.type_vocab_size
		};
	},
	prefix: 'bert.',
	modules: {
		embed: { module: 'embeddings.word_embeddings' },
		position: { module: 'embeddings.position_embeddings' },
		segment: { module: 'embeddings.token_type_embeddings' },
		ln_embed: { module: 'embeddings.LayerNorm' },
		q: { module: 'encoder.layer.#.attention.self.query' },
		k: { module: 'encoder.layer.#.attention.self.key' },
		v: { module: 'encoder.layer.#.attention.self.value' },
		o: { module: 'encoder.layer.#.attention.output.dense' },
		ln1: { module: 'encoder.layer.#.attention.output.LayerNorm' },
		up: { module: 'encoder.layer.#.intermediate.dense' },
		down: { module: 'encoder.layer.#.output.dense' },
		ln2: { module: 'encoder.layer.#.output.LayerNorm' },
		transform: { module: 'cls.predictions.transform.dense' },
		ln_transform: { module: 'cls.predictions.transform.LayerNorm' },
		unembed: { module: 'cls.predictions.decoder' },
		logits: { module: 'cls.predictions' }
	},
	// The pooler and seq_relationship serve next-sentence prediction; decoder.bias is a second name of the logits' bias.
	ignored: /^(pooler|cls\.seq_relationship)\.|^embeddings\.(position|token_type)_ids$|\.decoder\.bias$/,
	classifier: { pool: 'pooler.dense', activation: 'Tanh', classes: 'classifier' }
};
