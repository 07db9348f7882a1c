import type { EngineState } from '$lib/app/ui/session/engine.svelte';
import { PRIORITY } from '$lib/app/ui/session/query.svelte';
import { workloadsFor, type WorkloadName } from '$lib/probes/workloads';
import type { BackendTimes } from './speed-report';

/** Times the loaded model, and keeps the times of each backend for as long as the page is open. */
export class SpeedTest {
	#times = $state<(BackendTimes & { model: string })[]>([]);
	/** What is being timed. */
	running = $state.raw<{ backend: string; workload: WorkloadName }>();
	error = $state<string>();
	#cancel?: () => void;

	timesOf(model: string): BackendTimes[] {
		return this.#times.filter((each) => each.model === model);
	}

	async run({ entry, loaded, client }: EngineState): Promise<void> {
		const { backend, architecture } = loaded!;
		const others = this.#times.filter((each) => each.model !== entry.id || each.backend !== backend);
		this.#times = [...others, { model: entry.id, backend, seconds: {} }];
		const { seconds } = this.#times.at(-1)!;
		this.error = undefined;
		let stopped = false;
		for (const workload of workloadsFor(architecture)) {
			this.running = { backend, workload };
			// Ahead of all other work, whose time would otherwise count as its own.
			const job = client.run('benchmark', { workload }, PRIORITY.tokens - 1);
			this.#cancel = () => {
				stopped = true;
				job.cancel();
			};
			const reply = await job.reply;
			if ('value' in reply) seconds[workload] = reply.value;
			else if (reply.failure === 'input') this.error = `This model cannot run the test. ${reply.message}`;
			if (stopped || 'failure' in reply) break;
		}
		this.#times = this.#times.filter((each) => Object.keys(each.seconds).length > 0);
		this.running = this.#cancel = undefined;
	}

	stop(): void {
		this.#cancel?.();
	}
}
