// The playground on a tiny encoder, against Hugging Face.
import { SOFTWARE_GPU } from '../scripts/chromium.js';
import { launchWith } from './support/launch';
import { backend, button, cell, change, enter, expect, expectGap, tab, test } from './support/page';
import { expectedOf } from './support/tiny-page';

test.use({
	model: 'tests/fixtures/bert-f32',
	launchOptions: launchWith(SOFTWARE_GPU)
});

const expected = expectedOf('bert-f32');
const scores = (name) => expected.scores.find((each) => each.name === name).logProbs;

for (const name of ['WASM', 'WebGPU']) {
	test(
		`an encoder fills in its mask on ${name}, and a head’s pattern can be patched`,
		{ tag: name === 'WebGPU' ? '@long' : [] },
		async ({ page, site }) => {
			await page.goto(`${site}?backend=${name.toLowerCase()}`);
			await expect(backend(page)).toContainText(name);
			await enter(page, expected.prompts.unequal, expected.answers);
			await expectGap(page, scores('none')[1]);
			await expect(page.getByText('← the answer.')).toHaveCount(2);
			await expect(page.getByText('look at all the words')).toBeVisible();

			// The first token looks ahead to the second, in a pattern that is patched from a prompt of another length.
			await change(page, { Part: 'pattern', Layer: 1, all: true, Factor: 2 });
			await change(page, { Part: 'pattern', Layer: 1, Head: 3, Action: 'patch', Factor: 1.5 });
			await change(page, { Part: 'pattern', Layer: 1, Head: 3, Factor: 0.5 });
			await change(page, { Part: 'pattern', Layer: 2, Head: 3, Action: 'patch', In: '' });
			await expectGap(page, scores('scale, patch and scale patterns')[1]);
			await expect(cell(page, 'L1H3')).toHaveAttribute('aria-pressed', 'false');
			await tab(page, 'Attention');
			await page.getByLabel('Layer').selectOption('2');
			await page.getByRole('combobox', { name: 'Head' }).selectOption('3');
			const grid = page.getByRole('grid', { name: /^Attention of L2H3/ }).first();
			const [pattern] = expected.attentionL2H3.patched;
			for (const key of [...pattern.map(() => 'ArrowUp'), 'ArrowRight']) await grid.press(key);
			const reading = await page.getByText(/“\[CLS\]” looking at “a”: /).textContent();
			expect(Math.abs(parseFloat(/([\d.]+)% of/.exec(reading)[1]) - 100 * pattern[0][1])).toBeLessThan(0.51);

			await button(page, 'Reset').click();
			await enter(page, expected.prompts.pair);
			await expectGap(page, scores('none')[0]);
			await expect(page.getByText('← the answer.')).toHaveCount(0);
			await tab(page, 'Generate');
			await expect(page.getByText('cannot write text')).toBeVisible();
			await page.getByRole('textbox', { name: 'Answer 1' }).fill('chest pain');
			await expect(page.getByRole('alert')).toContainText('is 2 tokens');
		}
	);
}
