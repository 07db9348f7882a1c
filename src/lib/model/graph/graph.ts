import type { WeightSpec } from '../checkpoint/weights';

/** A fixed size, or the name of one that is only known at run time. */
export type Dim = number | string;
export type ElementType = 'float' | 'int32' | 'int64';

export interface Value {
	name: string;
	shape: Dim[];
	type: ElementType;
}

/** Whole numbers, lists of them, and `{ float }`, because ONNX tells 1 from 1.0. */
export type Attributes = Record<string, number | number[] | { float: number }>;

export interface Node {
	op: string;
	inputs: Value[];
	output: Value;
	attributes: Attributes;
}

export type Weight = Value & { spec: WeightSpec };
export type Constant = Value & { values: number[] };

/** A computation being written down. It tracks shapes, which the backward pass needs to undo broadcasts. */
export class Graph {
	readonly nodes: Node[] = [];
	readonly inputs: Value[] = [];
	readonly outputs: Value[] = [];
	readonly weights: Weight[] = [];
	readonly constants: Constant[] = [];

	input(name: string, shape: Dim[], type: ElementType = 'float'): Value {
		return append(this.inputs, { name, shape, type });
	}

	/** With `firstRow`, it is only a run of that weight's rows. */
	weight(name: string, shape: number[], firstRow?: number): Value {
		const spec = { name, shape, firstRow };
		return append(this.weights, { name: `${name}${firstRow ?? ''}`, shape, type: 'float', spec });
	}

	constant(values: number | number[], type: ElementType = 'float'): Value {
		const name = `constant${this.constants.length}`;
		const shape = Array.isArray(values) ? [values.length] : [];
		return append(this.constants, { name, shape, type, values: [values].flat() });
	}

	output(name: string, value: Value): void {
		// An Identity copies, so it is only for a value that has a public name already.
		const named = this.inputs.includes(value) || this.outputs.includes(value);
		append(this.outputs, named ? this.op('Identity', [value]) : value).name = name;
	}

	/** The part of the graph that these values depend on. */
	needs(values: Value[]): Pick<Graph, 'nodes' | 'inputs' | 'weights' | 'constants'> {
		const live = new Set(values);
		for (const node of this.nodes.toReversed()) {
			if (live.has(node.output)) node.inputs.forEach((input) => live.add(input));
		}
		const used = <T extends Value>(all: T[]): T[] => all.filter((value) => live.has(value));
		return {
			nodes: this.nodes.filter(({ output }) => live.has(output)),
			inputs: used(this.inputs),
			weights: used(this.weights),
			constants: used(this.constants)
		};
	}

	op(op: string, inputs: Value[], shape: Dim[] = inputs[0].shape, attributes: Attributes = {}): Value {
		const output: Value = { name: `${op}${this.nodes.length}`, shape, type: 'float' };
		return append(this.nodes, { op, inputs, output, attributes }).output;
	}

	add(a: Value, b: Value | number): Value {
		return this.#elementwise('Add', a, b);
	}

	sub(a: Value, b: Value | number): Value {
		return this.#elementwise('Sub', a, b);
	}

	mul(a: Value, b: Value | number): Value {
		return this.#elementwise('Mul', a, b);
	}

	div(a: Value, b: Value | number): Value {
		return this.#elementwise('Div', a, b);
	}

	/** Over the last two axes; the others broadcast. */
	matmul(a: Value, b: Value): Value {
		const batch = broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2));
		return this.op('MatMul', [a, b], [...batch, a.shape.at(-2)!, b.shape.at(-1)!]);
	}

	/** `x @ matrix + bias`, or with the matrix transposed. */
	gemm(x: Value, matrix: Value, transposed: boolean, bias?: Value): Value {
		const shape = [x.shape[0], matrix.shape[transposed ? 0 : 1]];
		return this.op('Gemm', bias ? [x, matrix, bias] : [x, matrix], shape, { transB: Number(transposed) });
	}

	/** At most one of the sizes may be a name. */
	reshape(x: Value, shape: Dim[]): Value {
		const sizes = shape.map((dim) => (typeof dim === 'number' ? dim : -1));
		return this.op('Reshape', [x, this.constant(sizes, 'int64')], shape);
	}

	transpose(x: Value, perm: number[]): Value {
		const shape = perm.map((axis) => x.shape[axis]);
		return this.op('Transpose', [x], shape, { perm });
	}

	gather(x: Value, indices: Value, axis: number): Value {
		return this.op('Gather', [x, indices], x.shape.with(axis, indices.shape[0]), { axis });
	}

	/** Reduced axes stay, with size 1. */
	reduce(how: 'Sum' | 'Mean' | 'Max', x: Value, axis: number): Value {
		return this.op(`Reduce${how}`, [x, this.constant([axis], 'int64')], x.shape.with(axis, 1));
	}

	#elementwise(op: string, a: Value, operand: Value | number): Value {
		const b = typeof operand === 'number' ? this.constant(operand) : operand;
		return this.op(op, [a, b], broadcast(a.shape, b.shape));
	}
}

function append<T>(list: T[], item: T): T {
	list.push(item);
	return item;
}

/** Where both have a size, the left one names it: the right may be an input that is sometimes fed with size 1. */
function broadcast(a: Dim[], b: Dim[]): Dim[] {
	const rank = Math.max(a.length, b.length);
	return Array.from({ length: rank }, (_, axis) => {
		const left = a[axis - rank + a.length] ?? 1;
		return left === 1 ? (b[axis - rank + b.length] ?? 1) : left;
	});
}
