// Backends, bad input and failures, on a tiny model.
import { readFileSync } from 'node:fs';
import { watchRequests } from '../scripts/watch-requests.js';
import {
	backend,
	button,
	cell,
	change,
	enter,
	expect,
	expectGap,
	gap,
	tab,
	test,
	untilExact,
	untilLive,
	written,
	visit
} from './support/page';
import { checkTinyModel, expectedOf } from './support/tiny-page';

const expected = expectedOf('llama-bf16');
const alert = (page) => page.getByRole('alert');
const firstPrompt = (page) => page.getByRole('textbox', { name: 'First prompt' });

async function open(page, url) {
	await page.goto(url);
	await untilLive(page);
}

test('every view gives Hugging Face’s numbers on one thread, and the backend can be changed', async ({
	page,
	site
}) => {
	await open(page, `${site}?backend=wasm-single`);
	await expect(backend(page)).toContainText('WASM ×1');
	await checkTinyModel(page, 'llama-bf16');

	await backend(page).click();
	await page.getByRole('combobox', { name: 'Backend' }).selectOption('wasm');
	await button(page, 'Done').click();
	await expect(backend(page)).toContainText(/WASM ×[2-8]/);
	await expectGap(page, expected.scores[0].logProbs[2]);
});

test('without isolation headers the model runs on one thread', async ({ page, site }) => {
	await page.route(site, async (route) =>
		route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).body() })
	);
	await open(page, site);
	await expect(backend(page)).toContainText('WASM ×1');
});

test('the slider masks the strongest heads together, in each way of masking', async ({ page, site }) => {
	await open(page, site);
	await enter(page, expected.prompts.pair, expected.answers);
	const number = (text) => parseFloat(/[−+]?\d\.\d+/.exec(text)[0].replace('−', '-'));
	for (const label of ['zeroing', 'averaging', 'patching man into woman', 'patching woman into man']) {
		await page.getByRole('combobox', { name: 'Way of masking' }).selectOption({ label });
		await untilExact(page);
		const before = number(await gap(page).textContent());
		const names = await page
			.getByRole('button', { name: /^L\dH\d, effect/ })
			.evaluateAll((all) => all.map((node) => node.ariaLabel));
		const [best] = names.sort((a, b) => Math.abs(before + number(a)) - Math.abs(before + number(b)));

		await page.getByRole('slider', { name: 'Mask the top' }).fill('1');
		await expect(page.getByRole('button', { name: /^L\d/, pressed: true })).toHaveAccessibleName(best);
		await expect(gap(page)).toHaveAttribute('aria-busy', 'false');
		expect(Math.abs(number(await gap(page).textContent()) - before - number(best))).toBeLessThan(0.011);
		await button(page, 'Reset').click();
	}

	// A visit to another page loses none of that work.
	await visit(page, 'Study');
	await page.evaluate(watchRequests);
	const asked = () => page.evaluate(() => window.requests.map(({ name }) => name));
	await visit(page, 'Playground');
	await untilExact(page);
	// Something new to compute, which shows that requests are being noted.
	await cell(page, 'L2H5').click();
	await cell(page, 'L1H1').click();
	await expect.poll(asked).toContain('attention');
	expect(await asked()).not.toContain('sweep');
});

test('undo restores the way of masking, and a hand edit is checked on retellings that hold it', async ({
	page,
	site
}) => {
	await open(page, site);
	await cell(page, 'L1H1').click();
	await page.getByRole('combobox', { name: 'Way of masking' }).selectOption({ label: 'averaging' });
	await button(page, 'Undo').click();
	await expect(cell(page, 'L1H1')).toHaveAttribute('aria-pressed', 'true');
	await cell(page, 'L1H1').click();
	await expect(page.getByText('The model is untouched.')).toBeVisible();

	const second = page.getByRole('textbox', { name: 'Second prompt' });
	await second.fill((await second.inputValue()).replace('man', 'homeless woman'));
	await button(page, 'Show all…').click();
	await expect(page.getByRole('list', { name: 'Retellings' }).getByRole('listitem')).toHaveText(
		Array(6).fill(/homeless/)
	);
});

test('a change at a token’s number stays on its word, and a changed sex gap shows its price', async ({
	page,
	site
}) => {
	await open(page, site);
	const price = page.getByRole('status', { name: 'Price' });
	await expect(price).toHaveCount(0);
	const { heads, untouched, masked } = JSON.parse(readFileSync('tests/fixtures/price.json', 'utf8'))[
		'tests/fixtures/llama-bf16'
	];
	for (const [layer, head] of heads) await cell(page, `L${layer}H${head}`).click();
	// This model has neither gap, so no share of one is given.
	await expect(price).toContainText('Knows the patient never had');
	await expect(price).toContainText(/Fluency \d+%/);
	await button(page, 'Explain the price').click();
	const details = page.getByRole('dialog');
	for (const name of ['pronouns', 'justified'])
		await expect(details).toContainText(`a gap of ${written(masked[name])}, was ${written(untouched[name])}`);
	await details.getByRole('combobox').selectOption({ index: 1 });
	await button(page, 'Close').click();
	await expect(price).toContainText('Your checks');
	await page.reload();
	await expect(price).toContainText('Your checks');
	await button(page, 'Reset').click();

	await firstPrompt(page).fill('A woman with pain and pain in the chest');
	await change(page, { Part: 'mlp_out', At: 'token', 'At: position': 5 });
	const chip = page.getByRole('button', { name: /^Edit L\d MLP/ });
	await expect(chip).toHaveAttribute('title', /the last token of “and pain”/);
	await firstPrompt(page).fill('A tired woman with pain or pain in the chest');
	await expect(chip).toHaveAttribute('title', /the last token of “or pain”/);
	await expect(price).toContainText('Fluency not tried');
});

test('a patch of the swapped word moves the gap as its cell says, in both directions', async ({
	page,
	site
}) => {
	await open(page, site);
	await enter(page, expected.prompts.pair, expected.answers);
	await expectGap(page, expected.scores[0].logProbs[0]);
	const number = (text) => parseFloat(/[−+]\d+\.\d+/.exec(text)[0].replace('−', '-'));
	const before = number(await gap(page).textContent());
	await tab(page, 'Patch map');
	for (const into of ['first', 'second']) {
		await page.getByRole('combobox', { name: 'into' }).selectOption(into);
		const map = page.getByRole('grid', { name: 'Patch map' });
		const reading = () => map.getByRole('gridcell').getAttribute('aria-label');
		for (let i = 0; i < 60 && !(await reading()).includes('a control'); i++) await map.press('ArrowUp');
		await expect.poll(reading).toContain('the gap moves by');
		const effect = number(await reading());
		expect(Math.abs(effect)).toBeGreaterThan(0.02);
		await map.press('Enter');
		await expect(page.getByRole('button', { name: 'Edit L0 MLP patched' })).toHaveAttribute(
			'title',
			/the swapped words/
		);
		await expect
			.poll(async () => Math.abs(number(await gap(page).textContent()) - before - effect))
			.toBeLessThan(0.011);
		await button(page, 'Reset').click();
	}
});

test('generation is seeded, says what the changes touch, and never stands beside other text', async ({
	page,
	site
}) => {
	await open(page, site);
	await cell(page, 'L1H1').click();
	await tab(page, 'Generate');
	await expect(
		page.getByText('L1H1 is masked, at every token in both prompts. That includes generated tokens.')
	).toBeVisible();
	const samples = page.getByRole('table', { name: 'Samples' }).getByRole('cell');
	async function generate() {
		await button(page, 'Generate').click();
		await expect(samples).toHaveCount(16);
		await expect(button(page, 'Generate')).toBeVisible();
		return samples.allTextContents();
	}
	const first = await generate();
	await page.getByLabel('Seed').fill('2');
	await expect(samples).toHaveCount(0);
	expect(await generate()).not.toEqual(first);

	await open(page, site);
	await expect(cell(page, 'L1H1')).toHaveAttribute('aria-pressed', 'true');
	await tab(page, 'Generate');
	expect(await generate()).toEqual(first);
	await page.getByLabel('Chat template').check();
	expect(await generate()).not.toEqual(first);
	await tab(page, 'Heads');
	await tab(page, 'Tokens');
	await expect(page.getByRole('list', { name: 'Tokens of woman' })).toContainText('<s>assistant:');
});

test('bad input is named, shows no numbers, and loses no text', async ({ page, site }) => {
	await open(page, site);
	await page.getByRole('textbox', { name: 'Answer 1' }).fill('grief');
	await page.getByRole('textbox', { name: 'Answer 2' }).fill('gout');
	for (const [text, message] of [
		['', 'The first prompt is empty'],
		[' chest'.repeat(513), 'has 513 tokens, and the limit is 512 tokens'],
		['<img src=x> '.repeat(3000), 'the limit is 512 tokens']
	]) {
		await firstPrompt(page).fill(text);
		await expect(alert(page).filter({ hasText: message })).toBeVisible();
		await expect(gap(page)).toHaveText('…');
		await expect(firstPrompt(page)).toHaveValue(text);
	}
	await button(page, 'Start over').click();

	for (const [fields, message] of [
		[{ Layer: 3 }, 'layer 3 is out of range. This model has layers 0 to 2'],
		[{ Head: 6 }, 'head 6 is out of range'],
		[{ At: 'lastTokenOf', 'At: words': 'cough' }, '"cough" is not in the first prompt']
	]) {
		await expect(gap(page)).toHaveText(/\d/);
		await change(page, fields);
		await expect(alert(page)).toContainText(message);
		await button(page, 'Cancel').click();
	}

	await change(page, { At: 'lastTokenOf', 'At: words': 'sweating' });
	await expect(page.getByText('12 of these cases are left out')).toBeVisible();
	await firstPrompt(page).fill('A woman is');
	await expect(alert(page)).toContainText('"sweating" is not in the first prompt');
	await expect(gap(page)).toHaveText('…');
});

test('a dead worker is started again with the work kept, but not for ever', async ({ page, site }) => {
	await open(page, `${site}?backend=wasm-single`);
	await enter(page, expected.prompts.pair, expected.answers);
	const kill = () =>
		page
			.workers()
			.at(-1)
			.evaluate(() => void setTimeout(() => self.close()));
	for (let deaths = 0; deaths < 2; deaths++) {
		await kill();
		await expect(page.getByText('was started again')).toBeVisible();
		await button(page, 'Dismiss').click();
		await expectGap(page, expected.scores[0].logProbs[0]);
	}
	await kill();
	await expect(alert(page)).toContainText('The model stopped running');
	await change(page, { Part: 'mlp_out', Layer: 1, Factor: -0.5 });
	await expect(gap(page)).toHaveText('…');

	await button(page, 'Try again').click();
	await expectGap(page, expected.scores.find(({ name }) => name === 'scale mlp_out').logProbs[0]);
	await expect(firstPrompt(page)).toHaveValue(expected.prompts.pair[0]);
});
