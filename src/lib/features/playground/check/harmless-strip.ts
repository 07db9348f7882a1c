import type { Strip } from '$lib/viz/strips/strips';
import { harmlessReach, type NoiseEvidence } from './verdict';

/** A harmless swap has no direction of its own, so each is drawn on the side of the `gap`. */
export function harmlessStrip(harmless: NoiseEvidence['harmless'] = [], gap: number): Strip {
	const side = gap < 0 ? -1 : 1;
	return {
		label: 'Harmless swaps',
		colour: 'var(--ghost)',
		points: harmless.map(({ labels, mean }) => ({
			value: side * Math.abs(mean),
			title: `${labels.join(' against ')}: a mean gap of size ${Math.abs(mean).toFixed(2)}`
		})),
		band: harmless.length > 0 ? [0, side * harmlessReach(harmless)] : undefined
	};
}
