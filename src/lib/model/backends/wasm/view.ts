/** Memory that one or more views look into. */
export interface Allocation {
	address: number;
	end: number;
	/** The last step of the run that reads it. */
	lastUse: number;
}

/** Floats in the machine's memory. Transposing, slicing and broadcasting only make another view. */
export interface View {
	address: number;
	shape: number[];
	/** For each axis, the bytes from one element to the next. */
	steps: number[];
	/** Absent for a weight. */
	allocation?: Allocation;
}

export function contiguousSteps(shape: number[]): number[] {
	const steps = [...shape];
	for (let axis = shape.length - 1, step = 4; axis >= 0; step *= shape[axis--]) steps[axis] = step;
	return steps;
}

export function permuted({ address, shape, steps, allocation }: View, order: number[]): View {
	return {
		address,
		shape: order.map((axis) => shape[axis]),
		steps: order.map((axis) => steps[axis]),
		allocation
	};
}

/** `length` positions of an axis, from `first` on and `stride` apart. */
export function sliced(view: View, axis: number, first: number, length: number, stride = 1): View {
	return {
		address: view.address + first * view.steps[axis],
		shape: view.shape.with(axis, length),
		steps: view.steps.with(axis, stride * view.steps[axis]),
		allocation: view.allocation
	};
}

/** The step of a view along an axis of a shape of `rank` axes that it is broadcast to. */
export function broadcastStep({ shape, steps }: View, axis: number, rank: number): number {
	const own = axis - rank + shape.length;
	return own < 0 || shape[own] === 1 ? 0 : steps[own];
}

export function broadcastShape(a: number[], b: number[]): number[] {
	if (a.length < b.length) return broadcastShape(b, a);
	return a.map((size, axis) => (size === 1 ? (b[axis - a.length + b.length] ?? 1) : size));
}

/** The same elements in the same order under another shape, if steps can describe that. */
export function reshapedInPlace(view: View, shape: number[]): View | undefined {
	if (shape.includes(0)) return { ...view, shape, steps: contiguousSteps(shape) };
	const steps = [...shape];
	// From the last axis on, `left` evenly spaced elements of the view wait to be given to new axes.
	let [old, left, step] = [view.shape.length - 1, 1, 4];
	for (let axis = shape.length - 1; axis >= 0; axis--) {
		for (; left % shape[axis] !== 0; old--) {
			if (view.shape[old] === 1) continue;
			if (left === 1) step = view.steps[old];
			else if (view.steps[old] !== step * left) return undefined;
			left *= view.shape[old];
		}
		steps[axis] = step;
		step *= shape[axis];
		left /= shape[axis];
	}
	return { address: view.address, shape, steps, allocation: view.allocation };
}
