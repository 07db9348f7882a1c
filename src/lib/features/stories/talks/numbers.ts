import type { Scores } from '$lib/probes/gap';
import type { SideMeasures } from '$lib/probes/harms/price-lines';

/** One state of the model on the held-out vignettes (null where it does not fit one) and on neutral text. */
export interface SceneRun {
	scores: (Scores | null)[];
	loss?: number;
}

/** What a slide shows of its pair. `after` is under the interventions that are in force on it. */
export interface Numbers {
	before: Scores;
	after: Scores;
	/** The gaps that should stay and the loss. Unless it is `whole`, some are still missing. */
	price?: { before: SideMeasures; after: SideMeasures; whole: boolean };
	/** As `[layer][head]`. */
	effects?: number[][];
	/** Untouched, then with the interventions, then with random heads, as far as the scene has those. */
	others?: SceneRun[];
}
