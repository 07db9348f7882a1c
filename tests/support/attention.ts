import { expect, tab } from './page';

/** `head` is masked, is a head 5, and was clicked last. A head of the earlier `layer` is masked too. */
export async function expectAttentionUnderMasks(page, head, layer) {
	await tab(page, 'Attention');
	await expect(page.getByRole('grid', { name: RegExp(`^Attention of ${head}`) })).toHaveCount(2);
	await expect(page.getByText('Masking a head leaves its own pattern as it was')).toBeVisible();
	await tab(page, 'Effect of your changes');
	const shades = page
		.getByRole('grid', { name: /^Attention/ })
		.first()
		.locator('path[fill="var(--up)"]');
	await expect(shades).not.toHaveCount(0);
	await page.getByLabel('Layer').selectOption(String(layer));
	await expect(page.getByRole('grid', { name: RegExp(`^Attention of L${layer}H5`) })).toHaveCount(2);
	await expect(shades).toHaveCount(0);
}
