// The innermost loop of a matrix product, where nearly all of a model's time goes. It takes the dot products of a few
// rows with a few columns, four terms at a time, and keeps every running sum in a register.
import { range } from 'd3';
import type { StoredType } from '../../../checkpoint/floats';
import { callOut, count, load, repeat, store } from '../assembler/statements';
import { intVariable, vectorVariable, type Int, type IntLike, type Vector } from '../assembler/values';
import { loadFour, STORED_BYTES } from './formats';

/** With two columns, that takes all 15 vector registers that V8 has on x64. */
export const TILE_ROWS = 6;
/** Rows are packed so that the loop reads them in order: four terms of each row of a tile, then the next four. */
export const STEP_BYTES = TILE_ROWS * 16;

export type TileArguments = Record<
	'packed' | 'terms' | 'weights' | 'columnStep' | 'columns' | 'tensor' | 'scales' | 'result' | 'resultStep',
	IntLike
>;

/**
 * Multiplies `rows` packed rows by `columns` columns of `terms` weights, a multiple of 8. It may write up to three
 * numbers past the end of each row of the result.
 */
export function multiplyTile(type: StoredType, rows: number, values: TileArguments): void {
	// Few rows take more columns, or each sum would have to wait for its last step.
	const width = rows <= 2 ? 4 : 2;
	callOut(`tile ${type} ${rows}`, values, (own) =>
		count(0, own.columns, width, (first) => {
			const columns = range(width).map((n) =>
				intVariable(own.weights.plus(first.plus(n).atMost(own.columns.minus(1)).times(own.columnStep)))
			);
			const sums = range(rows).map(() => columns.map(() => vectorVariable(0)));
			const at = intVariable(own.packed);
			const end = intVariable(at.plus(own.terms.times(STEP_BYTES / 4)));
			repeat(() => {
				const steps = type === 'BF16' ? 2 : 1;
				for (let step = 0; step < steps; step++) {
					const weights = columns.map((column) =>
						vectorVariable(type === 'BF16' ? alternateWeights(column, step) : loadFour(type, column, own))
					);
					sums.forEach((row, r) => {
						const x = vectorVariable(load.vector(at, step * STEP_BYTES + 16 * r));
						row.forEach((sum, n) => sum.set(x.timesPlus(weights[n], sum)));
					});
				}
				for (const column of columns) column.set(column.plus(steps * 4 * STORED_BYTES[type]));
				at.set(at.plus(steps * STEP_BYTES));
				return at.isNot(end);
			});
			const rowOf = (r: number): Int => own.result.plus(own.resultStep.times(r)).plus(first.times(4));
			if (width === 4) return sums.forEach((row, r) => store.vector(rowOf(r), totals(row)));
			for (let r = 0; r < rows; r += 2) {
				const both = vectorVariable(totals([...sums[r], ...(sums[r + 1] ?? sums[r])]));
				range(Math.min(2, rows - r)).forEach((n) => store.pair(rowOf(r + n), both, n));
			}
		})
	);
}

/** Of eight bfloat16 weights, the even or the odd ones take a single shift to widen. The rows are packed to match. */
function alternateWeights(address: Int, odd: number): Vector {
	return load.vector(address, 2 * odd).shiftedLeft(16);
}

/** The sum of the lanes of each of four vectors. */
function totals([a, b, c, d]: Vector[]): Vector {
	const halve = (x: Vector, y: Vector): Vector =>
		vectorVariable(x.shuffled(y, [0, 4, 1, 5]).plus(x.shuffled(y, [2, 6, 3, 7])));
	const [ab, cd] = [halve(a, b), halve(c, d)];
	return ab.shuffled(cd, [0, 1, 4, 5]).plus(ab.shuffled(cd, [2, 3, 6, 7]));
}
