import { expose } from 'comlink';
import { InputError, messageOf } from '../experiment/errors';
import { parseExperiment } from '../experiment/parse';
import { loadModel, openCheckpoint, type Model } from '../model/model';
import { probe, type ProbeName, type RequestOf, type ResultOf } from '../probes';
import { chooseBackend } from './backend';
import type { Loaded, LoadProgress, LoadRequest, Reply } from './protocol';
import { Cancelled, Queue } from './queue';
import { fetchFiles } from './store';

const queue = new Queue();
let model: Model;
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

async function load(
	{ entry, backend: choice, site }: LoadRequest,
	onProgress: (progress: LoadProgress) => void
): Promise<Loaded> {
	let shown = '';
	const report = (progress: LoadProgress): void => {
		const step = `${progress.stage} ${Math.floor(200 * progress.fraction)}`;
		if (step !== shown) onProgress(progress);
		shown = step;
	};
	const { files, kept } = await fetchFiles(entry, site, report);
	report({ stage: 'prepare', fraction: 0 });
	const checkpoint = await openCheckpoint(files);
	const { runtime, label, note } = await chooseBackend(choice, checkpoint.architecture);
	model = await loadModel(checkpoint, { ...runtime, pause: () => queue.pause() }, (fraction) =>
		report({ stage: 'prepare', fraction })
	);
	const notes = note ? [note] : [];
	if (!kept) notes.push('This browser has no room to keep the model, so the next visit downloads it again.');
	return {
		architecture: model.architecture,
		hasChatTemplate: model.tokenizer.hasChatTemplate,
		backend: label,
		notes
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
	run<N extends ProbeName>(
		id: number,
		priority: number,
		name: N,
		request: RequestOf<N>
	): Promise<Reply<ResultOf<N>>> {
		const work = (): Promise<ResultOf<N>> => {
			if ('experiment' in request) parseExperiment(request.experiment);
			else if ('cases' in request) parseExperiment(request);
			return probe(name)(model, request, (partial) => onPartial(id, partial));
		};
		return reply(queue.submit(id, priority, work));
	},
	cancel(id: number): void {
		queue.cancel(id);
	}
};

export type WorkerApi = typeof api;
expose(api);
