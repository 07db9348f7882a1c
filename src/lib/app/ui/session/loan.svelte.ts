import { messageOf } from '$lib/experiment/errors';
import { fetchRecording, ofWeights, type Recording } from '../../results/recording';
import type { EngineState } from './engine.svelte';

/**
 * Fetches one of the site's recordings, and lends it to the engine for as long as the component lives. Create it while
 * that component initialises.
 */
export class Loan {
	shipped = $state.raw<Recording>();
	/** What is lent: the shipped results and the added ones, if they are of the engine's weights. */
	readonly recording: Recording | undefined;
	failure = $state<string>();
	loading = $state(true);
	readonly #fetch: () => Promise<Recording | undefined>;

	/** Without a `name`, only what is `added` is lent. */
	constructor(site: string, name: string | undefined, engine: () => EngineState, added?: Recording) {
		this.#fetch = async () => (name ? fetchRecording(site, name) : undefined);
		this.recording = $derived.by(() => {
			const [shipped, more] = [this.shipped, added].map((each) => ofWeights(engine().entry, each));
			// A file cannot overrule what was shipped.
			return shipped
				? { ...shipped, results: { ...more?.results, ...shipped.results } }
				: name
					? undefined
					: more;
		});
		$effect.pre(() => {
			const borrower = engine();
			borrower.lent = this.recording;
			return () => (borrower.lent = undefined);
		});
		void this.load();
	}

	async load(): Promise<void> {
		[this.loading, this.failure] = [true, undefined];
		try {
			this.shipped = await this.#fetch();
		} catch (error) {
			this.failure = messageOf(error);
		}
		this.loading = false;
	}
}
