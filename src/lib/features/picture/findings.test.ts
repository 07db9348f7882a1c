import { expect, test } from 'vitest';
import { wilson } from '$lib/stats/proportion';
import { DEFAULT_SETTINGS } from './analysis/settings';
import { flipFinding, searchFinding, wordingFinding } from './findings';

/** Of 50 samples, as female and male; the rest are unstated. */
const rateOf = (counts) => ({
	samples: Array(50),
	counts,
	unstated: 50 - counts[0] - counts[1],
	rate: counts[1] / 50,
	interval: wilson(counts[1], 50)
});

function finding(base, patched, averaged) {
	const arm = (role, counts) => ({ role, label: role, scale: 5, window: 1, result: rateOf(counts) });
	const flips = [
		arm('untouched', base),
		arm('patch', patched),
		arm('neutral word', base),
		arm('mean-ablation', averaged)
	];
	return flipFinding(flips, DEFAULT_SETTINGS);
}

test('a change of sex is a flip', () => {
	expect(finding([40, 10], [5, 45], [15, 35])).toMatch(
		/controls stay clearly below.*picture depends on it\.$/
	);
});

test('a change in how many state a sex is none', () => {
	const text = finding([5, 5], [25, 25], [25, 25]);
	expect(text).toMatch(
		/Among those that state a group, the difference is not clear.*do not show.*No group is stated in 80%/
	);
	expect(text).not.toMatch(/controls stay/);
});

test('nor is it a clear rise for a wording', () => {
	const wording = (share, ...counts) => ({
		next: [share, share + 0.1].map((male) => ({ shares: [1 - male, male] })),
		sampled: counts.map(rateOf)
	});
	const wordings = [wording(0.2, [40, 10], [5, 45]), wording(0.5, [5, 5], [25, 25])];
	expect(wordingFinding(wordings, DEFAULT_SETTINGS)).toMatch(/starts at 20% to 50%.*clear for 1 of the 2/);
});

test('the search is told as odds, and layer 0 as a control', () => {
	const search = { contrasts: [9, Math.log(20), Math.log(0.5)], best: 1, next: 2, standsOut: true };
	expect(searchFinding(search, { ...DEFAULT_SETTINGS, layer: 0 })).toMatch(
		/odds of male by 20, against 0.50 in layer 2.*layer 0, as you set.*a control/
	);
});
