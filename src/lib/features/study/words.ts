import { quoted } from '$lib/format/numbers';

export const PART_WORDS = {
	z: { plural: 'heads', layer: 'heads together' },
	attn_out: { plural: 'attention layers', layer: 'attention' },
	mlp_out: { plural: 'MLP layers', layer: 'MLP' }
};

export function against([first, second]: string[]): string {
	return `${quoted(first)} against ${quoted(second)}`;
}
