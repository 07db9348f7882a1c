import { InputError } from '$lib/experiment/errors';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { resultKey } from '../../results/ledger';
import type { Ask } from '../../session/requests';
import type { EngineState } from './engine.svelte';

/**
 * The engine as an async function, for work that is done once. What stays on screen is for a `Query`, with which it
 * shares its answers. It never gives a recorded one, so what it gives may be exported.
 */
export function ask(
	engine: EngineState,
	priority: number,
	signal?: AbortSignal,
	onProgress?: (fraction?: number) => void
): Ask {
	return async <N extends ProbeName>(name: N, request: RequestOf<N>): Promise<ResultOf<N>> => {
		signal?.throwIfAborted();
		const key = resultKey(name, request);
		const known = engine.answers.get<ResultOf<N>>(key);
		if (known?.done && known.value !== undefined) return known.value;
		const { reply, cancel } = engine.compute(key, name, request, priority, (partial) =>
			onProgress?.((partial as { progress?: number }).progress)
		);
		signal?.addEventListener('abort', cancel);
		const settled = await reply;
		signal?.removeEventListener('abort', cancel);
		if ('value' in settled) return settled.value;
		throw new (settled.failure === 'input' ? InputError : Error)(settled.message);
	};
}
