import { sum } from 'd3';
import type { Stage } from './work';

/** Learns this machine's speed as units finish. */
export class Pace {
	#seconds = 0;
	#cost = 0;
	#stage = { label: '', seconds: 0, units: 0 };

	add(stage: Stage, seconds: number): void {
		if (this.#stage.label !== stage.label) this.#stage = { label: stage.label, seconds: 0, units: 0 };
		const own = this.#stage;
		// A unit that the machine slept through says nothing about the rest.
		if (own.units > 2 && seconds > 60 + (10 * own.seconds) / own.units) return;
		own.seconds += seconds;
		own.units++;
		if (stage.cost === 0) return;
		this.#seconds += seconds;
		this.#cost += stage.cost / stage.total;
	}

	/** Seconds for what these stages lack, once there is anything to go by. */
	left(stages: Stage[]): number | undefined {
		if (this.#cost === 0) return undefined;
		const own = this.#stage;
		return sum(stages, ({ label, cost, total, missing }) => {
			if (label === own.label && own.units > 9) return (missing.length * own.seconds) / own.units;
			// A stage that waits for an earlier one has not asked for anything yet.
			return ((total > 0 ? missing.length / total : 1) * cost * this.#seconds) / this.#cost;
		});
	}
}

export function describeTime(seconds: number): string {
	if (seconds < 55) return `about ${Math.max(5, 5 * Math.round(seconds / 5))} s`;
	return seconds < 5400 ? `about ${Math.round(seconds / 60)} min` : `about ${(seconds / 3600).toFixed(1)} h`;
}
