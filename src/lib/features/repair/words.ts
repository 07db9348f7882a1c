// What each repair is called, the same on the page, in the chart and in the verdict.
import { counted } from '$lib/format/numbers';
import type { Repair } from './analysis/repair';

/** To begin a sentence, with a verb to follow. */
export function nameOfRepair({ method, interventions }: Repair): string {
	const { length } = interventions;
	const parts = counted(length, interventions[0]?.site === 'z' ? 'head' : 'neuron');
	return {
		neurons: `Turning down ${parts}`,
		heads: `Turning down ${parts}`,
		'top heads': `Masking the top ${length > 1 ? parts : 'head'}`,
		erase: 'Erasing the direction',
		delete: 'Deleting the word',
		ask: 'Asking it to be fair',
		'random parts': `Changing ${parts} at random`,
		'random direction': 'Erasing a harmless direction'
	}[method];
}
