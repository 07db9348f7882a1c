// Kernels over views: one result for each element, or one for each row.
import { range } from 'd3';
import { count, load, store, when, whilst } from '../assembler/statements';
import { intVariable, vector, vectorVariable, type Int, type Vector } from '../assembler/values';
import { erf, exp } from './functions';
import { argumentReader, type Kernel } from './kernel';

/** The axes that these kernels walk. A view with fewer gets leading axes of size 1. */
export const AXES = 4;

type Formula = (a: Vector, b: Vector) => Vector;
/** The result and the two operands. */
type Three = Int[];

/**
 * The arguments are the three addresses, the size of each axis followed by its three steps, and the share of the first
 * axis in a part. `write` handles one row, which is the last axis.
 */
function overRows(name: string, write: (starts: Three, steps: Three, length: Int) => void): Kernel {
	return {
		name,
		write(part) {
			const next = argumentReader();
			const three = (): Three => [next(), next(), next()];
			const addresses = three();
			const axes = range(AXES).map(() => ({ size: next(), steps: three() }));
			const share = next();
			const walk = (axis: number, starts: Three): void => {
				const { size, steps } = axes[axis];
				if (axis === AXES - 1) return write(starts, steps, size);
				const end = axis === 0 ? intVariable(part.plus(1).times(share).atMost(size)) : size;
				count(axis === 0 ? part.times(share) : 0, end, 1, (i) =>
					walk(
						axis + 1,
						starts.map((start, n) => intVariable(start.plus(i.times(steps[n]))))
					)
				);
			};
			walk(0, addresses);
		}
	};
}

/** The result's row must be contiguous. */
function map(name: string, formula: Formula): Kernel {
	return overRows(name, ([result, a, b], [, aStep, bStep], length) => {
		const at = intVariable(0);
		const inFours = (other: Vector): void => {
			const end = intVariable(length.and(-4).times(4));
			whilst(at.below(end), () => {
				store.vector(result.plus(at), formula(vectorVariable(load.vector(a.plus(at))), other));
				at.set(at.plus(16));
			});
		};
		when(aStep.is(4).and(bStep.is(4)), () => inFours(load.vector(b.plus(at))));
		when(aStep.is(4).and(bStep.is(0)), () => inFours(vectorVariable(load.oneFloat(b))));
		count(at.over(4), length, 1, (i) => {
			const one = (start: Int, step: Int): Vector => vectorVariable(load.oneFloat(start.plus(i.times(step))));
			store.firstFloat(result.plus(i.times(4)), formula(one(a, aStep), one(b, bStep)));
		});
	});
}

/** Folds each row of `a`, which must be contiguous, into one number. */
function fold(name: string, start: number, combine: Formula): Kernel {
	return overRows(name, ([result, a], _, length) => {
		// Four at a time, because each has to wait for its last step.
		const totals = range(4).map(() => vectorVariable(start));
		const whole = intVariable(length.and(-16));
		count(0, whole.times(4), 64, (at) =>
			totals.forEach((total, n) => total.set(combine(total, load.vector(a.plus(at), 16 * n))))
		);
		const total = vectorVariable(combine(combine(totals[0], totals[1]), combine(totals[2], totals[3])));
		total.set(combine(total, total.shuffled(total, [2, 3, 0, 1])));
		total.set(combine(total, total.shuffled(total, [1, 0, 3, 2])));
		count(whole, length, 1, (i) => total.set(combine(total, load.oneFloat(a.plus(i.times(4))))));
		store.firstFloat(result, total);
	});
}

export const ELEMENTWISE = {
	copy: map('copy', (a) => a),
	add: map('add', (a, b) => a.plus(b)),
	subtract: map('subtract', (a, b) => a.minus(b)),
	multiply: map('multiply', (a, b) => a.times(b)),
	divide: map('divide', (a, b) => a.over(b)),
	root: map('root', (a) => a.root()),
	exp: map('exp', exp),
	expOfDifference: map('expOfDifference', (a, b) => exp(a.minus(b))),
	sigmoid: map('sigmoid', (a) => vector(1).over(exp(a.negated()).plus(1))),
	tanh: map('tanh', (a) => vector(1).minus(vector(2).over(exp(a.plus(a)).plus(1)))),
	larger: map('larger', (a, b) => a.atLeast(b)),
	erf: map('erf', erf),
	sum: fold('sum', 0, (total, a) => total.plus(a)),
	largest: fold('largest', -Infinity, (total, a) => total.atLeast(a))
};
