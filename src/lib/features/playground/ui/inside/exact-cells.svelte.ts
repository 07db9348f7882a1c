import { untrack } from 'svelte';
import { Query, type QueryOptions } from '$lib/app/ui/session/query.svelte';
import type { ResultOf } from '$lib/probes';
import type { MapExtent } from './map-extent.svelte';
import type { MapPlace } from './shortlist';

/** A pointer that only passes over a cell has not picked it. */
const REST_MS = 250;
const MAX_PICKS = 12;

type MapProbe = 'sweep' | 'patchMap';

interface ExactCellsOptions<N extends MapProbe> extends Pick<
	QueryOptions<N>,
	'name' | 'priority' | 'engine' | 'request' | 'active'
> {
	extent: MapExtent;
	isExact(known: ResultOf<N>, place: MapPlace): boolean;
	/** Each is run once those before it are exact. */
	shortlists(known?: ResultOf<N>): MapPlace[][];
}

/** The exact runs of a map: picked cells, then shortlists, then the rest if asked. Create it while a component initialises. */
export class ExactCells<N extends MapProbe> {
	readonly query: Query<N>;
	readonly #extent: MapExtent;
	/** The latest first. */
	#picked: MapPlace[];
	readonly #isExact: ExactCellsOptions<N>['isExact'];

	constructor({ extent, isExact, shortlists, ...options }: ExactCellsOptions<N>) {
		this.#extent = extent;
		this.#isExact = isExact;
		// Forgotten with the map that they were picked on.
		this.#picked = $derived(extent.key ? [] : []);
		this.query = new Query({
			...options,
			resumes: true,
			requested: () => extent.all,
			selection: (known) => {
				const lists = [this.#picked, ...(extent.value === 'picked' ? [] : shortlists(known))];
				const next = lists.find((list) => list.some((place) => !known || !isExact(known, place)));
				return next ?? (extent.all ? undefined : []);
			}
		});
	}

	pick(place: MapPlace): void {
		const { value } = this.query;
		if (value && this.#isExact(value, place)) return;
		const others = this.#picked.filter((each) => each.join() !== place.join());
		this.#picked = [place, ...others].slice(0, MAX_PICKS);
	}

	/** Picks the cell that `pointed` rests on. Call it while a component initialises. */
	follow(pointed: () => MapPlace | undefined): void {
		const resting = $derived(pointed() && `${this.#extent.key} ${pointed()}`);
		$effect(() => {
			if (!resting) return;
			const place = untrack(pointed)!;
			const timer = setTimeout(() => this.pick(place), REST_MS);
			return () => clearTimeout(timer);
		});
	}
}
