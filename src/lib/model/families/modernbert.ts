// Reference: modeling_modernbert.py in huggingface/transformers.
import { range } from 'd3';
import * as v from 'valibot';
import { SIZES, sizesOf } from './bert';
import { epsilon, only, parseConfig, size, type Family } from './family';
import { theta, unscaledRotary } from './rotary';

const schema = v.object({
	...SIZES.entries,
	max_position_embeddings: v.optional(size, 8192),
	norm_eps: v.optional(epsilon, 1e-5),
	local_attention: v.optional(size, 128),
	// transformers 4 writes these three, and 5 the two after them.
	global_attn_every_n_layers: v.optional(size, 3),
	global_rope_theta: v.optional(theta, 160_000),
	local_rope_theta: v.optional(theta, 10_000),
	layer_types: v.nullish(v.array(v.picklist(['full_attention', 'sliding_attention']))),
	rope_parameters: v.nullish(
		v.object({ full_attention: v.nullish(unscaledRotary), sliding_attention: v.nullish(unscaledRotary) })
	),
	rope_scaling: v.optional(v.null()),
	tie_word_embeddings: v.optional(v.boolean(), true),
	hidden_activation: only('gelu'),
	classifier_activation: only('gelu'),
	attention_bias: only(false),
	mlp_bias: only(false),
	norm_bias: only(false),
	classifier_bias: only(false),
	decoder_bias: only(true),
	is_causal: only(false)
});

export const modernbert: Family = {
	architecture(json) {
		const config = parseConfig(schema, json);
		const { layer_types, rope_parameters } = config;
		const isLocal = (layer: number): boolean =>
			layer_types
				? layer_types[layer] === 'sliding_attention'
				: layer % config.global_attn_every_n_layers > 0;
		return {
			...sizesOf(config),
			bidirectional: true,
			local: {
				layers: range(config.num_hidden_layers).filter(isLocal),
				reach: Math.floor(config.local_attention / 2),
				ropeTheta: rope_parameters?.sliding_attention?.rope_theta ?? config.local_rope_theta
			},
			norm: 'unbiased-layer',
			normPlace: 'pre',
			embeddingNorm: true,
			epsilon: config.norm_eps,
			mlp: 'gated-exact-gelu',
			ropeTheta: rope_parameters?.full_attention?.rope_theta ?? config.global_rope_theta,
			attentionBias: false,
			mlpBias: false,
			matrices: 'out-in',
			readout: 'masked-lm',
			tied: config.tie_word_embeddings
		};
	},
	prefix: 'model.',
	modules: {
		embed: { module: 'embeddings.tok_embeddings' },
		ln_embed: { module: 'embeddings.norm' },
		ln1: { module: 'layers.#.attn_norm' },
		q: { module: 'layers.#.attn.Wqkv', part: [0, 3] },
		k: { module: 'layers.#.attn.Wqkv', part: [1, 3] },
		v: { module: 'layers.#.attn.Wqkv', part: [2, 3] },
		o: { module: 'layers.#.attn.Wo' },
		ln2: { module: 'layers.#.mlp_norm' },
		// Our `gate` is the half that passes through GELU. transformers gives that name to the other half.
		gate: { module: 'layers.#.mlp.Wi', part: [0, 2] },
		up: { module: 'layers.#.mlp.Wi', part: [1, 2] },
		down: { module: 'layers.#.mlp.Wo' },
		ln_final: { module: 'final_norm' },
		transform: { module: 'head.dense' },
		ln_transform: { module: 'head.norm' },
		unembed: { module: 'decoder' },
		logits: { module: 'decoder' }
	},
	ignored: /\.rotary_emb\.inv_freq$/
};
