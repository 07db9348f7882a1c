import type { Stage } from '../../analysis/work';

/** One step of an analysis, as its controls show it. */
export interface Task {
	/** Absent once it is done. A started task is `queued` behind another step, or `waiting` for the model. */
	state?: 'ready' | 'running' | 'paused' | 'queued' | 'waiting';
	/** Why it cannot go on. */
	error?: string;
	/** The first that lacks something. */
	stage?: Stage;
	/** How long it would still take, where that is known. */
	seconds?: number;
	start(): void;
	pause(paused: boolean): void;
	/** Absent for work that nobody started, as it would only start again. */
	stop?: () => void;
}
