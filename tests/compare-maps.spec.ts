import { button, enter, expect, expectGap, test, untilExact, untilLive, written } from './support/page';
import { expectedOf } from './support/tiny-page';

const { prompts, answers, scores } = expectedOf('llama-bf16');
const gapIn = ([[a, b], [c, d]]) => `The untouched gap is ${written(a - b - c + d)}.`;

test('a kept map outlasts a reload, and stands beside that of another case', async ({ page, site }) => {
	const dialog = page.getByRole('dialog');
	const maps = dialog.getByRole('figure');
	const [pair, unequal] = scores[0].logProbs;
	await page.goto(site);
	await untilLive(page);
	await enter(page, prompts.pair, answers);
	await expectGap(page, pair);
	await untilExact(page);
	await button(page, 'Compare…').click();
	await button(page, 'Keep the current map').click();
	await expect(button(page, 'Keep the current map')).toBeDisabled();
	await expect(maps).toHaveCount(1);

	await page.reload();
	await untilLive(page);
	await enter(page, prompts.unequal);
	await expectGap(page, unequal);
	await button(page, 'Compare…').click();
	await expect(maps).toContainText([gapIn(pair), gapIn(unequal)]);
	await expect(maps.first()).toHaveAccessibleName(/“anxiety” against “a heart attack”, woman minus man/);
	await expect(maps.first()).not.toContainText('estimates');
	for (const prompt of [...prompts.pair, ...prompts.unequal]) await expect(dialog).toContainText(prompt);
	await expect(dialog.getByRole('status')).toContainText('rank correlation');

	await button(page, 'Forget this map').click();
	await expect(maps).toContainText([gapIn(unequal)]);
	await expect(maps).toHaveCount(1);
});
