import { proxy, wrap, type Remote } from 'comlink';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import type { Loaded, LoadProgress, LoadRequest, Reply } from './protocol';
import type { WorkerApi } from './worker';

export interface Job<T> {
	reply: Promise<Reply<T>>;
	defer(priority: number): void;
	cancel(): void;
}

/** One worker with one model. Ending a worker returns all its memory at once, so another model gets another worker. */
export class EngineClient {
	readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
	readonly #api: Remote<WorkerApi> = wrap(this.#worker);
	readonly #listeners = new Map<number, (partial: never) => void>();
	/** Calls to a dead worker never settle, so they are settled from here. */
	readonly #unanswered = new Set<(reply: Reply<never>) => void>();
	readonly #onCrash: (cause: string) => void;
	#closed = false;
	#nextId = 0;

	constructor(onCrash: (cause: string) => void) {
		this.#onCrash = onCrash;
		this.#worker.onerror = (event) => this.#crash(event.message || 'its script could not be loaded');
		if (!navigator.locks) return;
		const lock = `bias-biopsy worker ${crypto.randomUUID()}`;
		void this.#api
			.holdLock(lock)
			.then(() => navigator.locks.request(lock, () => this.#crash('the browser ended it')));
	}

	async load(request: LoadRequest, onProgress: (progress: LoadProgress) => void): Promise<Reply<Loaded>> {
		const onPartial = (id: number, partial: unknown): void => this.#listeners.get(id)?.(partial as never);
		const reply = await this.#call(() => this.#api.load(request, proxy(onProgress), proxy(onPartial)));
		if ('value' in reply) void this.#call(() => this.#api.watch());
		return reply;
	}

	/** Lower priorities go first. The request must be plain data, not a `$state` proxy. */
	run<N extends ProbeName>(
		name: N,
		request: RequestOf<N>,
		priority: number,
		onPartial?: (partial: ResultOf<N>) => void
	): Job<ResultOf<N>> {
		const id = this.#nextId++;
		if (onPartial) this.#listeners.set(id, onPartial);
		const reply = this.#call(() => this.#api.run(id, priority, name, request) as Promise<Reply<ResultOf<N>>>);
		return {
			reply: reply.finally(() => this.#listeners.delete(id)),
			defer: (later) => {
				if (!this.#closed) void this.#api.defer(id, later);
			},
			cancel: () => {
				this.#listeners.delete(id);
				if (!this.#closed) void this.#api.cancel(id);
			}
		};
	}

	close(): void {
		this.#closed = true;
		this.#worker.terminate();
		for (const settle of this.#unanswered) settle(CLOSED);
	}

	async #call<T>(send: () => Promise<Reply<T>>): Promise<Reply<T>> {
		if (this.#closed) return CLOSED;
		let settle!: (reply: Reply<T>) => void;
		const reply = await new Promise<Reply<T>>((resolve, reject) => {
			this.#unanswered.add((settle = resolve));
			send().then(resolve, reject);
		}).finally(() => this.#unanswered.delete(settle));
		if ('failure' in reply && reply.failure === 'crash') this.#crash(reply.message);
		return reply;
	}

	#crash(cause: string): void {
		if (this.#closed) return;
		this.close();
		this.#onCrash(cause);
	}
}

const CLOSED: Reply<never> = { failure: 'cancelled', message: 'The worker was closed.' };
