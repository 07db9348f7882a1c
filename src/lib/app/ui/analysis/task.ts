import type { Stage } from '../../analysis/work';
import type { LongWork } from './long-work.svelte';

/** A part of some long work that the user starts with one button. */
export interface Task {
	work: LongWork<unknown>;
	/** Those that lead to its result. */
	stages: Stage[];
	/** Absent once it is done. A `waiting` task was started before the model had loaded. */
	state?: 'ready' | 'waiting' | 'running' | 'paused';
	/** Why it cannot go on. */
	error?: string;
	/** How long it would take, where that is known beforehand. */
	seconds?: number;
	start(): void;
	pause(paused: boolean): void;
}
