import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Serious findings in either theme, and whether the page is wider than a phone. */
export async function faultsOf(page, state) {
	const faults = [];
	for (const colorScheme of ['dark', 'light']) {
		await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
		const axe = new AxeBuilder({ page })
			// Otherwise axe opens a second page to merge the results of frames, and our pages have none.
			.setLegacyMode()
			// Every rule still runs, but the thousands of elements that pass are not described.
			.options({ resultTypes: ['violations'] })
			// What is being recomputed is faded on purpose.
			.exclude('[aria-busy=true]');
		// Only colours differ between the themes.
		const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
		for (const { id, impact, nodes } of violations)
			if (['serious', 'critical'].includes(impact))
				faults.push(`${state}, ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 160)}`);
	}
	const desktop = page.viewportSize();
	await page.setViewportSize({ width: 375, height: 700 });
	await expect
		.poll(() => page.evaluate(() => document.documentElement.scrollWidth), {
			message: state,
			timeout: 10_000
		})
		.toBe(375);
	await page.setViewportSize(desktop);
	return faults;
}
