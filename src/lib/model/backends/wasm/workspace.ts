import { elementsIn } from '../../checkpoint/shape';
import type { Feed } from '../backend';
import { AXES, ELEMENTWISE } from './kernels/elementwise';
import type { Kernel } from './kernels/kernel';
import type { Machine } from './machine';
import {
	broadcastShape,
	broadcastStep,
	contiguousSteps,
	reshapedInPlace,
	type Allocation,
	type View
} from './view';

/** A cache line, so that no vector is split between two. */
const ALIGNMENT = 64;
/** Fewer elements than this are not worth another thread's time. */
const PART_ELEMENTS = 2 ** 14;

export const aligned = (address: number): number => Math.ceil(address / ALIGNMENT) * ALIGNMENT;

/** The memory beyond the weights during one run. What is freed is used again at once, while it is still in the cache. */
export class Workspace {
	readonly machine: Machine;
	readonly #start: number;
	/** In the order of their addresses. */
	#allocations: Allocation[] = [];

	constructor(machine: Machine, start: number) {
		this.machine = machine;
		this.#start = start;
	}

	/** It holds anything, and lasts until the end of this step unless its `lastUse` is raised. */
	allocate(shape: number[]): View {
		const bytes = aligned(4 * elementsIn(shape));
		const all = this.#allocations;
		let [at, address] = [0, this.#start];
		while (at < all.length && all[at].address - address < bytes) address = all[at++].end;
		const allocation = { address, end: address + bytes, lastUse: -1 };
		if (at === all.length) this.machine.growTo(allocation.end);
		all.splice(at, 0, allocation);
		return { address, shape, steps: contiguousSteps(shape), allocation };
	}

	freeUpTo(step: number): void {
		this.#allocations = this.#allocations.filter(({ lastUse }) => lastUse > step);
	}

	place(feed: Feed<ArrayLike<number>>): View {
		const view = this.allocate(feed.shape);
		let at = view.address / 4;
		for (const piece of feed.pieces ?? [feed.data]) {
			this.machine.floats.set(piece, at);
			at += piece.length;
		}
		return view;
	}

	number(value: number): View {
		return this.place({ data: [value], shape: [] });
	}

	read(view: View): Float32Array {
		const size = elementsIn(view.shape);
		const { address } = this.withContiguousRows(this.reshape(view, [size]));
		return this.machine.floats.slice(address / 4, address / 4 + size);
	}

	reshape(view: View, shape: number[]): View {
		return reshapedInPlace(view, shape) ?? reshapedInPlace(this.map(ELEMENTWISE.copy, view), shape)!;
	}

	withContiguousRows(view: View): View {
		return view.steps.at(-1) === 4 ? view : this.map(ELEMENTWISE.copy, view);
	}

	/** Operands broadcast. The `result` may be one of them. */
	map(kernel: Kernel, a: View, b: View = a, result = this.allocate(broadcastShape(a.shape, b.shape))): View {
		this.#walk(kernel, result.shape, [result, a, b]);
		return result;
	}

	/** The last axis stays, with size 1. */
	fold(kernel: Kernel, view: View): View {
		const rows = this.withContiguousRows(view);
		const result = this.allocate(view.shape.with(-1, 1));
		this.#walk(kernel, view.shape, [result, rows, rows]);
		return result;
	}

	/** Joins the axes that continue each other in all three views, since the kernel is fastest on long rows. */
	#walk(kernel: Kernel, shape: number[], views: [View, View, View]): void {
		const rank = shape.length;
		const elements = elementsIn(shape);
		if (elements === 0) return;
		// From the last axis on, each as its size and its three steps.
		const axes: number[][] = [];
		for (let axis = rank - 1; axis >= 0; axis--) {
			const size = shape[axis];
			if (size === 1 && axis < rank - 1) continue;
			const [r, a, b] = [
				broadcastStep(views[0], axis, rank),
				broadcastStep(views[1], axis, rank),
				broadcastStep(views[2], axis, rank)
			];
			const inner = axes.at(-1);
			const joins =
				inner &&
				inner[0] > 1 &&
				inner[0] < PART_ELEMENTS / size &&
				r === inner[0] * inner[1] &&
				a === inner[0] * inner[2] &&
				b === inner[0] * inner[3];
			if (joins) inner[0] *= size;
			else axes.push([size, r, a, b]);
		}
		// The parts divide the first axis, so the padding goes after it.
		while (axes.length < AXES) axes.splice(1, 0, [1, 0, 0, 0]);
		const outer = axes[AXES - 1][0];
		const share = Math.ceil(outer / Math.ceil(elements / PART_ELEMENTS));
		const values = [views[0].address, views[1].address, views[2].address];
		for (let axis = AXES - 1; axis >= 0; axis--) values.push(...axes[axis]);
		values.push(share);
		this.machine.run(kernel, values, Math.ceil(outer / share));
	}
}
