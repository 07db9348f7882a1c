import type { Figure } from '$lib/viz/figure/figure';
import { baselineFigures } from './baseline';
import { confirmationFigures } from './confirmation';
import { curveFigures, sweepFigures } from './discovery';
import type { FigureContext } from './marks';
import { routeFigures } from './route';

/** Every chart that the report can give, for `biopsy run`. */
export function studyFigures(context: FigureContext): Figure[] {
	return [baselineFigures, routeFigures, sweepFigures, curveFigures, confirmationFigures].flatMap((make) =>
		make(context)
	);
}
