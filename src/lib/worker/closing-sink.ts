import type { Sink } from '$lib/model/checkpoint/download';

export interface ClosingSink extends Sink {
	/** If `verified`, the file counts as whole from then on. */
	close(verified: boolean): Promise<void>;
}
