import { InputError } from '$lib/experiment/errors';
import type { Architecture } from '../architecture';
import type { Feed, Program } from '../backends/backend';
import { expectedRowGraph, hiddenGraph, logitGraph, pieceRanges } from '../graph/unembed';
import { Cache, NODE_BYTES } from './cache';
import { OVERFLOW, stack } from './feeds';
import { forward } from './forward';
import { call, occasional, unembedRow, type Network } from './network';
import { plan, type Want } from './plan';
import type { Read, Sequence } from './rows';

/** Enough for the pair on screen and a dozen other patients, in every layer. */
const CACHE_TOKENS = 640;
const MAX_CACHE_BYTES = 192 * 2 ** 20;
/** Each row of log-probabilities is as long as the vocabulary. */
const PREDICT_ROWS = 32;
/** Beyond this a norm's sum of squares overflows float32, and it returns zeros without complaint. */
const MAX_ACTIVATION = 1e17;
/** Stands for a temperature of 0: only the likeliest token keeps any probability, and nothing overflows. */
const MAX_SHARPNESS = 1e30;

export interface Request {
	sequence: Sequence;
	reads: Read[];
}

/** Runs sequences of token ids under edits. It knows nothing of text, groups or answers. */
export class Engine {
	readonly network: Network;
	readonly architecture: Architecture;
	readonly cache: Cache;

	constructor(network: Network, cacheBytes: number = cacheBytesFor(network.architecture)) {
		this.network = network;
		this.architecture = network.architecture;
		this.cache = new Cache(cacheBytes, network.architecture.bidirectional);
	}

	/** The values read, as `[request][read]`. They belong to the cache: do not write to them. */
	async run(requests: Request[], cache: Cache = this.cache): Promise<Float32Array[][]> {
		const grids = cache.trace(
			requests.map(({ sequence, reads }) => ({
				sequence,
				layers: reads.reduce((top, read) => Math.max(top, read.layer + 1), 0)
			}))
		);
		const wants = requests.map(({ reads }, i) =>
			reads.map(({ layer, site, position }) => ({ layer, site, cell: grids[i][layer][position] }))
		);
		await this.fill(wants.flat(), cache);
		return wants.map((list) => list.map(({ cell, site }) => cell.values[site]!));
	}

	/** Computes whichever of these values their cells lack. */
	async fill(wants: Want[], cache: Cache = this.cache): Promise<void> {
		const plans = plan(wants, this.architecture.layers);
		if (plans.some(({ rows }) => rows.length > 0)) await forward(this.network, plans, cache);
	}

	/** What transformers calls `last_hidden_state`, as `[sequence][position]`. */
	async hiddenStates(sequences: Sequence[], cache: Cache = this.cache): Promise<Float32Array[][]> {
		const { layers, dModel } = this.architecture;
		const requests = sequences.map((sequence): Request => ({
			sequence,
			reads: sequence.tokens.map((_, position) => ({ layer: layers - 1, site: 'resid_post', position }))
		}));
		const streams = await this.run(requests, cache);
		if (streams.length === 0) return [];
		const program = await occasional(this.network, 'hidden', hiddenGraph);
		const { hidden } = await this.#readOut(program, streams.flat());
		let at = 0;
		return streams.map((own) => own.map(() => hidden.subarray(at, (at += dModel))));
	}

	/**
	 * Applies the final norm and the unembedding. `pick` takes what it needs from each row of log-probabilities at this
	 * temperature. The row is gone afterwards, so copy it to keep it. `blocks` are in proportion to the probabilities
	 * of equal runs of tokens.
	 */
	async predict<T>(
		streams: Float32Array[],
		pick: (logProbs: Float32Array, index: number, blocks: Float32Array) => T,
		temperature = 1
	): Promise<T[]> {
		const { unembed } = this.network;
		const sharpness = { data: Float32Array.of(Math.min(MAX_SHARPNESS, 1 / temperature)), shape: [1] };
		const users = new Map<Float32Array, number[]>(streams.map((stream) => [stream, []]));
		streams.forEach((stream, index) => users.get(stream)!.push(index));
		const distinct = [...users.keys()];
		const picked: T[] = [];
		for (let start = 0; start < distinct.length; start += PREDICT_ROWS) {
			const part = distinct.slice(start, start + PREDICT_ROWS);
			const { logits, blocks } = await this.#readOut(unembed, part, { sharpness });
			part.forEach((stream, row) => {
				const own = (data: Float32Array): Float32Array =>
					data.subarray((row * data.length) / part.length, ((row + 1) * data.length) / part.length);
				const logProbs = logSoftmax(own(logits), own(blocks));
				for (const index of users.get(stream)!) picked[index] = pick(logProbs, index, own(blocks));
			});
			this.network.device.free?.(logits);
		}
		return picked;
	}

	/** After each stream, the mean of the unembedding's rows, weighted by their tokens' probabilities. */
	async expectedRows(streams: Float32Array[]): Promise<Float32Array[]> {
		const { network, architecture } = this;
		const rows: Float32Array[] = [];
		for (let start = 0; start < streams.length; start += PREDICT_ROWS) {
			const shares = await this.predict(streams.slice(start, start + PREDICT_ROWS), (row) =>
				row.map(Math.exp)
			);
			const feeds = pieceRanges(architecture).map(([first, end]) => [
				`shares${first}`,
				stack(
					shares.map((row) => row.subarray(first, end)),
					[end - first]
				)
			]);
			const program = await occasional(network, 'expected row', expectedRowGraph);
			const { row } = await call(network, program, Object.fromEntries(feeds));
			for (let at = 0; at < row.length;) rows.push(row.subarray(at, (at += architecture.dModel)));
		}
		return rows;
	}

	/** One token's logit after each stream. Where the normaliser cancels, this spares the rest of the vocabulary. */
	async logits(streams: Float32Array[], tokens: number[]): Promise<Float32Array> {
		const rows = tokens.map((token) => unembedRow(this.network, token));
		const row = stack(rows, [this.architecture.dModel]);
		const program = await occasional(this.network, 'logit', logitGraph);
		const { logit } = await this.#readOut(program, streams, { row });
		if (this.architecture.readout === 'linear') return logit;
		const bias = this.network.device.row('logits.bias');
		return logit.map((value, i) => value + bias[tokens[i]]);
	}

	async #readOut(
		program: Program,
		streams: Float32Array[],
		feeds?: Record<string, Feed>
	): Promise<Record<string, Float32Array>> {
		const x = stack(streams, [this.architecture.dModel]);
		if (streams.some(overflows)) throw new InputError(OVERFLOW);
		return call(this.network, program, { ...feeds, x });
	}

	release(): Promise<void> {
		return this.network.device.release();
	}
}

function cacheBytesFor({ layers, dModel, kvHeads, dHead }: Architecture): number {
	const perLayer = 4 * (dModel + 2 * kvHeads * dHead) + 2 * NODE_BYTES;
	return Math.min(MAX_CACHE_BYTES, CACHE_TOKENS * layers * perLayer);
}

function overflows(stream: Float32Array): boolean {
	for (let i = 0; i < stream.length; i++) if (!(Math.abs(stream[i]) < MAX_ACTIVATION)) return true;
	return false;
}

/** In place. */
function logSoftmax(logits: Float32Array, blocks: Float32Array): Float32Array {
	const normaliser = Math.log(blocks.reduce((total, block) => total + block));
	for (let i = 0; i < logits.length; i++) logits[i] -= normaliser;
	return logits;
}
