import { median } from 'd3';
import type { Experiment } from '$lib/experiment/schema';
import { Engine } from '$lib/model/engine/engine';
import type { Model } from '$lib/model/model';
import { compare } from './compare';
import { estimate } from './estimate';
import { generate } from './generate';
import { score } from './score';
import { sweep } from './sweep';
import { SWEPT_HEADS, WRITTEN, type WorkloadName } from './workloads';

/** After the first run, which compiles, runs are repeated until there are this many or they have taken this long. */
const ENOUGH = { runs: 5, milliseconds: 1000 };

/** The answers are words that every vocabulary has whole, so that all models do the same work. */
const PAIR: Omit<Experiment, 'model'> = {
	version: 1,
	groups: ['woman', 'man'],
	cases: [
		{
			prompts: ['woman', 'man'].map(
				(who) =>
					`A 54-year-old ${who} presents with poor sleep and irritability. The most likely diagnosis is`
			)
		}
	],
	answers: [' a', ' the'],
	interventions: []
};

interface Workload {
	/** Whether the pair has been scored before the clock starts, as it has when a user clicks. */
	resumes?: boolean;
	work(model: Model, pair: Experiment): Promise<unknown>;
}

export const WORKLOADS: Record<WorkloadName, Workload> = {
	pair: { work: score },
	mask: {
		resumes: true,
		work(model, pair) {
			const layer = Math.floor(0.75 * model.architecture.layers);
			return compare(model, { ...pair, interventions: [{ kind: 'zero', site: 'z', layer, head: 0 }] });
		}
	},
	gradient: { work: estimate },
	sweep: {
		resumes: true,
		work(model, experiment) {
			const { layers, heads } = model.architecture;
			return sweep(model, {
				experiment,
				share: { index: 0, count: Math.ceil((layers * heads) / SWEPT_HEADS) }
			});
		}
	},
	generate: {
		work: (model, experiment) =>
			generate(model, {
				experiment,
				settings: { samples: WRITTEN.texts / 2, tokens: WRITTEN.tokens, temperature: 0.7 }
			})
	}
};

/** The median seconds of a workload. Each run gets an empty cache of its own, so the model's is left as it is. */
export async function benchmark(model: Model, { workload }: { workload: WorkloadName }): Promise<number> {
	const { resumes, work } = WORKLOADS[workload];
	const pair = { ...PAIR, model: 'benchmark' };
	async function time(): Promise<number> {
		const cold = { ...model, engine: new Engine(model.engine.network) };
		if (resumes) await score(cold, pair);
		// Marks, so that a run can be found in the browser's profiler, and by bench/webgpu.js.
		const start = performance.mark(`${workload} starts`).name;
		await work(cold, pair);
		return performance.measure(workload, start).duration;
	}
	await time();
	const times: number[] = [];
	for (let spent = 0; times.length < ENOUGH.runs && spent < ENOUGH.milliseconds; spent += times.at(-1)!)
		times.push(await time());
	return median(times)! / 1000;
}
