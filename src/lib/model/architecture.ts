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
	norm: 'layer' | 'rms';
	epsilon: number;
	mlp: 'gelu' | 'gated-silu';
	/** The base of rotary positions; absent when positions are learned. */
	ropeTheta?: number;
	attentionBias: boolean;
	mlpBias: boolean;
	/** How the matrices of a layer are stored. Both are multiplied as they are, which saves transposing. */
	matrices: 'in-out' | 'out-in';
	/** Whether the embedding also serves as the unembedding. */
	tied: boolean;
}
