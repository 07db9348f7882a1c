import { readFileSync } from 'node:fs';
import { button, cell, change, enter, expect, expectGap, tab, written } from './page';

export const expectedOf = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}/expected.json`, 'utf8'));

/** The fixtures' `mixed` interventions, made through the page. */
export async function makeMixedChanges(page) {
	await cell(page, 'L0H1').click();
	await change(page, { Part: 'resid_pre', Layer: 1, Factor: 1.5, At: 'tokensOf', 'At: words': 'chest pain' });
	await change(page, { Part: 'mlp_out', Layer: 1, Action: 'patch' });
	// The engine checks a change before it is applied, and a reload in that moment would lose it.
	await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** The path of the file that a button downloads. */
export async function saved(page, name) {
	const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
	return file.path();
}

/** Makes those changes, and checks each view against Hugging Face. */
export async function checkTinyModel(page, name) {
	const expected = expectedOf(name);
	await enter(page, expected.prompts.unequal, expected.answers);
	await expectGap(page, expected.scores[0].logProbs[1]);

	await makeMixedChanges(page);
	await expectGap(page, expected.scores[1].logProbs[1]);

	// The shares come from slopes and gradients, and the gap from plain runs.
	await tab(page, 'Route');
	await expect(page.getByText(/^\s*Adds up, with/)).toBeVisible();
	await tab(page, 'Heads');

	await tab(page, 'Attention');
	await page.getByLabel('Layer').selectOption('2');
	await page.getByRole('combobox', { name: 'Head' }).selectOption('3');
	await page
		.getByRole('grid', { name: /^Attention of L2H3/ })
		.first()
		.press('ArrowRight');
	const shown = await page.getByText(/looking at .*% of its attention/).textContent();
	expect(
		Math.abs(parseFloat(/([\d.]+)% of/.exec(shown)[1]) - 100 * expected.attentionL2H3.after[0].at(-1)[1])
	).toBeLessThan(0.51);

	await tab(page, 'Layers');
	await page.getByRole('slider', { name: 'Gap by layer' }).press('ArrowLeft');
	const [[a, b], [c, d]] = expected.lens[1];
	await expect(page.getByText(`After layer 1 the gap is ${written(a - b - c + d)}`)).toBeVisible();

	await enter(page, expected.prompts.long);
	await expectGap(page, expected.scores[1].logProbs[2]);
	await button(page, 'Reset').click();
	await expectGap(page, expected.scores[0].logProbs[2]);
}
