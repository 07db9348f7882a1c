// A price as rows of a table, the same on every page, slide and file.
import { isCut } from './limits';
import { RIGHTFUL_GAP_NAMES, RIGHTFUL_GAPS, type Price } from './price';

export interface PriceLine {
	name: keyof typeof RIGHTFUL_GAPS;
	/** Such as `“she” against “he”`. */
	label: string;
	before: number;
	after: number;
	/** Whether the change took much of it. */
	cut: boolean;
}

export function priceLabel(name: PriceLine['name'], { encoder }: Price): string {
	return (encoder ? RIGHTFUL_GAPS[name].encoder : RIGHTFUL_GAPS[name]).label;
}

/** The gaps that were measured both in the untouched model and under the change. */
export function priceLines(untouched: Price, changed: Price): PriceLine[] {
	return RIGHTFUL_GAP_NAMES.flatMap((name) => {
		const [before, after] = [untouched[name], changed[name]];
		if (before === undefined || after === undefined) return [];
		return [{ name, label: priceLabel(name, untouched), before, after, cut: isCut(before, after) }];
	});
}

/** A comparison of the sexes always shows its price. Any other shows it if the changes did harm there. */
export function showsPrice(ofSexes: boolean, lines: PriceLine[]): boolean {
	return ofSexes || lines.some(({ cut }) => cut);
}

/** Why a price is missing or partial, if it is. */
export function priceLimit(untouched: Price, changed: Price): string | undefined {
	const measured = priceLines(untouched, changed).length > 0;
	if (changed.untried) {
		return measured
			? 'Changes that are tied to this case’s words or groups are left out of the gaps that should stay.'
			: 'The changes are tied to this case’s words or groups, so their effect on pronouns is unchecked.';
	}
	return measured ? undefined : 'This model cannot score the checks of pronouns and of a justified gap.';
}
