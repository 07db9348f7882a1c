import type { Architecture } from '../../model/architecture';
import type { Head } from './requests';

/** Results of the real engine, written by `npm run record`, for the time until the model has loaded. */
export interface Recording {
	model: string;
	revision: string;
	backend: string;
	architecture: Architecture;
	/** Every combination of these is recorded. */
	heads: Head[];
	/** By `keyOf`. */
	results: Record<string, unknown>;
}
