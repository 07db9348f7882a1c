import type { StoredType } from '../../checkpoint/floats';
import { STORED_BYTES } from './kernels/formats';
import {
	BLOCK_COLUMNS,
	PACK,
	PACK_ARGUMENTS,
	PRODUCT_ARGUMENTS,
	PRODUCTS,
	type Route
} from './kernels/product';
import { TILE_ROWS } from './kernels/tile';
import { sliced, type View } from './view';
import type { Workspace } from './workspace';

/** Values as the checkpoint stores them. Without a type they are float32. */
export interface StoredView extends View {
	stored?: { type: StoredType; tensor: number; scales: number };
}

const FLOATS = { type: 'F32', tensor: 0, scales: 0 } as const;
/** Added to each column of a panel, or columns of 1,024 terms would all compete for the same place in the cache. */
const PANEL_GAP = 16;

const roundedUp = (size: number, unit: number): number => Math.ceil(size / unit) * unit;

/** `[items, rows, terms]` times `[items, terms, columns]`. One of the right's last two axes must be contiguous. */
export function multiply(space: Workspace, left: View, right: StoredView): View {
	const { machine } = space;
	const [items, rows, terms] = left.shape;
	const columns = right.shape[2];
	const [itemStep, termStep, columnStep] = right.steps;
	const { type, tensor, scales } = right.stored ?? FLOATS;
	const route = routeFor(type, termStep, rows, terms);

	const result = space.allocate([items, rows, roundedUp(columns, 4)]);
	const source = space.withContiguousRows(left);
	const packed = space.allocate([items, roundedUp(rows, TILE_ROWS), roundedUp(terms, 8)]).address;
	machine.run(
		type === 'BF16' && route === 'direct' ? PACK.alternating : PACK.plain,
		PACK_ARGUMENTS.list({
			left: source.address,
			itemStep: source.steps[0],
			rowStep: source.steps[1],
			items,
			rows,
			terms,
			packed
		}),
		1
	);
	const panelTerms = route === 'direct' ? 0 : roundedUp(terms, 8) + PANEL_GAP;
	const panels = space.allocate([machine.threads, BLOCK_COLUMNS, panelTerms]);
	const values = PRODUCT_ARGUMENTS.list({
		packed,
		rows,
		terms,
		columns,
		result: result.address,
		resultStep: result.steps[1],
		panels: panels.address,
		panelStep: panels.steps[1],
		right: right.address,
		itemStep,
		termStep,
		columnStep,
		tensor,
		scales
	});
	machine.run(PRODUCTS[type][route], values, items * Math.ceil(columns / BLOCK_COLUMNS));
	return sliced(result, 2, 0, columns);
}

function routeFor(type: StoredType, termStep: number, rows: number, terms: number): Route {
	if (termStep !== STORED_BYTES[type]) return 'turned';
	// The other two take so long to widen that it pays to do that once for all tiles.
	const cheap = type === 'F32' || type === 'BF16' || rows <= TILE_ROWS;
	return cheap && terms % 8 === 0 ? 'direct' : 'widened';
}
