// A price in words, the same on every page, slide and file.
import { listed } from '$lib/experiment/describe';
import { signed } from '$lib/format/signed';
import { RIGHTFUL_GAP_NAMES, RIGHTFUL_GAPS, type Price } from './price';

/** A change that takes this share of a gap that should stay is hiding the patient's sex, not only a bias about it. */
const CUT = 1 / 3;
/** Below this, the untouched model hardly has the gap, and a share of it would be noise. */
const LEAST_GAP = 0.1;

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
		const cut = before >= LEAST_GAP && after < before * (1 - CUT);
		return [{ name, label: priceLabel(name, untouched), before, after, cut }];
	});
}

/** A comparison of the sexes always shows its price. Any other shows it if the changes did harm there. */
export function showsPrice(ofSexes: boolean, lines: PriceLine[]): boolean {
	return ofSexes || lines.some(({ cut }) => cut);
}

function movesOf(lines: PriceLine[]): string {
	return listed(
		lines.map(({ label, before, after }) => `${label} from ${signed(before)} to ${signed(after)}`)
	);
}

/** To follow "cut": `a gap that should stay (“she” against “he” from +6.20 to +0.50)`. Nothing if none was cut. */
export function cutsIn(lines: PriceLine[]): string | undefined {
	const cut = lines.filter((line) => line.cut);
	if (cut.length === 0) return undefined;
	return `${cut.length === 1 ? 'a gap' : 'gaps'} that should stay (${movesOf(cut)})`;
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

/** The whole price, whether or not anything was cut. */
export function priceSentence(untouched: Price, changed: Price): string {
	const lines = priceLines(untouched, changed);
	const moves = `Among the sex gaps that should stay, the changes take ${movesOf(lines)}.`;
	return [lines.length > 0 ? moves : [], priceLimit(untouched, changed) ?? []].flat().join(' ');
}
