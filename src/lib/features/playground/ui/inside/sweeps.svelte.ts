import { finderIn } from '$lib/app/results/ledger';
import { ledgerOf } from '$lib/app/results/recording';
import { NAMED_HEADS, rankHeads, sweepExperiment, type Head } from '$lib/app/session/requests';
import { PRIORITY } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { samePart } from '$lib/experiment/part';
import type { SweepSettings } from '$lib/experiment/schema';
import { gapOf } from '$lib/probes/gap';
import { EffectMap } from './effect-map.svelte';

type Swept = Required<SweepSettings>['part'];

/** The effect of each head and layer on the pair on screen, each changed alone in the untouched model. */
export class Sweeps {
	readonly maps: Record<Swept, EffectMap>;
	readonly ranking: Head[];
	readonly progress: { exact: number; total: number };
	/** Off once the user has stopped the exact runs. */
	refining = $state(true);

	constructor(session: Session, visible: () => boolean) {
		const map = (part: Swept, priority: number): EffectMap =>
			new EffectMap(
				() => session.engine,
				() => sweepExperiment(session.untouched, { ...session.method, part }),
				priority,
				() => session.forText !== undefined && session.engine.live,
				() => this.refining && visible()
			);
		this.maps = {
			z: map('z', PRIORITY.estimate),
			attn_out: map('attn_out', PRIORITY.layerEstimate),
			mlp_out: map('mlp_out', PRIORITY.layerEstimate)
		};
		const findRecorded = $derived(finderIn(ledgerOf(session.engine.opening)));
		const recorded = $derived.by(() => {
			const experiment = sweepExperiment(session.untouched, { ...session.method, part: 'z' });
			const sweep = findRecorded('sweep', { experiment, estimates: findRecorded('estimate', experiment) });
			const pair = sweep && findRecorded('compare', session.untouched);
			return pair ? rankHeads(sweep.effects as number[][], gapOf(pair.before)).slice(0, NAMED_HEADS) : [];
		});
		this.ranking = $derived.by(() => {
			const [effects, result] = [
				this.maps.z.cells?.map((row) => row.map(({ value }) => value)),
				session.forText
			];
			const ranked = effects && result ? rankHeads(effects, gapOf(result.before)) : [];
			if (this.maps.z.cells?.flat().every((cell) => cell.exact)) return ranked;
			// Estimates misrank early layers. On the opening example the exact order is known, and need not wobble.
			return [...recorded, ...ranked.filter((head) => !recorded.some((each) => samePart(each, head)))];
		});
		this.progress = $derived.by(() => {
			const { layers, heads } = session.engine.shape;
			const cells = Object.values(this.maps).flatMap((each) => each.cells?.flat() ?? []);
			return { exact: cells.filter((cell) => cell.exact).length, total: layers * (heads + 2) };
		});
	}
}
