import type { Chart } from '../chart';

/** A chart with all that it needs to be understood away from its page. */
export interface Figure {
	/** Of its file. */
	name: string;
	title: string;
	chart: Chart;
	/** How to read the marks. */
	legend: string;
	/** The model and n. */
	source: string;
}
