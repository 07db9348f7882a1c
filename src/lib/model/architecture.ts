/** All that the engine knows about a model. Families translate their `config.json` into this. */
export interface Architecture {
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
	norm: 'layer' | 'rms';
	/**
	 * `pre`: on what attention and the MLP read, and once after the last layer.
	 * `post`: on the stream after each has added to it, and once before the first layer.
	 */
	normPlace: 'pre' | 'post';
	epsilon: number;
	/** `gelu` is the tanh approximation. */
	mlp: 'gelu' | 'exact-gelu' | 'gated-silu';
	/** The base of rotary positions; absent when positions are learned. */
	ropeTheta?: number;
	/** Rows of the learned positions that come before the first token's. */
	positionOffset?: number;
	/** Rows of the segment embedding. Every token is in the first segment. */
	tokenTypes?: number;
	/** `qkv`: on queries, keys and values, but not on the output projection. */
	attentionBias: boolean | 'qkv';
	/** Whether each head's query and key are normalized before they are rotated. */
	qkNorm?: boolean;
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

export interface Classes {
	labels: string[];
	/** Whether each label has a sigmoid of its own, as opposed to one softmax over all. */
	independent: boolean;
	activation: 'Tanh' | 'Relu';
}
