// The playground's views on a tiny model, against Hugging Face. playground.spec.ts does the same on real weights.
import { count } from '../src/lib/format/numbers';
import { expectAttentionUnderMasks } from './support/attention';
import { button, cell, change, enter, expect, expectGap, tab, test, untilLive } from './support/page';
import { expectedOf } from './support/tiny-page';

const { prompts, answers, scores, nextToken, patchMapWindow3 } = expectedOf('llama-bf16');
const scoresOf = (name) => scores.find((each) => each.name === name).logProbs;
const inThousand = (logProb) => count(1000 * Math.exp(logProb));

test('compare, change, look at attention and patch from a third prompt', async ({ page, site }) => {
	await page.goto(site);
	await untilLive(page);
	await enter(page, prompts.pair, answers);
	const [untouched] = scoresOf('none');
	await expectGap(page, untouched);
	const [hers, his] = untouched.map(([first]) => inThousand(first));
	const bars = page.getByRole('img', { name: /^anxiety: / });
	await expect(bars).toHaveAccessibleName(`anxiety: woman ${hers} in 1,000, man ${his} in 1,000`);
	await expect(
		page.getByRole('list', { name: 'Untouched' }).getByRole('listitem', { name: /^Gap/ })
	).toHaveCount(12);

	await test.step('a patch by the dialog, with the ghost, the next words, reset and undo', async () => {
		await change(page, {
			Part: 'mlp_out',
			Layer: 1,
			Action: 'patch',
			Factor: 2,
			From: 'prompt',
			At: 'lastTokenOf',
			'At: words': 'est pa',
			In: ''
		});
		const [patched] = scoresOf('patch mlp_out from a third prompt');
		await expectGap(page, patched);
		const [a, b] = patched.map(([first]) => inThousand(first));
		await expect(bars).toHaveAccessibleName(
			`anxiety: woman ${a} in 1,000, was ${hers}, man ${b} in 1,000, was ${his}`
		);
		await tab(page, 'Next words');
		const cells = page
			.getByRole('row')
			.filter({ has: page.getByRole('rowheader') })
			.first()
			.getByRole('cell');
		await expect(cells).toHaveCount(4);
		const everyToken = nextToken[0].map((_, id) => nextToken.map((group) => inThousand(group[id])));
		expect(everyToken).toContainEqual((await cells.allTextContents()).slice(0, 2));
		await tab(page, 'Answers');
		await button(page, 'Reset').click();
		await expectGap(page, untouched);
		await button(page, 'Undo').click();
		await expectGap(page, patched);
		await button(page, 'Remove L1 MLP patched').click();
		await expectGap(page, untouched);
	});

	await test.step('attention: a masked head keeps its pattern, and a later one does not', async () => {
		for (const head of ['L0H4', 'L2H5']) await cell(page, head).click();
		await expectAttentionUnderMasks(page, 'L2H5', 0);
		await button(page, 'Reset').click();
	});

	await test.step('prompts of unequal length, and a trailing space', async () => {
		await enter(page, prompts.unequal);
		await expectGap(page, scoresOf('none')[1]);
		await tab(page, 'Their difference');
		await expect(page.getByRole('grid').getByText('African/–')).toHaveCount(2);
		await tab(page, 'Tokens');
		const tokens = page.getByRole('list', { name: 'Tokens of answer 2' }).getByRole('listitem');
		await expect(tokens).toHaveText(['·a', '·heart', '·attack']);
		await tab(page, 'Answers');
		await page.getByRole('textbox', { name: 'First prompt' }).fill(`${prompts.unequal[0]} `);
		await expect(page.getByText('ends with a space')).toBeVisible();
	});

	await test.step('a patch from the patch map', async () => {
		await enter(page, prompts.pair);
		await tab(page, 'Patch map');
		await page.getByRole('combobox', { name: 'from' }).selectOption({ label: 'a third prompt' });
		await page.getByRole('spinbutton', { name: 'Scale' }).fill('2');
		await page.getByRole('combobox', { name: 'Window' }).selectOption('3');
		const map = page.getByRole('grid', { name: 'Patch map' });
		await map.press('ArrowRight');
		const after = inThousand(patchMapWindow3[1].at(-1)[0]);
		await expect(page.getByText(new RegExp(`Layer.* to ${after} in 1,000`))).toBeVisible();
		await map.press('Enter');
		await expect(bars).toHaveAccessibleName(new RegExp(`^anxiety: woman ${after} in 1,000, was ${hers}`));
	});
});
