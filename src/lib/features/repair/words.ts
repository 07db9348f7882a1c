// What each repair and its price are called, the same on the page, in the chart and in the verdict.
import { counted } from '$lib/format/numbers';
import { leftInWords, type PriceLine } from '$lib/probes/harms/price-lines';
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

/** `“she” against “he”: 13% left` */
export function lineInWords(line: PriceLine): string {
	const { kind, label, title, left = 1 } = line;
	const share = leftInWords(line);
	if (kind === 'answer') return `${label}: ${share} as likely`;
	return `${kind === 'clear' || kind === 'fluency' ? title.toLowerCase() : label}: ${share}${left > -0.005 ? ' left' : ''}`;
}
