/** All that the engine knows about a model. Families translate their `config.json` into this. */
export interface Architecture {
	/** The `model_type` of its config.json. The engine never asks, but an exported script does. */
	modelType?: string;
	layers: number;
	heads: number;
	/** Fewer than `heads` under grouped-query attention. */
	kvHeads: number;
	dModel: number;
	dHead: number;
	dMlp: number;
	vocabulary: number;
	/** The most positions that the model was trained on. */
	context: number;
	/** Whether a token sees its whole sequence. Such a model fills in a mask, and cannot continue a text. */
	bidirectional: boolean;
	/** The layers in which a token sees only `reach` tokens on each side. They have a rotary base of their own. */
	local?: { layers: number[]; reach: number; ropeTheta: number };
	norm: 'layer' | 'unbiased-layer' | 'rms';
	/**
	 * `pre`: on what attention and the MLP read, and once after the last layer.
	 * `post`: on the stream after each has added to it.
	 */
	normPlace: 'pre' | 'post';
	/** Whether the embedding is normalized. The first layer's attention then reads it as it is. */
	embeddingNorm?: boolean;
	/** Whether the MLP reads the layer's input, and so does not see what its attention adds. */
	parallel?: boolean;
	epsilon: number;
	/** `gelu` is the tanh approximation. */
	mlp: 'gelu' | 'exact-gelu' | 'gated-silu' | 'gated-exact-gelu';
	/** The base of rotary positions; absent when positions are learned. */
	ropeTheta?: number;
	/** How many of a head's first dimensions are rotated; all when absent. */
	dRotary?: number;
	ropeScaling?: RopeScaling;
	/** Rows of the learned positions that come before the first token's. */
	positionOffset?: number;
	/** Rows of the segment embedding. Every token is in the first segment. */
	tokenTypes?: number;
	/** `qkv`: on queries, keys and values, but not on the output projection. */
	attentionBias: boolean | 'qkv';
	/** Whether each head's query and key are normalized before they are rotated. */
	qkNorm?: boolean;
	/** Also of the dense layer in a `masked-lm` read-out. */
	mlpBias: boolean;
	/** How the matrices of a layer are stored. Both are multiplied as they are, which saves transposing. */
	matrices: 'in-out' | 'out-in';
	/** `masked-lm` puts a dense layer, GELU and a norm before the unembedding, and a bias after it. */
	readout: 'linear' | 'masked-lm';
	/** Whether the embedding also serves as the unembedding. */
	tied: boolean;
	/** Set for a text classifier, which predicts these in place of tokens. */
	classes?: Classes;
}

/**
 * Llama 3's longer context. A rotation that makes at most `fewTurns` in `context` positions is slowed by `factor`, one
 * that makes at least `manyTurns` stays as it is, and those between are blended.
 */
export interface RopeScaling {
	factor: number;
	context: number;
	fewTurns: number;
	manyTurns: number;
}

export interface Classes {
	labels: string[];
	/** Whether each label has a sigmoid of its own, as opposed to one softmax over all. */
	independent: boolean;
	activation: 'Tanh' | 'Relu';
}
