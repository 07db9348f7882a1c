import { expose } from 'comlink';
import { InputError, messageOf } from '$lib/experiment/errors';
import { parseRequested, parseUnanswered } from '$lib/experiment/parse';
import { checkWasmMemory, storedBytes } from '$lib/model/memory';
import { loadModel, openCheckpoint, type Model } from '$lib/model/model';
import { probe, type ProbeName, type RequestOf, type ResultOf } from '$lib/probes';
import { chooseBackend } from './backend';
import type { Loaded, LoadProgress, LoadRequest, Reply } from './protocol';
import { Cancelled, Queue } from './queue';
import { fetchFiles } from './store';

const queue = new Queue();
let model: Model;
let cardFailed: Promise<string> | undefined;
let onPartial: (id: number, partial: unknown) => void;

async function reply<T>(work: Promise<T>): Promise<Reply<T>> {
	try {
		return { value: await work };
	} catch (error) {
		const failure =
			error instanceof Cancelled ? 'cancelled' : error instanceof InputError ? 'input' : 'crash';
		return { failure, message: messageOf(error) };
	}
}

/** A request may be an experiment, hold one, or be any other plain data. */
function checkExperimentIn(name: ProbeName, request: unknown): void {
	if (!(request instanceof Object)) return;
	if (name === 'propose') parseUnanswered(request);
	else if ('experiment' in request) parseRequested(request.experiment);
	else if ('version' in request && 'cases' in request) parseRequested(request);
}

async function load(request: LoadRequest, onProgress: (progress: LoadProgress) => void): Promise<Loaded> {
	let shown = '';
	const report = (progress: LoadProgress): void => {
		const step = `${progress.stage} ${Math.floor(200 * progress.fraction)} ${Math.floor(performance.now() / 1000)} ${progress.onGpu}`;
		if (step !== shown || progress.unstored) onProgress(progress);
		shown = step;
	};
	const { files, unstored } = await fetchFiles(request, report);
	report({ stage: 'prepare', fraction: 0 });
	const checkpoint = await openCheckpoint(files, request.purpose);
	// The server may offer a folder, or a model that it first looked up for the native backend.
	checkWasmMemory(checkpoint.architecture, storedBytes(checkpoint.weights));
	const chosen = await chooseBackend(request.backend, checkpoint.architecture, request.race);
	const { backend, label, note, reason, race } = chosen;
	cardFailed = chosen.cardFailed;
	const prepared = (fraction: number): void => report({ stage: 'prepare', fraction, onGpu: !!cardFailed });
	prepared(0);
	model = await loadModel(checkpoint, backend, { pause: () => queue.pause(), onProgress: prepared });
	const notes = note ? [note] : [];
	if (Object.keys(unstored).length > 0)
		notes.push('This browser cannot keep the model here, so the next visit has to fetch it again.');
	return {
		architecture: model.architecture,
		hasChatTemplate: model.tokenizer.hasChatTemplate,
		backend: label,
		reason,
		race,
		notes,
		unstored
	};
}

const api = {
	/** Holds a lock for as long as this worker lives: the only sign that a page gets of a silent death. */
	holdLock(name: string): Promise<void> {
		return new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));
	},
	load(
		request: LoadRequest,
		onProgress: (progress: LoadProgress) => void,
		partials: typeof onPartial
	): Promise<Reply<Loaded>> {
		onPartial = partials;
		return reply(load(request, onProgress));
	},
	/** Answers only if the graphics card fails, which may happen while nothing runs. */
	async watch(): Promise<Reply<never>> {
		return { failure: 'crash', message: await (cardFailed ?? new Promise<never>(() => {})) };
	},
	run<N extends ProbeName>(
		id: number,
		priority: number,
		name: N,
		request: RequestOf<N>
	): Promise<Reply<ResultOf<N>>> {
		const work = (): Promise<ResultOf<N>> => {
			checkExperimentIn(name, request);
			return probe(name)(model, request, (partial) => void onPartial(id, partial));
		};
		return reply(queue.submit(id, priority, work));
	},
	defer(id: number, priority: number): void {
		queue.defer(id, priority);
	},
	cancel(id: number): void {
		queue.cancel(id);
	}
};

export type WorkerApi = typeof api;
expose(api);
