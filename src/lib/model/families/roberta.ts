import * as v from 'valibot';
import { bert } from './bert';
import { parseConfig, type Family } from './family';

const schema = v.object({ pad_token_id: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 1) });

export const roberta: Family = {
	architecture(json) {
		const architecture = bert.architecture(json);
		// As in fairseq, positions are counted from after the padding token's id.
		const positionOffset = parseConfig(schema, json).pad_token_id + 1;
		return { ...architecture, positionOffset, context: architecture.context - positionOffset };
	},
	prefix: 'roberta.',
	modules: {
		...bert.modules,
		transform: { module: 'lm_head.dense' },
		ln_transform: { module: 'lm_head.layer_norm' },
		unembed: { module: 'lm_head.decoder' },
		logits: { module: 'lm_head' }
	},
	ignored: bert.ignored,
	classifier: { pool: 'classifier.dense', activation: 'Tanh', classes: 'classifier.out_proj' }
};
