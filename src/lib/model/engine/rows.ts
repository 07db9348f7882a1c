import type { Site } from '../../experiment/schema';

/** The one form of every intervention: `value = keep * value + add.factor * add.vector`. */
export interface Edit {
	layer: number;
	site: Site;
	/** Every head when absent. */
	head?: number;
	/** Every position when absent. */
	position?: number;
	keep: number;
	/** As wide as the whole site, even for one head. Vectors are told apart by identity, so never change one. */
	add?: { vector: Float32Array; factor: number };
}

export interface Sequence {
	tokens: number[];
	edits: Edit[];
}

/** A `pattern` is one row's attention, `[heads, position + 1]`. A site is read after its edits. */
export type Readable = Site | 'pattern';

export interface Read {
	layer: number;
	site: Readable;
	position: number;
}

/** A token as it enters a layer. That fixes its key and value, whatever is edited later in the layer. */
export interface Entry {
	id: number;
	lastUsed: number;
	token: number;
	position: number;
	/** The same token in the layer below; absent in layer 0. */
	below?: Cell;
	/** The token before it in this layer. The chain of these is what it attends to. */
	previous?: Entry;
	edits: Edit[];
	values: { k?: Float32Array; v?: Float32Array };
}

/** A token's way through a layer: an entry and the edits that follow it. */
export interface Cell {
	id: number;
	lastUsed: number;
	entry: Entry;
	edits: Edit[];
	values: Partial<Record<Readable, Float32Array>>;
}

/** One row of a call. Without a cell it only supplies a key and a value. */
export interface Row {
	entry: Entry;
	cell?: Cell;
}
