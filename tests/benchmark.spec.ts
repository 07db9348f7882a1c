import { faultsOf } from './support/axe';
import { backend, button, expect, test } from './support/page';

// Chromium warns when a page asks for a graphics card and there is none.
test.use({ permissions: ['clipboard-read', 'clipboard-write'], expectedNoise: /^No available adapters/ });

test('the benchmark compares two backends, and its result can be copied', async ({ page, site }) => {
	await page.goto(`${site}models?backend=wasm-single`);
	await button(page, 'Run the benchmark').click();
	await button(page, 'Copy the result').click();
	await expect(page.getByText('Copied.')).toBeVisible();
	const text = await page.evaluate(() => navigator.clipboard.readText());
	expect(text).toMatch(/Model: llama-bf16\nBrowser: .*Chrome.*\nProcessor threads: \d+\nGraphics card: /);
	expect(text).toMatch(/Processor, 1 thread \(WASM ×1\)(\n- .*: [\d.]+ m?s){5}$/);

	await page.getByRole('combobox', { name: 'Backend' }).selectOption('wasm');
	await expect(backend(page)).toContainText(/WASM ×[2-8]/);
	await button(page, 'Run the benchmark').click();
	await expect(page.getByRole('row', { name: /^Write .* tokens( [\d.]+ m?s){2}$/ })).toBeVisible();
	expect(await faultsOf(page, 'the benchmark’s result')).toEqual([]);
});
