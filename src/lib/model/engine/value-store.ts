import type { Outputs } from '../backends/backend';
import type { Cache } from './cache';
import type { Layout } from './layout';
import type { Network } from './network';
import { lastSeen, type Cell, type Entry } from './rows';

/** A finished call whose outputs are still with the backend, which on WebGPU means on the device. */
export interface Call {
	layer: number;
	layout: Layout;
	wanted: Set<Cell>;
	outputs: Outputs;
}

type Values = Record<string, Float32Array | undefined>;

/** One output of a call, and the entries or cells that hold views of it. */
interface Loan {
	layer: number;
	name: string;
	data: Float32Array;
	holders: Values[];
}

/** Hands the outputs of one run to its entries and cells, and takes back those that its cache does not keep. */
export class ValueStore {
	readonly #network: Network;
	readonly #cache: Cache;
	#loans: Loan[] = [];
	#bytes = 0;

	constructor(network: Network, cache: Cache) {
		this.#network = network;
		this.#cache = cache;
	}

	async add({ layer, layout, wanted, outputs }: Call): Promise<void> {
		const names = Object.keys(outputs);
		const arrays = await Promise.all(names.map((name) => outputs[name].take()));
		names.forEach((name, n) => {
			const data = arrays[n];
			this.#bytes += data.byteLength;
			if (name === 'pattern') {
				const { heads } = this.#network.architecture;
				layout.asked.forEach((cell, i) => (cell.values.pattern ??= ownPattern(data, layout, heads, cell, i)));
				return this.#network.device.free?.(data);
			}
			const loan: Loan | undefined = this.#cache.drops(name) ? { layer, name, data, holders: [] } : undefined;
			if (loan) this.#loans.push(loan);
			const nodes = name === 'k' || name === 'v' ? layout.rows.map(({ entry }) => entry) : layout.asked;
			const width = data.length / nodes.length;
			nodes.forEach((node, i) => {
				const values: Values = node.values;
				// Values that exist stay: edits that patch them in are recognised by their identity.
				if (values[name]) return;
				const outlivesLoan = loan && (node.lasting || wanted.has(node as Cell));
				values[name] = data[outlivesLoan ? 'slice' : 'subarray'](i * width, (i + 1) * width);
				if (!outlivesLoan) loan?.holders.push(values);
			});
		});
	}

	/** A sweep would otherwise leave tens of megabytes a second to the garbage collector. */
	dropBelow(layer: number): void {
		for (const { name, data, holders } of this.#loans.filter((loan) => loan.layer < layer)) {
			for (const values of holders) values[name] = undefined;
			this.#network.device.free?.(data);
		}
		this.#loans = this.#loans.filter((loan) => loan.layer >= layer);
	}

	finish(): void {
		this.dropBelow(Infinity);
		this.#cache.account(this.#bytes);
	}
}

/** From `[heads, asked, keys]` to one row's `[heads, tokens that it sees]`. */
function ownPattern(
	data: Float32Array,
	layout: Layout,
	heads: number,
	cell: Cell,
	row: number
): Float32Array {
	const keys = layout.past.length + layout.rows.length;
	const last = lastSeen(cell.entry);
	const length = last.position + 1;
	const pattern = new Float32Array(heads * length);
	for (let entry: Entry | undefined = last; entry; entry = entry.previous) {
		const column = layout.columns.get(entry)!;
		for (let head = 0; head < heads; head++) {
			pattern[head * length + entry.position] = data[(head * layout.asked.length + row) * keys + column];
		}
	}
	return pattern;
}
