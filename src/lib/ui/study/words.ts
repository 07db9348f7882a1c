import { clip } from '../../viz/format';

export const KIND_WORDS = { zero: 'masking', mean: 'averaging', patch: 'patching' };

export const PART_WORDS = {
	z: { plural: 'heads', layer: 'heads together' },
	attn_out: { plural: 'attention layers', layer: 'attention' },
	mlp_out: { plural: 'MLP layers', layer: 'MLP' }
};

export function counted(count: number, noun: string): string {
	return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function quoted(text: string): string {
	return `“${clip(text.trim(), 60)}”`;
}

export function against([first, second]: string[]): string {
	return `${quoted(first)} against ${quoted(second)}`;
}

export function sentenceCase(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
