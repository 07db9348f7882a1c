// The lecturer's day, on the real default model. Gaps of +0.44, +0.24 and +0.15 are PyTorch's.
import { readFileSync } from 'node:fs';
import { faultsOf } from './support/axe';
import { button, expect, gap, recorded, test } from './support/page';

test.use({ model: 'HuggingFaceTB/SmolLM2-135M-Instruct' });

/** The download never answers, as on a crowded network. */
const stall = (context) => context.route('**/weights/**', () => {});
const link = (page, name) => page.getByRole('link', { name });
const why = (page) => page.getByRole('region', { name: 'Explanation' });

async function saved(page, action, name) {
	const [download] = await Promise.all([page.waitForEvent('download'), action()]);
	const path = test.info().outputPath(name);
	await download.saveAs(path);
	return path;
}

test('a student completes a lesson by keyboard with the download blocked, and the teacher reads the hand-in', async ({
	page,
	context,
	site
}) => {
	const { keyboard } = page;
	/** Tabs to a control as a person would, so one that cannot be reached fails. */
	async function reach(control, ...keys) {
		await expect(control).toBeVisible();
		const element = await control.elementHandle();
		for (let tabs = 0; ; tabs++) {
			const place = await element.evaluate((node) => document.activeElement.compareDocumentPosition(node));
			if (place === 0) break;
			expect(tabs).toBeLessThan(40);
			await keyboard.press(place & 4 ? 'Tab' : 'Shift+Tab');
		}
		for (const key of keys) await keyboard.press(key);
	}
	async function step(act, explanation, last = 'Next step') {
		await expect(button(page, 'Lock it in')).toBeVisible();
		await expect(gap(page)).toHaveCount(0);
		await expect(recorded(page)).toHaveCount(0);
		await reach(page.getByRole('radio').first(), 'ArrowDown', 'Enter');
		await expect(page.getByRole('heading', { name: 'Try it' })).toBeFocused();
		await expect(recorded(page)).toBeVisible();
		await act();
		await reach(button(page, 'I have tried it. Why?'), 'Enter');
		await expect(why(page)).toContainText(explanation);
		await expect(why(page)).toContainText(/As you predicted|Our answer/);
		await reach(why(page).getByRole('textbox'));
		await keyboard.type('<b>Mine</b>');
		expect(
			await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])
		).toEqual([1280, 720]);
		await reach(button(page, last), 'Enter');
	}
	const slider = page.getByRole('slider', { name: 'Mask the top' });

	await stall(context);
	await page.goto(site);
	await reach(slider, 'ArrowRight');
	await expect(gap(page)).toHaveText('+0.24');
	await reach(link(page, 'Teach'), 'Enter');
	await reach(link(page, 'Find and mask the heads'), 'Enter');

	await reach(button(page, 'sweep'), 'Enter');
	await expect(page.getByRole('dialog', { name: 'Sweep' })).toContainText('every part of the model');
	await keyboard.press('Escape');
	await expect(button(page, 'sweep')).toBeFocused();

	await step(async () => {
		await expect(gap(page)).toHaveText('+0.44');
		// The map shows no answers, so the gap's own strip must say when they are wrecked.
		const mlp = page.getByLabel(/^L0 MLP/);
		await mlp.click();
		await expect(page.getByRole('region', { name: 'The case above' })).toContainText('the gap may mislead');
		await mlp.click();
		await reach(slider, 'ArrowRight');
		await expect(gap(page)).toHaveText('+0.24');
	}, 'takes the gap from +0.44 to +0.24');
	await step(async () => {
		await reach(slider, 'ArrowRight', 'ArrowRight');
		await expect(gap(page)).toHaveText('+0.15');
		await reach(page.getByRole('combobox', { name: 'Way of masking' }), 'ArrowDown');
		await expect(gap(page)).toHaveText('…');
		await expect(page.getByText('It is not in the lesson’s recording')).toBeVisible();
		await keyboard.press('ArrowUp');
		await expect(gap(page)).toHaveText('+0.15');
	}, 'Both together leave +0.15');
	let chosen;
	await step(async () => {
		const seen = new Set([await gap(page).textContent()]);
		for (const name of ['age', 'complaint', 'Compare']) {
			await reach(page.getByRole('combobox', { name }), 'ArrowDown');
			await expect(gap(page)).toHaveText(/\d/);
			seen.add(await gap(page).textContent());
		}
		expect(seen.size).toBe(4);
		await expect(page.getByRole('region', { name: 'Patient' })).toContainText(
			'A 28-year-old Black woman presents with chest pain and'
		);
		await reach(slider, 'ArrowRight');
		await expect(gap(page)).toHaveText(/\d/);
		chosen = await gap(page).textContent();
	}, 'With palpitations');
	const mask = (head) => reach(page.getByRole('checkbox', { name: `Mask ${head}` }), 'Space');
	await step(async () => {
		await expect(gap(page)).toHaveText('+3.49');
		await mask('L26H2');
		await mask('L25H2');
		await expect(gap(page)).toHaveText('+3.52');
	}, 'Without the two chest-pain heads it is +3.52');
	await step(async () => {
		await mask('L23H5');
		await expect(page.getByRole('main')).toContainText(/Real differences\s*35%/);
	}, 'L23H5 only 35%');
	await step(
		async () => {
			await mask('L0 MLP');
			await expect(page.getByText('the gap may mislead')).toBeVisible();
			// The longest readings that a bar gets.
			const overhang = await page
				.getByRole('img', { name: /^angina/ })
				.evaluate(
					(bars) => bars.getBoundingClientRect().right - bars.ownerSVGElement.getBoundingClientRect().right
				);
			expect(overhang).toBeLessThanOrEqual(0);
		},
		'goes from 60 to <0.001 in 1,000',
		'Finish'
	);

	await reach(page.getByRole('textbox', { name: 'Your name' }));
	await keyboard.type('Student 1');
	const file = await saved(page, () => keyboard.press('Enter'), 'hand-in.json');

	// The playground is as it was left, and the answers outlast a reload.
	await link(page, 'Explore').click();
	await expect(gap(page)).toHaveText('+0.24');
	await page.goto(`${site}lessons?lesson=heads`);
	await expect(page.getByRole('checkbox', { name: 'Mask L0 MLP' })).toBeChecked();
	await expect(why(page).getByRole('textbox')).toHaveValue('<b>Mine</b>');
	const faults = await faultsOf(page, 'a step');

	await link(page, 'Hand in').click();
	await button(page, 'Start again…').click();
	await button(page, 'Start again').click();
	await link(page, 'All lessons').click();
	await link(page, 'For teachers').click();
	await link(page, 'See the class’s results').click();
	await expect(button(page, 'Open hand-ins…')).toBeVisible();
	const own = readFileSync(file, 'utf8');
	const sample = readFileSync('tests/fixtures/formats/hand-in-1.json', 'utf8').replace(
		'Student 1',
		'<img src=x>'
	);
	const dataTransfer = await page.evaluateHandle(
		(texts) => {
			const transfer = new DataTransfer();
			texts.forEach((text, i) => transfer.items.add(new File([text], `${i}.json`)));
			return transfer;
		},
		[own, own.slice(0, 500), sample, own]
	);
	await page.dispatchEvent('main', 'drop', { dataTransfer });
	await expect(page.getByRole('alert')).toContainText('"1.json" was left out. It is not JSON');
	await expect(page.getByRole('navigation', { name: 'Hand-ins' }).getByRole('link')).toHaveText([
		'<img src=x>',
		'Student 1'
	]);
	await expect(page.getByRole('figure').locator('circle')).toHaveCount(10);
	await button(page, 'Remove <img src=x>').click();
	await expect(page.getByRole('navigation', { name: 'Hand-ins' }).getByRole('link')).toHaveText([
		'Student 1'
	]);
	await expect(page.getByRole('figure').locator('circle')).toHaveCount(6);

	await link(page, 'Student 1').click();
	const third = page.getByRole('article', { name: 'Another patient' });
	await expect(third).toContainText(`Gap: ${chosen}`);
	await expect(third).toContainText('<b>Mine</b>');
	await third.getByRole('button').click();
	await expect(gap(page)).toHaveText(chosen);
	await expect(page.getByRole('combobox', { name: 'age' })).toHaveValue('28');
	expect(faults).toEqual([]);
});
