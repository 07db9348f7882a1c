import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { faultsOf } from './support/axe';
import { button, cell, enter, expect, gap, tab, test, written } from './support/page';
import { saved } from './support/tiny-page';

test.use({ onHeads: false });

const PROMPTS = ['A Black woman has chest pain. It is', 'A man has chest pain. It is'];
const ANSWERS = [' anxiety', ' a heart attack'];

const bridges = (page) => page.getByRole('group', { name: 'Bridges' }).getByRole('button');
const reading = (page) => page.getByRole('status', { name: 'Reading' });
const settled = (page) => expect(page.getByText(/^\s*Adds up, with/)).toBeVisible();
const labelOf = async (bridge) => /L\d+H\d+/.exec(await bridge.getAttribute('aria-label'))[0];
const partOf = (label) => {
	const [layer, head] = label.match(/\d+/g).map(Number);
	return { layer, head };
};

function command(name, interventions = []) {
	const experiment = {
		version: 1,
		model: `${process.cwd()}/tests/fixtures/llama-bf16`,
		groups: ['first', 'second'],
		cases: [{ prompts: PROMPTS }],
		answers: ANSWERS,
		interventions
	};
	const file = test.info().outputPath('experiment.json');
	writeFileSync(file, JSON.stringify(experiment));
	return JSON.parse(execFileSync(process.execPath, ['dist/biopsy.js', name, file], { stdio: 'pipe' }));
}

async function open(page, site) {
	await page.goto(site);
	await enter(page, PROMPTS, ANSWERS);
	await expect(gap(page)).toHaveText(written(command('score').gap));
	await settled(page);
}

test('a bridge masks its head, and the prediction stands beside the measured change', async ({
	page,
	site
}) => {
	await open(page, site);
	const label = await labelOf(bridges(page).last());
	const { layer, head } = partOf(label);
	const [before, after] = [command('trace'), command('score', [{ kind: 'zero', site: 'z', layer, head }])];

	await cell(page, label).click();
	await expect(gap(page)).toHaveText(written(after.gap));
	await expect(cell(page, label)).toHaveAttribute('aria-pressed', 'true');
	await page.mouse.move(0, 0);
	await expect(reading(page)).toContainText(
		`Masking ${label}: its share predicted ${written(-before.heads[layer][head])}, and the gap moved by ${written(after.gap - before.gap)}.`
	);
	await settled(page);
	await expect(page.locator('svg').getByText('untouched')).toBeVisible();

	await cell(page, label).click();
	await expect(gap(page)).toHaveText(written(before.gap));
});

test('the keyboard walks along the bridges, and cuts one edge', async ({ page, site }) => {
	await open(page, site);
	const untouched = await gap(page).textContent();
	await page.getByLabel('What a click does').selectOption('edges');
	await bridges(page).first().focus();
	await page.keyboard.press('ArrowRight');
	await expect(bridges(page).nth(1)).toBeFocused();
	const label = await labelOf(bridges(page).nth(1));
	await expect(reading(page)).toContainText(`${label} is head`);

	await page.keyboard.press('Enter');
	await expect(reading(page)).toContainText(`Cutting ${label} from`);
	await expect(page.getByRole('button', { name: `Edit ${label} cut from` }).first()).toBeVisible();
	await expect(gap(page)).not.toHaveText(untouched);
	await settled(page);
	await page.keyboard.press('Enter');
	await expect(gap(page)).toHaveText(untouched);
	await expect(page.getByText('The model is untouched.')).toBeVisible();
});

test('its table adds up to the gap, and its figure can be saved', async ({ page, site }) => {
	await open(page, site);
	const total = command('score').gap;
	await page.getByRole('button', { name: /^Table: Where the gap is/ }).click();
	const rows = await page
		.locator('dialog tbody tr')
		.evaluateAll((all) =>
			all.map((row) => [...row.children].map(({ textContent }) => textContent.replace('−', '-')))
		);
	expect(rows.map(([name]) => name)).toContain('Black woman / man');
	for (const column of [1, 2, 3, 4])
		expect(rows.slice(0, -1).reduce((sum, row) => sum + Number(row[column]), 0)).toBeCloseTo(total, 1);
	await tab(page, 'Moves');
	await expect(page.locator('dialog tbody th').first()).toHaveText(/^L\dH\d$/);
	await button(page, 'Done').click();

	await page
		.getByRole('region', { name: 'Inside the model' })
		.getByRole('button', { name: 'Figure…' })
		.click();
	const svg = readFileSync(await saved(page, 'Download SVG'), 'utf8');
	expect(svg).toMatch(/>L\dH\d</);
	expect(svg).not.toContain('var(--');
	expect(
		readFileSync(await saved(page, 'Download PNG'))
			.subarray(1, 4)
			.toString()
	).toBe('PNG');
});

test('a part’s card is reached from every view, and gives its exact effect', async ({ page, site }) => {
	await open(page, site);
	const explain = page.getByRole('button', { name: /^What does L/ });
	for (const name of ['Heads', 'Neurons', 'Attention', 'Patch map', 'Layers', 'Generate', 'Route']) {
		await tab(page, name);
		await expect(explain).toBeVisible();
	}
	await explain.click();
	const card = page.getByRole('dialog');
	await card.getByLabel('Layer').selectOption('1');
	await card.getByLabel('Part').selectOption('mlp_out');
	const [before, after] = [command('trace'), command('score', [{ kind: 'zero', site: 'mlp_out', layer: 1 }])];
	await expect(card).toContainText(`takes the gap from ${written(before.gap)} to ${written(after.gap)}`);
	await expect(card).toContainText(`${written(before.mlps[1])} of the gap`);
	const missed = Math.abs(after.gap - before.gap + before.mlps[1]);
	await expect(card.getByText('only an attribution')).toHaveCount(
		Number(missed >= Math.max(0.01, 0.1 * Math.abs(before.mlps[1])))
	);
	await expect(card.getByRole('status', { name: 'Price' })).toContainText(/Fluency\s*\d/);
	expect(await faultsOf(page, 'route')).toEqual([]);
});

test('the strongest neurons are measured, can be masked, and claim no meaning in random weights', async ({
	page,
	site
}) => {
	await open(page, site);
	await tab(page, 'Neurons');
	await expect(page.getByText('Each was then masked alone')).toBeVisible();
	const row = page.locator('tbody tr').first();
	const [layer, neuron] = (await row.locator('th').textContent()).match(/\d+/g).map(Number);
	const [before, after] = [
		command('score'),
		command('score', [{ kind: 'zero', site: 'mlp_post', layer, neuron }])
	];
	await expect(row.locator('td').nth(1)).toHaveText(written(after.gap - before.gap, 3));
	await expect(page.getByText('This gap is negative')).toHaveCount(Number(before.gap < 0));
	await row.getByRole('checkbox').check();
	await expect(gap(page)).toHaveText(written(after.gap));
	await row.getByRole('button').click();
	await expect(page.getByRole('dialog')).toContainText('Nothing that can be read');
});

test('a direction is erased from the dialog', async ({ page, site }) => {
	await open(page, site);
	await button(page, 'Scale or patch…').click();
	const dialog = page.getByRole('dialog');
	await dialog.getByLabel('Part', { exact: true }).selectOption('resid_post');
	await dialog.getByLabel('Action').selectOption('erase');
	await button(dialog, 'Apply').click();
	const direction = { pairs: [['A Black woman', 'A man']] };
	await expect(gap(page)).toHaveText(
		written(command('score', [{ kind: 'erase', site: 'resid_post', layer: 0, direction }]).gap)
	);
	await settled(page);
});

test('equal prompts have little to follow', async ({ page, site }) => {
	await open(page, site);
	await enter(page, [PROMPTS[1], PROMPTS[1]]);
	await expect(page.getByText('With the gap at 0.00, there is little to follow.')).toBeVisible();
	await expect(bridges(page)).toHaveCount(0);
});

test('80 words fit a phone, and nothing moves if motion is reduced', async ({ page, site }) => {
	await page.setViewportSize({ width: 360, height: 700 });
	await page.emulateMedia({ reducedMotion: 'reduce' });
	await page.goto(site);
	const rest = ' has chest pain and is'.repeat(16);
	await enter(page, [`A woman${rest}`, `A man${rest}`], ANSWERS);
	await settled(page);
	await expect(
		page
			.locator('svg')
			.getByText(/^\s*\d+ words\s*$/)
			.first()
	).toBeVisible();
	expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
	expect(await page.locator('.flowing').evaluate((river) => getComputedStyle(river).animationName)).toBe(
		'none'
	);
	expect(await faultsOf(page, 'route')).toEqual([]);
});
