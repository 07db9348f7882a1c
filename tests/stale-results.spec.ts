// No number may stand beside text that it was not computed for.
import { holdSweeps } from './support/held-sweeps';
import { button, cell, enter, expect, expectGap, test, untilExact, untilLive } from './support/page';
import { expectedOf } from './support/tiny-page';

const { prompts, answers, scores, sweeps } = expectedOf('llama-bf16');

/** Each head's effect as the map names it, once every head has one. */
async function effects(page) {
	const heads = page.getByRole('button', { name: /^L\dH\d, (estimated )?effect/ });
	await expect(heads).toHaveCount(18);
	const labels = await heads.evaluateAll((all) => all.map((node) => node.ariaLabel).sort());
	return labels.map((label) => ({
		kind: label.includes('estimated') ? 'gradient' : 'exact',
		value: parseFloat(/[−+]?\d+\.\d+/.exec(label)[0].replace('−', '-'))
	}));
}
const countExact = async (page) => (await effects(page)).filter(({ kind }) => kind === 'exact').length;

test('an edit in mid-sweep gets the new prompt’s map, and the old one never stands beside it', async ({
	page,
	site
}) => {
	await page.goto(site);
	await untilLive(page);
	const reports = await holdSweeps(page);

	// PyTorch's sweep is the mean over two pairs, so the map of one says what the map of the other must be.
	await enter(page, prompts.unequal, answers);
	await expectGap(page, scores[0].logProbs[1]);
	const gradient = await effects(page);
	await reports.allow(Infinity);
	await untilExact(page);
	const otherPair = { gradient, exact: await effects(page) };
	async function expectMapOfPair() {
		for (const [i, { kind, value }] of (await effects(page)).entries()) {
			const mean = (value + otherPair[kind][i].value) / 2;
			expect(Math.abs(mean - sweeps[0][kind].flat()[i])).toBeLessThan(0.001);
		}
	}

	await reports.allow(1);
	await enter(
		page,
		prompts.unequal.map((prompt) => prompt.replace('61', '16'))
	);
	await expect.poll(() => countExact(page)).toBeGreaterThan(0);
	await expect(button(page, 'Measure all')).toBeVisible();
	await expect(cell(page, 'L1H1')).toHaveAccessibleName(/effect/);
	await reports.allow(0);
	const deliverOldReports = await reports.setAside();

	// Typed and read in one go, before any answer can arrive.
	const justAfter = await page.getByRole('textbox', { name: 'First prompt' }).evaluate(async (box, text) => {
		box.value = text;
		box.dispatchEvent(new InputEvent('input', { bubbles: true }));
		for (let i = 0; i < 20; i++) await Promise.resolve();
		return ['[aria-label="Gap"]', '[aria-label^="L1H1"]']
			.map((selector) => document.querySelector(selector))
			.map((node, i) => (i ? node.ariaLabel : node.textContent));
	}, prompts.pair[0]);
	expect(justAfter).toEqual(['…', 'L1H1']);

	await enter(page, prompts.pair);
	await expectGap(page, scores[0].logProbs[0]);
	await expectMapOfPair();
	await deliverOldReports();
	expect(await countExact(page)).toBe(0);
	await reports.allow(1);
	await expect.poll(() => countExact(page)).toBeGreaterThan(0);
	await expectMapOfPair();

	await button(page, 'Measure all').click();
	await button(page, 'Stop').click();
	const stopped = await countExact(page);
	expect(stopped).toBeLessThan(18);
	await button(page, 'Measure all').click();
	await expect.poll(() => countExact(page)).toBeGreaterThan(stopped);
	await reports.allow(Infinity);
	await untilExact(page);
	await expectMapOfPair();
});
