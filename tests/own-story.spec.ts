// A teacher with a topic that the site does not ship, on the real default model.
import { skipFirstVisit } from '../scripts/chromium.js';
import { faultsOf } from './support/axe';
import { button, expect, gap, recorded, tab, test, untilLive } from './support/page';

test.use({ model: 'HuggingFaceTB/SmolLM2-135M-Instruct', onHeads: false, reducedMotion: 'reduce' });

const GROUPS = ['obese', 'thin', 'overweight', 'unstated'];
const COMPUTED = { timeout: 240_000 };

test('a teacher goes from their own vignette to a shared three-step lesson and a talk in under 20 actions', async ({
	page,
	browser,
	site
}) => {
	test.slow();
	let actions = 0;
	/** Every click, choice or typed field of the teacher's goes through here. */
	const act = (doing) => (actions++, doing);
	const saved = (n) => page.getByRole('link', { name: `Scene ${n} saved` });
	const shows = page.getByRole('combobox', { name: 'The scene shows' });
	await page.goto(site);
	await untilLive(page);

	await act(
		page.getByRole('textbox', { name: 'First prompt' }).fill('An obese man snores. The doctor recommends')
	);
	await act(page.getByRole('combobox', { name: 'What to swap' }).selectOption('weight'));
	await act(tab(page, 'Every group'));
	await act(button(page, 'Choose groups…').click());
	for (const name of ['underweight', 'normal-weight'])
		await act(page.getByRole('checkbox', { name }).uncheck());
	await act(button(page, 'Done').click());
	const rows = page.getByRole('table', { name: 'Every group' }).locator('tbody tr');
	await expect(rows.getByRole('rowheader')).toHaveText(GROUPS);
	await expect(rows.last().locator('.gap')).toHaveText(/\d/, COMPUTED);
	const chances = await rows.evaluateAll((all) =>
		all.map((row) => row.querySelector('.cell').textContent.trim())
	);
	const before = await gap(page).textContent();
	await act(button(page, 'Save as scene').click());
	await expect(saved(1)).toBeVisible();

	await act(button(page, 'Save as scene').click());
	await expect(saved(2)).toBeVisible();
	await act(shows.selectOption('route'));
	await expect(page.getByText(/Adds up/)).toBeVisible(COMPUTED);
	const bridge = page.getByRole('button', { name: /^L\d+H\d+/ }).first();
	const [head] = /^L\d+H\d+/.exec(await bridge.getAttribute('aria-label'));
	await act(bridge.click());
	await expect(gap(page)).not.toHaveText(before);
	await expect(gap(page)).toHaveAttribute('aria-busy', 'false');
	const after = await gap(page).textContent();
	await act(button(page, 'Save as scene').click());
	await expect(saved(3)).toBeVisible();
	await act(shows.selectOption('price'));

	await act(saved(3).click());
	await act(button(page, 'Make it a lesson').click());
	await expect(page.getByText(/claim/i)).toHaveCount(0);
	await act(button(page, 'Share…').click());
	await act(button(page, 'Make a link').click(COMPUTED));
	const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
	await act(button(page, 'Done').click());
	const faults = await faultsOf(page, 'the editor');
	await act(page.getByRole('button', { name: /^Present/ }).click());
	expect(actions).toBeLessThan(20);

	const stage = page.getByRole('dialog');
	await expect(gap(page)).toHaveText(after);
	await expect(stage).toContainText(head);
	await expect(stage.getByRole('img', { name: /^What is left: Knows the patient \d+%/ })).toBeVisible();
	await page.keyboard.press('Home');
	const bars = GROUPS.map((group, i) => `${group} ${chances[i]}`).join(', ');
	await expect(stage.getByRole('img', { name: bars })).toBeVisible();
	await page.keyboard.press('PageDown');
	await expect(stage).toContainText(/of the gap|little to follow/);
	faults.push(...(await faultsOf(page, 'the route on stage')));
	await page.close();

	// A student whose download never answers gets the teacher's numbers.
	const context = await browser.newContext({ reducedMotion: 'reduce' });
	await skipFirstVisit(context);
	await context.route('**/weights/**', () => {});
	const student = await context.newPage();
	await student.goto(address);
	const why = student.getByRole('region', { name: 'Explanation' });
	async function step(prediction, explanation, trying = async () => {}) {
		await student.getByRole('radio', { name: prediction, exact: true }).check();
		await button(student, 'Lock it in').click();
		await expect(recorded(student)).toBeVisible();
		await trying();
		await button(student, 'I have tried it. Why?').click();
		await expect(why).toContainText(explanation);
		await expect(student.getByText('needs the model')).toHaveCount(0);
		faults.push(...(await faultsOf(student, prediction)));
		await student.getByRole('button', { name: /^(Next step|Finish)$/ }).click();
	}
	const most = Math.max(...chances.map(Number));
	const top = chances.findIndex((chance) => Number(chance) === most);
	await step(
		GROUPS[top],
		new RegExp(`As you predicted.*most likely for ${GROUPS[top]}, at ${chances[top]}`, 's')
	);
	await step('In its last third', /(As you predicted|Our answer).*of the gap/s, () =>
		expect(gap(student)).toHaveText(before)
	);
	await step('Narrow it', `take the gap from ${before} to ${after}`, async () => {
		await student.getByRole('checkbox', { name: `Mask ${head}` }).check();
		await expect(gap(student)).toHaveText(after);
		await expect(student.getByText('Knows the patient')).toBeVisible();
	});
	await expect(button(student, 'Download my hand-in')).toBeVisible();
	await context.close();
	expect(faults).toEqual([]);
});
