// Our own backend for processors. Its kernels are WebAssembly that `kernels/` writes when the first model loads.
import type { Backend, Device } from '../backend';
import { HeldWeights } from './held-weights';
import { Machine, type MachineOptions } from './machine';
import { interpreted } from './program';
import { Workspace } from './workspace';

export function wasmBackend(options: MachineOptions): Backend {
	return {
		rowsPerCall: 64,
		async load(weights, onProgress) {
			const held = new HeldWeights(weights);
			const machine = new Machine(held.end, options.threads);
			// Both must end before a failure is passed on, or a thread that starts late would never be stopped.
			const outcomes = await Promise.allSettled([machine.start(options), held.readInto(machine, onProgress)]);
			const failure = outcomes.find((outcome) => outcome.status === 'rejected');
			if (failure) {
				await machine.stop();
				throw failure.reason;
			}
			return deviceOf(held, machine);
		}
	};
}

/** Only the garbage collector can free a WebAssembly memory, so `release` drops the one reference to the machine. */
function deviceOf(held: HeldWeights, machine: Machine | undefined): Device {
	function unreleased(): Machine {
		if (!machine) throw new Error('the model has been released');
		return machine;
	}
	return {
		async compile(graph, { layer } = {}) {
			const views = new Map(graph.weights.map((weight) => [weight, held.view({ ...weight.spec, layer })]));
			return interpreted(graph, views, () => new Workspace(unreleased(), held.end));
		},
		row: (name, index = 0) => held.row(unreleased(), name, index),
		// Node 20 and older browsers lack `transfer`, and leave it to the garbage collector.
		free: ({ buffer }) => void (buffer as ArrayBuffer).transfer?.(0),
		async release() {
			await machine?.stop();
			machine = undefined;
		}
	};
}
