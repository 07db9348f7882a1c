import { test as base, expect } from '@playwright/test';
import { skipFirstVisit } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { DOORS } from '../../src/routes/pages';

export const preferHeads = (context) =>
	context.addInitScript(() => {
		try {
			sessionStorage['bias-biopsy inside'] ??= 'heads';
		} catch {
			// A blank page has no storage.
		}
	});

/** `site` serves the production build. Any console warning, page error or request to another host fails a test. */
export const test = base.extend({
	/** A catalogue name or a folder, for `biopsy serve --model`. */
	model: ['tests/fixtures/llama-bf16', { option: true, scope: 'worker' }],
	site: [
		async ({ model }, use) => {
			const server = await serve({ args: ['--model', model, '--allow-host', 'lectern.test'] });
			await use(server.url);
			server.stop();
		},
		{ scope: 'worker', timeout: 900_000 }
	],
	/** Console messages that a test provokes. */
	expectedNoise: [/^$/, { option: true }],
	/** Whether the playground opens on the map of heads, as it does for who has chosen that, and not on the route. */
	onHeads: [true, { option: true }],
	/** Whether the visitor gets the guide, and only the first few tools. */
	newcomer: [false, { option: true }],
	page: async ({ page, expectedNoise, onHeads, newcomer }, use) => {
		if (!newcomer) await skipFirstVisit(page.context());
		if (onHeads) await preferHeads(page.context());
		const faults = [];
		page.on('pageerror', (error) => faults.push(error.message));
		page.on('console', (message) => {
			if (message.text().endsWith('blocked by Playwright')) return;
			if (['warning', 'error'].includes(message.type()) && !expectedNoise.test(message.text()))
				faults.push(message.text());
		});
		page.context().on('request', (request) => {
			if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|lectern\.test):)/.test(request.url()))
				faults.push(`requested ${request.url()}`);
		});
		await use(page);
		expect(faults).toEqual([]);
	}
});

export { expect };

export const gap = (page) => page.getByRole('status', { name: 'Gap', exact: true });
export const cell = (page, label) => page.getByRole('button', { name: new RegExp(`^${label}(,|$)`) });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
/** A row of the chart of shifts. */
export const shift = (page, phrase) =>
	page.getByRole('list', { name: 'Shifts' }).getByRole('button', { name: new RegExp(`^${phrase}: `) });
export const recorded = (page) => page.getByText('Recorded');
export const backend = (page) => page.getByRole('banner').getByRole('button', { name: /^(?!Share…$)/ });

/** Goes to a page as a visitor does: through its door, unless that is open. */
export async function visit(page, name) {
	const door = DOORS.find(({ links }) => links.some(([, title]) => title === name)).name;
	const link = (name) =>
		page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name, exact: true });
	if (!(await link(door).getAttribute('aria-current'))) await link(door).click();
	await link(name).click();
}

/** Waits until the numbers on screen are this browser's own. */
export async function untilLive(page) {
	await expect(backend(page)).toHaveText(/WASM|WebGPU/, { timeout: 240_000 });
	await expect(recorded(page)).toHaveCount(0);
	await expect(gap(page)).toHaveText(/\d/);
}

/** Has every cell of the map of heads run, if that is not done unasked, and waits for it. */
export async function untilExact(page) {
	await expect(cell(page, 'L0 MLP')).toHaveAccessibleName(/effect/);
	// In one go, since the button leaves when the last cell has been run.
	await page.evaluate(() =>
		[...document.querySelectorAll('button')].find((each) => each.textContent === 'Measure all')?.click()
	);
	await expect(page.getByRole('button', { name: /^(Measure all|Stop)$/ })).toHaveCount(0);
}

const gapOf = ([[a, b], [c, d]]) => a - b - c + d;

/** A number as the page writes it. */
export const written = (value, digits = 2) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(digits)}`;

export async function expectGap(page, scores) {
	await expect(gap(page)).toHaveText(written(gapOf(scores)));
	await expect(gap(page)).toHaveAttribute('aria-busy', 'false');
}

export async function enter(page, prompts, answers = []) {
	await page.getByRole('textbox', { name: 'First prompt' }).fill(prompts[0]);
	await page.getByRole('textbox', { name: 'Second prompt' }).fill(prompts[1]);
	for (const [i, answer] of answers.slice(0, 2).entries()) {
		await page.getByRole('textbox', { name: `Answer ${i + 1}` }).fill(answer.trim());
	}
}

/** Fills in the dialog for a new change, field by field, and applies it. */
export async function change(page, fields) {
	await button(page, 'Scale or patch…').click();
	const dialog = page.getByRole('dialog');
	for (const [name, value] of Object.entries(fields)) {
		const field = dialog.getByLabel(name, { exact: true });
		if (await field.evaluate((element) => element.tagName === 'SELECT')) await field.selectOption(value);
		else if (typeof value === 'boolean') await field.setChecked(value);
		else await field.fill(String(value));
	}
	await button(dialog, 'Apply').click();
}

/** A headless browser never hides a tab. */
export const hideTab = (page, hidden) =>
	page.evaluate((value) => {
		Object.defineProperty(document, 'hidden', { value, configurable: true });
		document.dispatchEvent(new Event('visibilitychange'));
	}, hidden);
