import type { Site } from '$lib/experiment/schema';

/** The one form of every intervention: `value = keep * value + add.factor * add.vector`. */
export interface Edit {
	layer: number;
	site: Site;
	/** Every head when absent. */
	head?: number;
	/** Every neuron when absent. */
	neuron?: number;
	/** The positions looked at, in a pattern. All when absent. */
	keys?: number[];
	/** Every position when absent. */
	position?: number;
	/** A unit vector. The value loses its part along it first. */
	erase?: Float32Array;
	keep: number;
	/** Laid out as the site is read, even for one head. Vectors are told apart by identity, so never change one. */
	add?: { vector: Float32Array; factor: number };
}

export interface Sequence {
	tokens: number[];
	edits: Edit[];
}

/** A site is read after its edits. A `pattern` is one row's attention, `[heads, tokens that it sees]`. */
export interface Read {
	layer: number;
	site: Site;
	position: number;
}

/** A token as it enters a layer. That fixes its key and value, whatever is edited later in the layer. */
export interface Entry {
	id: number;
	lastUsed: number;
	/** False in a scratch cache. */
	lasting: boolean;
	token: number;
	position: number;
	/** The same token in the layer below; absent in layer 0. */
	below?: Cell;
	/** The token before it in this layer. */
	previous?: Entry;
	/** The end of its sequence, where attention goes both ways. */
	last?: Entry;
	edits: Edit[];
	values: { k?: Float32Array; v?: Float32Array };
}

/** An entry attends to this one and to the chain of those before it. */
export function lastSeen(entry: Entry): Entry {
	return entry.last ?? entry;
}

/** A token's way through a layer: an entry and the edits that follow it. */
export interface Cell {
	id: number;
	lastUsed: number;
	/** False in a scratch cache. */
	lasting: boolean;
	entry: Entry;
	edits: Edit[];
	values: Partial<Record<Site, Float32Array>>;
}

/** One row of a call. Without a cell it only supplies a key and a value. */
export interface Row {
	entry: Entry;
	cell?: Cell;
}
