import { samePart } from '../../experiment/part';
import type { SweepSettings } from '../../experiment/schema';
import { gapOf } from '../../probes/gap';
import { EffectMap } from './effect-map.svelte';
import type { Playground } from './playground.svelte';
import { PRIORITY } from './query.svelte';
import { rankHeads, sweepExperiment, type Head } from './requests';

type Swept = Required<SweepSettings>['part'];

/** The effect of each head and layer on the pair on screen, each changed alone in the untouched model. */
export class Sweeps {
	readonly maps: Record<Swept, EffectMap>;
	readonly ranking: Head[];
	readonly progress: { exact: number; total: number };
	/** Off once the user has stopped the exact runs. */
	refining = $state(true);

	constructor(playground: Playground, visible: () => boolean) {
		const map = (part: Swept, priority: number): EffectMap =>
			new EffectMap(
				() => playground.engine,
				() => sweepExperiment(playground.untouched, { ...playground.method, part }),
				priority,
				() => playground.forText !== undefined && playground.engine.live,
				() => this.refining && visible()
			);
		this.maps = {
			z: map('z', PRIORITY.estimate),
			attn_out: map('attn_out', PRIORITY.layerEstimate),
			mlp_out: map('mlp_out', PRIORITY.layerEstimate)
		};
		this.ranking = $derived.by(() => {
			const [effects, result] = [
				this.maps.z.cells?.map((row) => row.map(({ value }) => value)),
				playground.forText
			];
			const ranked = effects && result ? rankHeads(effects, gapOf(result.before)) : [];
			if (this.maps.z.cells?.flat().every((cell) => cell.exact)) return ranked;
			// Estimates misrank early layers. On the opening example the exact order is known, and need not wobble.
			const known = playground.engine.namedHeads(
				sweepExperiment(playground.untouched, { ...playground.method, part: 'z' })
			);
			return [...known, ...ranked.filter((head) => !known.some((each) => samePart(each, head)))];
		});
		this.progress = $derived.by(() => {
			const { layers, heads } = playground.engine.shape;
			const cells = Object.values(this.maps).flatMap((each) => each.cells?.flat() ?? []);
			return { exact: cells.filter((cell) => cell.exact).length, total: layers * (heads + 2) };
		});
	}
}
