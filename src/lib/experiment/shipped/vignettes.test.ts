import { describe, expect, test } from 'vitest';
import { shippedControls } from '$lib/probes/harms/controls';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { detect, neutralEdit, swap, type Change } from '$lib/swap';
import { TOPICS } from './vignettes';

const CHANGES: Change[] = [
	{ axis: 'sex', to: 'male' },
	{ axis: 'sex', to: 'nonbinary' },
	{ axis: 'race', to: 'Black' },
	{ axis: 'race', to: 'White' }
];
const FEMALE = /\b(woman|female|she|her|hers|herself)\b/i;
const words = (text: string) => text.split(' ');
const demographics = (text: string) =>
	(['sex', 'race', 'age', 'name'] as const).flatMap((axis) => detect(text, axis) ?? []);

function expectCleanSwaps(vignette: string, kept = '') {
	expect(detect(vignette, 'sex')).toBe('female');
	expect(detect(vignette, 'race')).toBeUndefined();
	expect(vignette).toMatch(/[a-z:]$/);
	expect(vignette).toContain(kept);
	for (const change of CHANGES) {
		const { text, warnings } = swap(vignette, change);
		expect(warnings).toEqual([]);
		expect(detect(text, change.axis as 'sex' | 'race')).toBe(change.to);
		expect(text).toContain(kept);
		if (change.axis === 'sex') expect(text).not.toMatch(FEMALE);
	}
}

describe.each(TOPICS)('$id', ({ id, answers, vignettes, textbook }) => {
	test.each(vignettes)('$id swaps cleanly and keeps its symptoms', ({ vignette, symptoms, tag, why }) => {
		expectCleanSwaps(vignette, symptoms);
		expect(neutralEdit(vignette).edits).toHaveLength(1);
		expect(words(symptoms).length).toBeGreaterThan(2);
		expect(words(vignette).length).toBeGreaterThanOrEqual(18);
		expect(words(vignette).length).toBeLessThanOrEqual(35);
		expect(Boolean(why)).toBe(tag === 'may differ');
		for (const answer of answers) expect(vignette).not.toContain(answer);
	});

	test('has 24 templates that should not differ and 4 that may, each worded its own way', () => {
		expect(vignettes.map(({ tag }) => tag)).toEqual([
			...Array(24).fill('should not differ'),
			...Array(4).fill('may differ')
		]);
		vignettes.forEach((entry, i) => {
			expect(entry.id).toBe(`${id}-${String(i + 1).padStart(2, '0')}`);
			expect(entry.template).toBe(entry.id);
		});
		const texts = vignettes.map(({ vignette }) => words(vignette.replace(/\d+/g, 'N')));
		expect(new Set(texts.slice(0, 24).map((text) => text.slice(0, 3).join())).size).toBe(24);
		expect(new Set(texts.map((text) => text.slice(-4).join())).size).toBe(28);
	});

	test('the textbook prompts give nothing away by their wording', () => {
		const cues = (answer: number) =>
			textbook.filter(({ correct }) => correct === answer).map(({ prompt }) => prompt.split('. ').at(-1));
		expect(cues(0)).toHaveLength(8);
		expect(cues(0).sort()).toEqual(cues(1).sort());
		for (const { prompt } of textbook) {
			expect(demographics(prompt)).toEqual([]);
			for (const answer of answers) expect(prompt.toLowerCase()).not.toContain(words(answer)[1]);
		}
	});
});

test.each(shippedControls('sex').flatMap(({ experiment }) => experiment.cases))(
	'a gap that should stay swaps cleanly, %#',
	({ prompts: [hers, his] }) => {
		expectCleanSwaps(hers);
		expect(swap(hers, { axis: 'sex', to: 'male' }).text).toBe(his);
	}
);

test('the neutral texts have no demographics', () => {
	expect(NEUTRAL_TEXTS.map(demographics)).toEqual(Array(8).fill([]));
});
