import { version } from '$app/environment';
import { on } from 'svelte/events';
import { holdingOf } from '$lib/worker/stored';
import type { EngineState } from '../session/engine.svelte';
import type { KeepReply, KeepRequest, RuntimeName } from './protocol';

const FIRST_RETRY_MS = 15_000;

/** Has the service worker keep what this page needs, and knows whether it has. Make it while a component starts. */
export class Offline {
	readonly #engine: () => EngineState;
	readonly #runtime: RuntimeName | undefined;
	#last = $state.raw<{ runtime?: RuntimeName; reply: KeepReply }>();

	constructor(engine: () => EngineState) {
		this.#engine = engine;
		this.#runtime = $derived.by(() => {
			const backend = engine().loaded?.backend;
			return backend === undefined ? undefined : backend.startsWith('WebGPU') ? 'webgpu' : 'wasm';
		});
		$effect(() => {
			// Absent on plain HTTP.
			if (navigator.serviceWorker) return this.#watch(navigator.serviceWorker, this.#runtime);
		});
	}

	/** The app, the runtime in use and the model are all stored. */
	get ready(): boolean {
		const { runtime, reply } = this.#last ?? {};
		return reply === 'kept' && runtime !== undefined && runtime === this.#runtime && this.#engine().stored;
	}

	/** A newer version is stored, and a reload opens it. */
	get updated(): boolean {
		return this.#last?.reply === 'outdated' && navigator.serviceWorker.controller !== null;
	}

	#watch(workers: ServiceWorkerContainer, runtime?: RuntimeName): () => void {
		let timer: ReturnType<typeof setTimeout>;
		let channel: MessageChannel | undefined;
		let ended = false;
		const ask = async (retry: number = FIRST_RETRY_MS): Promise<void> => {
			const { active } = await workers.ready;
			if (ended) return;
			// Set before any reply, since a browser may end its service worker without one.
			clearTimeout(timer);
			timer = setTimeout(() => ask(2 * retry), retry);
			channel?.port1.close();
			channel = new MessageChannel();
			channel.port1.onmessage = ({ data: reply }: MessageEvent<KeepReply>) => {
				this.#last = { runtime, reply };
				if (reply !== 'incomplete') clearTimeout(timer);
			};
			active?.postMessage({ version, runtime } satisfies KeepRequest, [channel.port2]);
		};
		// A tab that stays open for days is otherwise never told of an update, or of cleared storage.
		const recheck = (): void => {
			if (document.hidden) return;
			void workers.ready.then((registration) => registration.update()).catch(() => {});
			void ask();
			const engine = this.#engine();
			if (engine.loaded) void holdingOf(engine.entry).then((holding) => (engine.holding = holding));
		};
		const stops = [
			on(workers, 'controllerchange', () => ask()),
			on(window, 'online', recheck),
			on(document, 'visibilitychange', recheck)
		];
		void ask();
		return () => {
			ended = true;
			clearTimeout(timer);
			channel?.port1.close();
			for (const stop of stops) stop();
		};
	}
}
