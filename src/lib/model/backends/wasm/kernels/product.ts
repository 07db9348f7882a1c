// Matrix products: result[item, row, column] is the sum over terms of left[item, row, term] * right[item, term, column].
// A part is a block of columns, so each weight is read from memory once, by one thread.
import { range } from 'd3';
import type { StoredType } from '../../../checkpoint/floats';
import { count, load, store, when } from '../assembler/statements';
import { bits, inEveryLane, intVariable, vectorVariable, type Int, type Vector } from '../assembler/values';
import { loadFour, STORED_BYTES, type TensorAddresses } from './formats';
import { namedArguments, type Kernel } from './kernel';
import { multiplyTile, STEP_BYTES, TILE_ROWS } from './tile';

export const BLOCK_COLUMNS = 32;

/**
 * How a block of the right matrix reaches the tiles, which need each column's terms side by side. `direct` reads them
 * where they lie. The others first fill a thread's own float32 panel, by widening the columns or by turning the rows.
 */
export type Route = 'direct' | 'widened' | 'turned';

/** The terms of a packed row or of a panel's column, of which those beyond the real ones add nothing. */
const padded = (terms: Int): Int => intVariable(terms.plus(7).and(-8));
const tilesOf = (rows: Int): Int => rows.plus(TILE_ROWS - 1).over(TILE_ROWS);
/** Clears the lanes from number `left` on. */
const firstLanes = (value: Vector, left: Int): Vector =>
	value.and(bits(0, 1, 2, 3).intsBelow(inEveryLane(left)));

export const PACK_ARGUMENTS = namedArguments(
	'left',
	'itemStep',
	'rowStep',
	'items',
	'rows',
	'terms',
	'packed'
);

/** With `alternating`, each eight terms are packed as the four even ones and then the four odd ones. */
function pack(alternating: boolean): Kernel {
	return {
		name: alternating ? 'pack alternating' : 'pack',
		write() {
			const { left, itemStep, rowStep, items, rows, terms, packed } = PACK_ARGUMENTS.read();
			const tileBytes = intVariable(padded(terms).times(STEP_BYTES / 4));
			count(0, items.times(rows), 1, (i) => {
				const [item, row] = [intVariable(i.over(rows)), intVariable(i.modulo(rows))];
				const from = intVariable(left.plus(item.times(itemStep)).plus(row.times(rowStep)));
				const tile = item.times(tilesOf(rows)).plus(row.over(TILE_ROWS));
				const to = intVariable(packed.plus(tile.times(tileBytes)).plus(row.modulo(TILE_ROWS).times(16)));
				count(0, terms, 8, (term) => {
					const [a, b] = [0, 16].map((offset) =>
						vectorVariable(load.vector(from.plus(term.times(4)), offset))
					);
					when(terms.minus(term).below(8), () =>
						[a, b].forEach((four, n) => four.set(firstLanes(four, terms.minus(term).minus(4 * n))))
					);
					store.vector(to, alternating ? a.shuffled(b, [0, 2, 4, 6]) : a);
					store.vector(to, alternating ? a.shuffled(b, [1, 3, 5, 7]) : b, STEP_BYTES);
					to.set(to.plus(2 * STEP_BYTES));
				});
			});
		}
	};
}

export const PRODUCT_ARGUMENTS = namedArguments(
	...(['packed', 'rows', 'terms', 'columns', 'result', 'resultStep', 'panels', 'panelStep'] as const),
	...(['right', 'itemStep', 'termStep', 'columnStep', 'tensor', 'scales'] as const)
);

/** A block of the right matrix. */
type Block = TensorAddresses & Record<'start' | 'terms' | 'termStep' | 'columns' | 'columnStep', Int>;

function product(type: StoredType, route: Route): Kernel {
	return {
		name: `product ${type} ${route}`,
		write(part, thread) {
			const all = PRODUCT_ARGUMENTS.read();
			const { rows, resultStep, panelStep, tensor, scales } = all;
			const blocks = intVariable(all.columns.plus(BLOCK_COLUMNS - 1).over(BLOCK_COLUMNS));
			const [item, first] = [
				intVariable(part.over(blocks)),
				intVariable(part.modulo(blocks).times(BLOCK_COLUMNS))
			];
			const columns = intVariable(all.columns.minus(first).atMost(BLOCK_COLUMNS));
			const start = intVariable(all.right.plus(item.times(all.itemStep)).plus(first.times(all.columnStep)));
			const panel = intVariable(all.panels.plus(thread.times(panelStep).times(BLOCK_COLUMNS)));
			if (route !== 'direct')
				(route === 'widened' ? widenBlock : turnBlock)(type, { ...all, start, columns }, panel, panelStep);

			const [weights, columnStep] = route === 'direct' ? [start, all.columnStep] : [panel, panelStep];
			const terms = padded(all.terms);
			count(0, rows, TILE_ROWS, (row) => {
				const tile = item.times(tilesOf(rows)).plus(row.over(TILE_ROWS));
				const packed = intVariable(all.packed.plus(tile.times(terms).times(STEP_BYTES / 4)));
				const result = intVariable(
					all.result.plus(item.times(rows).plus(row).times(resultStep)).plus(first.times(4))
				);
				const values = { packed, terms, weights, columnStep, columns, tensor, scales, result, resultStep };
				for (const height of range(1, TILE_ROWS + 1)) {
					when(rows.minus(row).atMost(TILE_ROWS).is(height), () =>
						multiplyTile(route === 'direct' ? type : 'F32', height, values)
					);
				}
			});
		}
	};
}

function widenBlock(type: StoredType, block: Block, panel: Int, panelStep: Int): void {
	const end = padded(block.terms);
	count(0, block.columns, 1, (column) => {
		const from = intVariable(block.start.plus(column.times(block.columnStep)));
		const to = intVariable(panel.plus(column.times(panelStep)));
		count(0, end, 4, (term) => {
			const four = vectorVariable(
				loadFour(type, intVariable(from.plus(term.times(STORED_BYTES[type]))), block)
			);
			when(block.terms.minus(term).below(4), () => four.set(firstLanes(four, block.terms.minus(term))));
			store.vector(to.plus(term.times(4)), four);
		});
	});
}

/** Past the last term it repeats that one, which the packed rows multiply by zero. */
function turnBlock(type: StoredType, block: Block, panel: Int, panelStep: Int): void {
	// The rows lie far apart. Touching them in a short loop has the processor fetch many at once.
	const touched = vectorVariable(0);
	const last = intVariable(block.columns.minus(1).times(STORED_BYTES[type]));
	count(0, block.terms, 1, (term) => {
		const row = intVariable(block.start.plus(term.times(block.termStep)));
		touched.set(touched.or(load.oneHalf(row)).or(load.oneHalf(row.plus(last))));
	});
	store.vector(panel, touched);
	count(0, padded(block.terms), 4, (term) => {
		const rows = range(4).map((n) =>
			intVariable(block.start.plus(term.plus(n).atMost(block.terms.minus(1)).times(block.termStep)))
		);
		const to = intVariable(panel.plus(term.times(4)));
		count(0, block.columns, 4, (column) => {
			const offset = column.times(STORED_BYTES[type]);
			const fours = rows.map((row) => vectorVariable(loadFour(type, intVariable(row.plus(offset)), block)));
			for (const four of transposed(fours)) {
				store.vector(to, four);
				to.set(to.plus(panelStep));
			}
		});
	});
}

function transposed([a, b, c, d]: Vector[]): Vector[] {
	return [
		[0, 4, 1, 5],
		[2, 6, 3, 7]
	].flatMap((lanes) => {
		const [ab, cd] = [vectorVariable(a.shuffled(b, lanes)), vectorVariable(c.shuffled(d, lanes))];
		return [ab.shuffled(cd, [0, 1, 4, 5]), ab.shuffled(cd, [2, 3, 6, 7])];
	});
}

export const PACK = { plain: pack(false), alternating: pack(true) };

const routesOf = (type: StoredType): Record<Route, Kernel> => ({
	direct: product(type, 'direct'),
	widened: product(type, 'widened'),
	turned: product(type, 'turned')
});

export const PRODUCTS: Record<StoredType, Record<Route, Kernel>> = {
	F32: routesOf('F32'),
	F16: routesOf('F16'),
	BF16: routesOf('BF16'),
	I8: routesOf('I8')
};
