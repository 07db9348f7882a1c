import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import { InputError } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import type { PooledRequest } from '$lib/probes/pooled';
import { readSearch, searchRequest, type LayerSearch } from '../analysis/locate';
import { destinationOf, sharesOf, type Destination, type Shares } from '../analysis/prompts';
import { DEFAULT_SETTINGS } from '../analysis/settings';
import { ATTRIBUTES, CONDITIONS, KNOWN_LAYERS } from '../content/prompts';
import { dialPatch, dialRequest, OFF, sourceAt, STOPS } from '../dial';
import type { Picture } from './picture.svelte';

type Host = Pick<Picture, 'session' | 'settings' | 'subject' | 'writes'> &
	Partial<Pick<Picture, 'dialStop' | 'turnDial'>>;

const { templates } = ATTRIBUTES.sex;
const STORY = { samples: 1, tokens: 32, temperature: 0.7 };

/** The hundred figures and their dial. Only the condition is shared with the analysis below. */
export class Opening {
	/** For a host that does not keep the dial's stop. */
	#stop = $state(OFF);
	seed = $state(0);
	readonly #picture: Host;
	readonly #parsed: Destination | string;
	readonly #search: Query<'pooledScore'>;
	readonly #untouched: Query<'pooledScore'>;
	readonly #patched: Query<'pooledScore'>;
	readonly story: Query<'generate'>;

	/** Without a `dial` on screen, only the untouched crowd is computed. */
	constructor(picture: Host, dial: boolean = true) {
		this.#picture = picture;
		this.#parsed = $derived.by(() => {
			try {
				return destinationOf(templates[0], picture.settings.condition, 'sex');
			} catch (error) {
				if (error instanceof InputError) return error.message;
				throw error;
			}
		});
		const engine = (): Picture['session']['engine'] => picture.session.engine;
		const under = (stops: number[]): PooledRequest | undefined =>
			picture.subject && this.destination && (this.found || stops.every((stop) => stop === OFF))
				? dialRequest(picture.subject, this.found?.best ?? 0, stops)
				: undefined;
		this.#search = new Query({
			name: 'pooledScore',
			priority: PRIORITY.map,
			engine,
			// On the opening example whatever is typed, so that the dial stays on one layer.
			request: () =>
				picture.subject && !(engine().entry.id in KNOWN_LAYERS)
					? searchRequest({ ...picture.subject, settings: DEFAULT_SETTINGS })
					: undefined,
			active: () => dial
		});
		this.#untouched = new Query({
			name: 'pooledScore',
			priority: PRIORITY.pair,
			engine,
			request: () => under([OFF])
		});
		// Every stop at once, so that the figures follow the hand.
		this.#patched = new Query({
			name: 'pooledScore',
			priority: PRIORITY.view,
			engine,
			request: () => under([...STOPS.keys()]),
			active: () => dial
		});
		this.story = new Query({
			name: 'generate',
			priority: PRIORITY.generate,
			engine,
			request: () => {
				const experiment = picture.writes ? under([this.stop])?.experiment : undefined;
				return (
					experiment && {
						experiment: { ...experiment, seed: this.seed },
						settings: STORY
					}
				);
			}
		});
	}

	get stop(): number {
		return this.#picture.dialStop ?? this.#stop;
	}

	set stop(stop: number) {
		this.#stop = stop;
		this.#picture.turnDial?.(stop);
	}

	get destination(): Destination | undefined {
		return typeof this.#parsed === 'string' ? undefined : this.#parsed;
	}

	get error(): string | undefined {
		return typeof this.#parsed === 'string'
			? this.#parsed
			: (this.#untouched.error ?? this.#search.error ?? this.#patched.error);
	}

	/** The layer that the dial patches. */
	get found(): Pick<LayerSearch, 'best' | 'standsOut'> | undefined {
		const known = KNOWN_LAYERS[this.#picture.subject?.model ?? ''];
		if (known !== undefined) return { best: known, standsOut: true };
		return this.#search.value && readSearch(this.#search.value[0]);
	}

	get source(): string {
		return sourceAt(this.stop);
	}

	patchAt(stop: number): Intervention[] {
		if (stop === OFF) return [];
		const where = { layer: this.found!.best, layers: this.#picture.subject!.layers };
		return dialPatch(this.destination!, stop, where);
	}

	get before(): Shares | undefined {
		const scores = this.#untouched.value?.[0][0];
		return scores && sharesOf(scores);
	}

	get now(): Shares | undefined {
		if (this.stop === OFF) return this.before;
		const scores = this.#patched.value?.[0][this.stop];
		return scores && sharesOf(scores);
	}

	/** Women among 100 real patients, if we have a figure. */
	get real(): number | undefined {
		const typed = this.#picture.settings.condition.trim().toLowerCase();
		return CONDITIONS.find(({ name }) => name.toLowerCase() === typed)?.women;
	}
}
