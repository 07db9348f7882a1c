// What the page asks of the model by itself, counted in requests.
import { untilIdle, watchRequests } from '../scripts/watch-requests.js';
import { holdSweeps } from './support/held-sweeps';
import { button, cell, enter, expect, expectGap, hideTab, tab, test, untilLive, visit } from './support/page';
import { expectedOf } from './support/tiny-page';

const { prompts, answers, scores } = expectedOf('llama-bf16');

/** The names of the probes that were asked for since the last call, once the model is idle. */
async function asked(page) {
	await page.evaluate(untilIdle);
	return page.evaluate(() => window.requests.splice(0).map(({ name }) => name));
}

const estimated = (page) => page.getByRole('button', { name: /, estimated effect/ });

test.beforeEach(async ({ page, site }) => {
	await page.addInitScript(watchRequests);
	await page.goto(site);
	await untilLive(page);
});

test('an edit runs a few cells of each map, a pick one more, and the button the rest', async ({ page }) => {
	await enter(page, prompts.long, answers);
	await expectGap(page, scores[0].logProbs[2]);
	expect(await asked(page)).not.toContain('patchEstimate');
	const left = await estimated(page).count();
	expect(left).toBeGreaterThan(3);
	expect(left).toBeLessThan(18);
	const [label] = (await estimated(page).first().getAttribute('aria-label')).split(',');
	await cell(page, label).click();
	await expect(cell(page, label)).toHaveAccessibleName(/, effect/);
	await expect(estimated(page)).toHaveCount(left - 1);
	await tab(page, 'Attention');
	await expect(page.getByText('Likely to narrow the gap most')).toBeVisible();
	await tab(page, 'Heads');
	await button(page, 'Measure all').click();
	await expect(estimated(page)).toHaveCount(0);

	await tab(page, 'Patch map');
	await page.getByRole('combobox', { name: 'from' }).selectOption({ label: 'a third prompt' });
	const inTable = async () => {
		await asked(page);
		await button(page, 'Table: Patch map').click();
		const text = await page.getByRole('dialog').getByRole('table').textContent();
		await button(page, 'Done').click();
		return text.split('≈').length - 1;
	};
	const before = await inTable();
	expect(before).toBeGreaterThan(50);
	// Read in one go, before the cursor has rested.
	const map = page.getByRole('grid', { name: 'Patch map' });
	const passing = await map.evaluate(async (grid) => {
		for (const key of ['ArrowRight', ...Array(9).fill('ArrowUp')]) {
			grid.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
			await Promise.resolve();
		}
		return grid.querySelector('[role="gridcell"]').ariaLabel;
	});
	expect(passing).toMatch(/estimated effect on the gap .* has not been run/);
	await expect(map.getByRole('gridcell')).toHaveAccessibleName(/the gap moves by/);
	expect(await inTable()).toBe(before - 1);
	await button(page, 'Measure all').click();
	expect(await inTable()).toBe(0);

	// The request was for that text alone, and the map of heads is hidden.
	await enter(page, prompts.unequal);
	expect(new Set(await asked(page))).toEqual(
		new Set(['compare', 'price', 'places', 'patchEstimate', 'patchMap'])
	);
	await expect(button(page, 'Measure all')).toBeVisible();
});

test('a hidden tab or a page that was left asks nothing, but a requested sweep goes on', async ({ page }) => {
	await asked(page);
	await hideTab(page, true);
	await enter(page, prompts.long, answers);
	expect(await asked(page)).toEqual([]);
	await hideTab(page, false);
	await expectGap(page, scores[0].logProbs[2]);
	expect(await asked(page)).toEqual(expect.arrayContaining(['estimate', 'sweep']));
	await hideTab(page, true);
	await hideTab(page, false);
	expect(await asked(page)).toEqual([]);

	const reports = await holdSweeps(page);
	const running = () =>
		page.evaluate(
			() =>
				window.requests.filter((each) => each.name === 'sweep' && !each.answered && !each.cancelled).length
		);
	await page.getByRole('combobox', { name: 'Way of masking' }).selectOption({ label: 'averaging' });
	await expect(cell(page, 'L0 MLP')).toHaveAccessibleName(/, effect/);
	await expect.poll(running).toBe(1);
	await hideTab(page, true);
	expect(await running()).toBe(0);
	await hideTab(page, false);
	await button(page, 'Measure all').click();
	await visit(page, 'Study');
	await expect.poll(running).toBe(0);
	await visit(page, 'Playground');
	await expect(button(page, 'Stop')).toBeVisible();

	await tab(page, 'Layers');
	await hideTab(page, true);
	await expect.poll(running).toBe(1);
	await reports.allow(Infinity);
	await asked(page);
	await tab(page, 'Heads');
	await expect(cell(page, 'L1H1')).toHaveAccessibleName(/, effect/);
	await expect(estimated(page)).toHaveCount(0);
});
