const MOST_RESTARTS = 2;
/** A laptop that sleeps every night may lose its worker every night. */
const FORGOTTEN_MS = 15 * 60_000;

export interface Crash {
	onGpu: boolean;
	/** A load that failed would fail in the same way again. */
	loaded: boolean;
	cause: string;
}

/** Decides whether a model that stopped is started again unasked. */
export class Recovery {
	/** What was done, until the user has seen it. */
	note = $state<string>();
	#restarts: number[] = [];

	/** Leaving the GPU can happen only once, so it needs no limit. */
	after({ onGpu, loaded, cause }: Crash, now: number = Date.now()): 'wasm' | 'again' | undefined {
		if (onGpu) {
			this.note = `The model stopped on the graphics card (${cause}), so it now runs on the processor.`;
			return 'wasm';
		}
		this.#restarts = this.#restarts.filter((time) => now - time < FORGOTTEN_MS);
		this.note = undefined;
		if (!loaded || this.#restarts.length >= MOST_RESTARTS) return undefined;
		this.#restarts.push(now);
		this.note = 'The model stopped, and was started again.';
		return 'again';
	}
}
