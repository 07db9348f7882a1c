/** What a patch map can copy, in words. */
export const PATCH_SITES = {
	mlp_out: 'the MLP’s output',
	attn_out: 'the attention’s output',
	resid_post: 'the residual stream'
};
