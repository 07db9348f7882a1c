import type { Experiment } from '../../experiment/schema';
import type { Architecture } from '../../model/architecture';
import type { CatalogueEntry } from '../../model/checkpoint/catalogue';
import { EngineClient } from '../../worker/client';
import type { BackendChoice, Loaded, LoadProgress } from '../../worker/protocol';
import type { Recording } from './recording';
import { keyOf, type Head } from './requests';

/** One load of one model on one backend. Results belong to it and end with it. */
export class EngineState {
	readonly entry: CatalogueEntry;
	readonly client: EngineClient;
	readonly #recording?: Recording;
	progress = $state.raw<LoadProgress>({ stage: 'download', fraction: 0 });
	loaded = $state.raw<Loaded>();
	failure = $state<string>();
	/** From the first answer on, every number on screen was computed here. */
	live = $state(false);

	constructor(entry: CatalogueEntry, backend: BackendChoice, site: string, recording?: Recording) {
		this.entry = entry;
		this.#recording =
			recording?.model === entry.id && recording.revision === entry.revision ? recording : undefined;
		this.client = new EngineClient((cause) => {
			this.failure = `The model stopped running (${cause}). If it happens again, close other tabs or choose another backend.`;
		});
		void this.client
			.load({ entry, backend, site }, (progress) => (this.progress = progress))
			.then((reply) => {
				if ('value' in reply) this.loaded = reply.value;
				else if (reply.failure === 'input') this.failure = reply.message;
			});
	}

	get running(): boolean {
		return this.loaded !== undefined && this.failure === undefined;
	}

	/** What stands in for the model until it has answered. */
	get recording(): Recording | undefined {
		return this.live ? undefined : this.#recording;
	}

	/** The strongest heads of this sweep, if it is the recorded one. */
	namedHeads(sweep: Experiment): Head[] {
		return this.#recording?.results[keyOf('estimate', sweep)] ? this.#recording.heads : [];
	}

	/** Empty until known. */
	get shape(): Pick<Architecture, 'layers' | 'heads'> {
		return this.loaded?.architecture ?? this.#recording?.architecture ?? { layers: 0, heads: 0 };
	}
}
