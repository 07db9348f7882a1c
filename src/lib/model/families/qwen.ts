// Llama's layout with small changes. References: modeling_qwen2.py and modeling_qwen3.py in huggingface/transformers.
import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import type { Architecture } from '../architecture';
import { parseConfig, size, type Family } from './family';
import { llama } from './llama';

/** With the defaults that are not Llama's. */
const schema = v.looseObject({
	num_key_value_heads: v.optional(v.nullable(size), 32),
	max_position_embeddings: v.optional(size, 32_768),
	use_sliding_window: v.optional(v.boolean(), false),
	sliding_window: v.optional(v.nullable(v.number()), 4096),
	max_window_layers: v.optional(v.number(), 28),
	layer_types: v.nullish(v.array(v.literal('full_attention')))
});

function common(json: unknown, defaults: object = {}): Architecture {
	const config = parseConfig(schema, json);
	const architecture = llama.architecture({ ...defaults, ...config, mlp_bias: false });
	// Most configs name a window that no layer uses.
	const windowed = config.use_sliding_window && config.sliding_window !== null && !config.layer_types;
	if (windowed && config.max_window_layers < architecture.layers) {
		throw new InputError(
			'config.json has use_sliding_window = true, which is not supported (every layer must see the whole ' +
				'prompt). Choose another model.'
		);
	}
	return architecture;
}

export const qwen2: Family = {
	...llama,
	architecture: (json) => ({ ...common(json), attentionBias: 'qkv' })
};

export const qwen3: Family = {
	...llama,
	architecture: (json) => ({ ...common(json, { head_dim: 128 }), qkNorm: true }),
	modules: {
		...llama.modules,
		ln_q: { module: 'layers.#.self_attn.q_norm' },
		ln_k: { module: 'layers.#.self_attn.k_norm' }
	}
};
