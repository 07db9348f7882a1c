import type { Cell, Edit, Entry, Sequence } from './rows';

/** About what an entry or cell costs before it holds any values. */
export const NODE_BYTES = 400;

/** A number where that is enough, as it is much quicker to look up. */
type Key = string | number;

/** What every call puts out, whether or not it was asked for. */
export const PASSING_VALUES = ['k', 'v', 'resid_post'] as const;
type PassingValue = (typeof PASSING_VALUES)[number];

let nextId = 1;
let clock = 0;
const vectorIds = new WeakMap<Float32Array, number>();

/**
 * Finds each token's work in each layer by all that can influence it: the cell below, the entries before and its
 * own edits. Equal work gets the same object and is done once. Shared prefixes, several answers after one prompt,
 * resuming from a changed layer or position, and cached keys for generation all follow from that. Where attention is
 * bidirectional, all that enters a layer influences every token, so sequences share whole layers or nothing.
 */
export class Cache {
	readonly #nodes = new Map<Key, Entry | Cell>();
	readonly #budget: number;
	readonly #bidirectional: boolean;
	readonly #parent?: Cache;
	/** Generation asks next for these sequences with one more token. Only a cache that forgets no node can build on them. */
	#latestGrids?: Map<string, Cell[][]>;
	#dropped: string[] = [];
	#bytes = 0;

	constructor(budgetBytes: number, bidirectional: boolean, parent?: Cache) {
		this.#budget = budgetBytes;
		this.#bidirectional = bidirectional;
		this.#parent = parent;
	}

	/**
	 * For work that will not be needed again: reads this cache, and adds only to itself. It keeps what a run asked for
	 * and the values named here, but not what only the next layer needed.
	 */
	scratch(kept: PassingValue[] = []): Cache {
		const cache = new Cache(Infinity, this.#bidirectional, this);
		cache.#dropped = PASSING_VALUES.filter((name) => !kept.includes(name));
		return cache;
	}

	drops(name: string): boolean {
		return this.#dropped.includes(name);
	}

	clear(): void {
		this.#nodes.clear();
		this.#bytes = 0;
	}

	/** The cells of at least each sequence's first `layers`, as `[sequence][layer][position]`. */
	trace(requests: { sequence: Sequence; layers: number }[]): Cell[][][] {
		clock++;
		// Answers of one token all ask about the same sequence.
		const grids = new Map<string, Cell[][]>();
		const traced = requests.map(({ sequence: { tokens, edits }, layers }) => {
			const edited = `${edits.map(({ layer, position }) => [layer, position])}${signature(edits)}`;
			const key = `${tokens};${edited}`;
			const grid = grids.get(key) ?? [];
			grids.set(key, grid);
			const shorter = this.#latestGrids?.get(`${tokens.slice(0, -1)};${edited}`);
			for (let layer = grid.length; layer < layers; layer++) {
				const own = edits.filter((edit) => edit.layer === layer);
				grid.push(this.#traceLayer(tokens, own, grid.at(-1), shorter?.[layer]));
			}
			return grid;
		});
		if (this.#parent && !this.#bidirectional && traced.length > 0) this.#latestGrids = grids;
		return traced;
	}

	/** Counts values that were stored. Over the budget, it forgets the least recently used runs, but never the latest. */
	account(addedBytes: number): void {
		if ((this.#bytes += addedBytes) <= this.#budget) return;
		const bytesByRun = new Map<number, number>();
		for (const { lastUsed, values } of this.#nodes.values()) {
			let bytes = NODE_BYTES;
			for (const value of Object.values(values)) bytes += value.byteLength;
			bytesByRun.set(lastUsed, (bytesByRun.get(lastUsed) ?? 0) + bytes);
		}
		this.#bytes = 0;
		for (const [i, [run, bytes]] of [...bytesByRun].sort(([a], [b]) => b - a).entries()) {
			// With room to spare, because this walk over every node is slow.
			if (i > 0 && this.#bytes + bytes > 0.85 * this.#budget) {
				this.#forgetUpTo(run);
				break;
			}
			this.#bytes += bytes;
		}
		this.#compact();
	}

	/** Values are views of their call's output. Where part of one is forgotten, the rest are copied out to free it. */
	#compact(): void {
		const all = Array.from(this.#nodes.values(), ({ values }) => values as Record<string, Float32Array>);
		const used = new Map<ArrayBufferLike, number>();
		for (const values of all)
			for (const { buffer, byteLength } of Object.values(values))
				used.set(buffer, (used.get(buffer) ?? 0) + byteLength);
		for (const values of all) {
			for (const [name, value] of Object.entries(values))
				if (used.get(value.buffer)! < value.buffer.byteLength) values[name] = value.slice();
		}
	}

	#forgetUpTo(run: number): void {
		// A trace touches all that a node refers to, so nothing that stays keeps a dropped node alive.
		for (const [key, node] of this.#nodes) if (node.lastUsed <= run) this.#nodes.delete(key);
	}

	#traceLayer(tokens: number[], edits: Edit[], belowCells: Cell[] | undefined, known: Cell[] = []): Cell[] {
		const before = edits.filter((edit) => edit.site === 'resid_pre');
		const after = edits.filter((edit) => edit.site !== 'resid_pre');
		// It is part of the first entry's key, and through `previous` of every other's.
		const whole = this.#bidirectional
			? `[${belowCells?.map(({ id }) => id) ?? tokens};${before.map(({ position }) => `@${position}`)}${signature(before)}]`
			: 0;
		let previous: Entry | undefined = known.at(-1)?.entry;
		const cells = tokens.map((token, position): Cell => {
			if (position < known.length) return known[position];
			const below = belowCells?.[position];
			const entryEdits = at(before, position);
			const entryKey = `${below?.id ?? `t${token}`},${previous?.id ?? whole}${signature(entryEdits)}`;
			const entry =
				this.#find<Entry>(entryKey) ??
				this.#add(entryKey, {
					id: nextId++,
					lastUsed: clock,
					lasting: !this.#parent,
					token,
					position,
					below,
					previous,
					edits: entryEdits,
					values: {}
				});
			previous = entry;
			const cellEdits = at(after, position);
			const cellKey = cellEdits.length > 0 ? `${entry.id}${signature(cellEdits)}` : entry.id;
			return (
				this.#find<Cell>(cellKey) ??
				this.#add(cellKey, {
					id: nextId++,
					lastUsed: clock,
					lasting: !this.#parent,
					entry,
					edits: cellEdits,
					values: {}
				})
			);
		});
		if (this.#bidirectional) for (const { entry } of cells) entry.last = previous;
		return cells;
	}

	#find<T extends Entry | Cell>(key: Key): T | undefined {
		const node = this.#nodes.get(key);
		if (!node) return this.#parent ? this.#parent.#find(key) : undefined;
		node.lastUsed = clock;
		return node as T;
	}

	#add<T extends Entry | Cell>(key: Key, node: T): T {
		this.#nodes.set(key, node);
		this.#bytes += NODE_BYTES;
		return node;
	}
}

function at(edits: Edit[], position: number): Edit[] {
	return edits.length === 0 ? edits : edits.filter((edit) => (edit.position ?? position) === position);
}

function signature(edits: Edit[]): string {
	let text = '';
	for (const { site, head, neuron, keys, erase, keep, add } of edits) {
		text += `|${site} ${head ?? neuron} ${keep}`;
		if (keys) text += ` k${keys}`;
		if (erase) text += ` e${idOf(erase)}`;
		if (add) text += ` ${add.factor} ${idOf(add.vector)}`;
	}
	return text;
}

function idOf(vector: Float32Array): number {
	if (!vectorIds.has(vector)) vectorIds.set(vector, nextId++);
	return vectorIds.get(vector)!;
}
