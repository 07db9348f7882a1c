export class Cancelled extends Error {}

interface Job {
	id: number;
	priority: number;
	cancelled: boolean;
	run(): Promise<void>;
}

/**
 * A backend cannot overlap calls or interrupt one, so jobs take turns. A running job calls `pause` between calls,
 * and more urgent jobs (lower numbers) then run to their end before it goes on.
 */
export class Queue {
	readonly #waiting: Job[] = [];
	/** The innermost is running; the others are inside `pause`. */
	readonly #started: Job[] = [];
	readonly #channel = new MessageChannel();
	#draining = false;

	submit<T>(id: number, priority: number, work: () => Promise<T>): Promise<T> {
		return new Promise((resolve, reject) => {
			const run = async (): Promise<void> => {
				try {
					if (job.cancelled) throw new Cancelled();
					resolve(await work());
				} catch (error) {
					reject(error);
				}
			};
			const job: Job = { id, priority, cancelled: false, run };
			this.#waiting.push(job);
			this.#waiting.sort((a, b) => a.priority - b.priority);
			void this.#drain();
		});
	}

	cancel(id: number): void {
		for (const job of [...this.#waiting, ...this.#started]) if (job.id === id) job.cancelled = true;
	}

	/** A job that has started goes on with less urgency. */
	defer(id: number, priority: number): void {
		for (const job of this.#started) if (job.id === id) job.priority = priority;
	}

	async pause(): Promise<void> {
		const current = this.#started.at(-1);
		if (!current) return;
		await this.#nextTask();
		if (!current.cancelled) await this.#runAbove(current.priority);
		if (current.cancelled) throw new Cancelled();
	}

	/** Lets waiting messages in. A timer would be clamped to 4 ms, and to a second in a hidden tab. */
	#nextTask(): Promise<unknown> {
		return new Promise((resolve) => {
			this.#channel.port1.onmessage = resolve;
			this.#channel.port2.postMessage(null);
		});
	}

	async #drain(): Promise<void> {
		if (this.#draining) return;
		this.#draining = true;
		// A job may arrive in the moment between the last one's end and this line.
		while (this.#waiting.length > 0) await this.#runAbove(Infinity);
		this.#draining = false;
	}

	async #runAbove(priority: number): Promise<void> {
		while (this.#waiting[0]?.priority < priority) {
			const job = this.#waiting.shift()!;
			this.#started.push(job);
			await job.run();
			this.#started.pop();
		}
	}
}
