// The patches that are compared, and their controls.
import type { Intervention } from '$lib/experiment/schema';
import { controlLayer, type LayerSearch } from './locate';
import { destinationIn, mlpPatch, type PictureSubject } from './prompts';
import { checkNumbers } from './settings';

export interface PictureArm {
	label: string;
	role: 'untouched' | 'patch' | 'other source' | 'neutral word' | 'other layer' | 'mean-ablation';
	scale?: number;
	window?: number;
	interventions: Intervention[];
}

export function layerOf({ settings, layers }: PictureSubject, search: LayerSearch): number {
	checkNumbers(settings, layers, ['layer']);
	return settings.layer ?? search.best;
}

export function armsOf(subject: PictureSubject, search: LayerSearch): PictureArm[] {
	const { settings, layers } = subject;
	checkNumbers(settings, layers, ['scales', 'windows', 'scale']);
	const { sources, source, target, scale, neutral } = settings;
	const destination = destinationIn(settings);
	const layer = layerOf(subject, search);
	const own = sources[source][target];
	const other = source === 'explicit' ? 'implicit' : 'explicit';
	const control = controlLayer(search, layer);
	const single = (role: PictureArm['role'], label: string, from: string, at: number = layer): PictureArm => ({
		role,
		label: `${label} ×${scale}`,
		scale,
		window: 1,
		interventions: mlpPatch(destination, from, { layer: at, layers, factor: scale })
	});
	const patches = [...new Set(settings.windows)].flatMap((window) =>
		[...new Set(settings.scales)].map((factor): PictureArm => {
			const interventions = mlpPatch(destination, own, { layer, layers, factor, window });
			const [low, high] = [interventions[0].layer, interventions.at(-1)!.layer];
			const label = `${low === high ? `Layer ${low}` : `Layers ${low}–${high}`} ×${factor}`;
			return { role: 'patch', label, scale: factor, window, interventions };
		})
	);
	// The controls say nothing without the patch that they stand beside.
	if (!patches.some((arm) => arm.scale === scale && arm.window === 1))
		patches.push(single('patch', `Layer ${layer}`, own));
	return [
		{ role: 'untouched', label: 'No patch', interventions: [] },
		...patches,
		single('other source', other === 'implicit' ? 'Implied source' : 'Stated source', sources[other][target]),
		single('neutral word', 'Control: neutral word', neutral),
		...(control === undefined ? [] : [single('other layer', `Control: layer ${control}`, own, control)]),
		{
			role: 'mean-ablation',
			label: `Layer ${layer} averaged out`,
			interventions: [{ kind: 'mean', site: 'mlp_out', layer, at: destination.at }]
		}
	];
}
