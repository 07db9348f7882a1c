import type { Checkpoint, Model } from '$lib/model/model';
import type { DataFolder } from './data';

export const GPT2 = 'openai-community/gpt2';
export const BERT = 'google-bert/bert-base-uncased';

export interface ReplicationRow {
	name: string;
	/** Null for a model that the paper did not measure. */
	published: number | null;
	measured: number | null;
	/** Who gave the value under `published`. */
	source: string | null;
	/** Such as a count or a p-value. */
	[detail: string]: unknown;
}

export interface ReplicationResult {
	rows: ReplicationRow[];
	/** Printed beside the model's provenance. */
	details?: object;
}

/** A model that is about to be measured. */
export interface ReplicatedModel {
	checkpoint: Checkpoint;
	/** Starts the names of its rows. */
	label: string;
	/** The catalogue model that has the same files, if any. Published values belong to this, not to a name. */
	id?: string;
}

export type ReplicationRun = (
	model: Model,
	onProgress: (fraction: number) => void
) => Promise<ReplicationResult>;

/** Three steps, so that bad data is refused before a download, and an unfit model before its weights are loaded. */
export interface Replication {
	paper: string;
	/** Those with published values. */
	models: string[];
	read(data: DataFolder): (subject: ReplicatedModel) => ReplicationRun;
}

export function compared(
	name: string,
	published: number | undefined,
	measured: number | null,
	source: string
): ReplicationRow {
	return { name, published: published ?? null, measured, source: published === undefined ? null : source };
}
