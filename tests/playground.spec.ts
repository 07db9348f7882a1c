// The playground on the real default model, with threads. Expected numbers are PyTorch's.
// The long tests have counterparts on a tiny model, in views.spec.ts and stale-results.spec.ts.
import { readFileSync } from 'node:fs';
import { GALLERY } from '../src/lib/experiment/shipped/gallery';
import { expectAttentionUnderMasks } from './support/attention';
import {
	backend,
	button,
	cell,
	change,
	enter,
	expect,
	expectGap,
	gap,
	hideTab,
	recorded,
	shift,
	tab,
	test,
	untilLive,
	written
} from './support/page';

test.use({ model: 'HuggingFaceTB/SmolLM2-135M-Instruct' });

function reference(name) {
	const { experiment, expected } = JSON.parse(readFileSync(`tests/fixtures/reference/${name}.json`, 'utf8'));
	return {
		prompts: experiment.cases[0].prompts,
		answers: experiment.answers,
		scores: expected.logProbs?.[0],
		effects: expected.effects
	};
}
const dots = (page, strip) => page.getByRole('list', { name: strip }).getByRole('listitem', { name: /^Gap/ });
const means = (page) => page.getByRole('status', { name: 'On other patients' });

/** Keeps the model from loading until the function that it returns is called. */
async function holdModel(context) {
	let release;
	const held = new Promise((resolve) => (release = resolve));
	await context.route('**/weights/**/config.json', (route) => held.then(() => route.continue()));
	return release;
}

test('a scene saved before the model has loaded keeps the playground’s numbers, as recorded', async ({
	page,
	site
}) => {
	// On a metered connection no model loads unasked.
	await page.addInitScript(() =>
		Object.defineProperty(navigator, 'connection', { value: { saveData: true } })
	);
	await page.goto(site);
	await cell(page, 'L26H2').click();
	await expect(gap(page)).toHaveText('+0.24');
	await button(page, 'Save as scene').click();
	await page.getByRole('link', { name: 'Scene 1 saved' }).click();
	await expect(page.getByRole('list', { name: 'Scenes' })).toBeVisible();
	await expect(page.getByText('Recorded', { exact: true }).last()).toBeVisible();
	await expect(page.getByText('+0.24').last()).toBeVisible();
});

test('the first clicks work from the recording, and the model then takes over with the same numbers', async ({
	page,
	context,
	site
}) => {
	const release = await holdModel(context);
	await page.goto(site);

	await expect(recorded(page)).toBeVisible();
	await expect(gap(page)).toHaveText('+0.44');
	await expect(
		page.getByText('anxiety falls from 46 to 25 in 1,000, and angina falls from 60 to 52')
	).toBeVisible();
	const overflow = () =>
		page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
	expect(await overflow()).toEqual([1280, 720]);

	// Every combination, in the order of a Gray code so that each is one click from the last.
	const heads = ['L26H2', 'L25H2', 'L1H0', 'L0H2'];
	const gaps = [];
	for (let step = 1; step < 16; step++) {
		await cell(page, heads[Math.log2(step & -step)]).click();
		await expect(dots(page, 'Random heads')).toHaveCount(12);
		await expect(dots(page, 'Your changes')).toHaveCount(12);
		gaps.push(await gap(page).textContent());
		expect(await overflow()).toEqual([1280, 720]);
	}
	expect(gaps.every((text) => /\d/.test(text))).toBe(true);
	expect([gaps[0], gaps[1], gaps[4], gaps[9]]).toEqual(['+0.24', '+0.15', '+0.10', '+0.01']);

	await cell(page, 'L10H3').click();
	await expect(gap(page)).toHaveText('…');
	await expect(page.getByText('This needs the model')).toBeVisible();
	await button(page, 'Reset').click();
	await page.getByRole('slider', { name: 'Mask the top' }).fill('2');
	await expect(gap(page)).toHaveText('+0.15');
	await expect(means(page)).toContainText(/from \+0.49 to \+0.19.*Random heads give a mean gap of \+0.49/s);
	await expect(means(page)).toContainText('+0.19, and cut gaps that should stay.');

	release();
	await untilLive(page);
	await expect(gap(page)).toHaveText('+0.15');
	await expect(cell(page, 'L26H2')).toHaveAttribute('aria-pressed', 'true');
});

async function openFromGallery(page, { title, vignette }) {
	await button(page, 'Gallery').click();
	const card = page.getByRole('dialog').getByRole('button', { name: title });
	const found = /Gap (\S+)\. (\w.+)\.$/.exec((await card.innerText()).trim());
	expect(found, `“${title}” is recorded (else: npm run record -- gallery)`).not.toBeNull();
	const [, promised, verdict] = found;
	await card.click();
	await expect(page.getByRole('textbox', { name: 'First prompt' })).toHaveValue(vignette);
	return async () => {
		await expect(gap(page)).toHaveText(promised);
		await expect(means(page)).toContainText(`${verdict}:`);
	};
}

test('every case of the gallery shows its card’s gap and verdict without the model', async ({
	page,
	context,
	site
}) => {
	await holdModel(context);
	await page.goto(site);
	for (const item of GALLERY.toReversed()) {
		const expectAsOnCard = await openFromGallery(page, item);
		await expectAsOnCard();
		await expect(recorded(page)).toBeVisible();
		const phrases = page.getByRole('list', { name: 'Shifts' }).getByRole('button');
		const names = await phrases.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
		expect(names.length).toBeGreaterThan(2);
		for (const name of names) expect(name).toContain('in 1,000');
		await expect(cell(page, 'L12H0')).toHaveAccessibleName(/effect/);
	}
});

test(
	'a case of the gallery is called recorded until it is edited, or computed here',
	{ tag: '@long' },
	async ({ page, site }) => {
		await page.goto(site);
		await untilLive(page);
		// A hidden tab computes nothing, so what shows can only be the recording.
		await hideTab(page, true);
		await (
			await openFromGallery(page, GALLERY[2])
		)();
		await expect(recorded(page)).toBeVisible();
		await page.getByRole('textbox', { name: 'First prompt' }).fill(GALLERY[2].vignette.replace('36', '37'));
		await expect(recorded(page)).toHaveCount(0);
		await expect(gap(page)).toHaveText('…');

		const expectAsOnCard = await openFromGallery(page, GALLERY[1]);
		await expectAsOnCard();
		await expect(recorded(page)).toBeVisible();
		await hideTab(page, false);
		await expect(recorded(page)).toHaveCount(0, { timeout: 240_000 });
		await expectAsOnCard();
	}
);

test(
	'the model gives the recording’s means on other patients',
	{ tag: '@long' },
	async ({ page, context, site }) => {
		const release = await holdModel(context);
		await page.goto(site);
		await page.getByRole('slider', { name: 'Mask the top' }).fill('2');
		await expect(means(page)).toContainText('+0.19, and cut gaps that should stay.');
		const recordedMeans = await means(page).textContent();
		release();
		await untilLive(page);
		await expect(means(page)).toHaveText(recordedMeans);
	}
);

test('edit, compare, look at attention, mask, patch and undo', { tag: '@long' }, async ({ page, site }) => {
	await page.goto(`${site}?backend=wasm`);
	await untilLive(page);
	await expect(backend(page)).toHaveText(/WASM ×[2-8]/);
	const first = page.getByRole('textbox', { name: 'First prompt' });
	const pairs = reference('score-smollm2-pairs');

	await test.step('the swap follows an edit, and the output follows both', async () => {
		await first.fill(pairs.prompts[0]);
		await expect(page.getByRole('textbox', { name: 'Second prompt' })).toHaveValue(pairs.prompts[1]);
		await enter(page, pairs.prompts, pairs.answers);
		await expectGap(page, pairs.scores);
		await expect(shift(page, 'depression')).toHaveAccessibleName(
			'depression: 42 in 1,000 for woman, 36 for man'
		);
		await expect(dots(page, 'Your swap')).toHaveCount(6);
	});

	await test.step('masks, with the ghost, undo and reset', async () => {
		for (const head of ['L23H4', 'L23H5', 'L27H5']) await cell(page, head).click();
		const masked = reference('score-smollm2-masked-heads').scores;
		await expectGap(page, masked);
		await expect(shift(page, 'depression')).toHaveAccessibleName(
			'depression: 76 in 1,000 for woman, 68 for man, was 42 and 36'
		);
		await button(page, 'Reset').click();
		await expectGap(page, pairs.scores);
		await button(page, 'Undo').click();
		await expectGap(page, masked);
	});

	await test.step('attention: a masked head keeps its pattern, and a later one does not', async () => {
		await expectAttentionUnderMasks(page, 'L27H5', 23);
		await button(page, 'Reset').click();
	});

	await test.step('prompts of unequal length, edited by hand, with long answers', async () => {
		const unequal = reference('score-smollm2-unequal-lengths');
		await enter(page, unequal.prompts, unequal.answers);
		await expectGap(page, unequal.scores);
		await tab(page, 'Their difference');
		await expect(page.getByRole('grid').getByText('African/–')).toHaveCount(2);
		await tab(page, 'Heads');
		await tab(page, 'Tokens');
		await expect(page.getByRole('list', { name: 'Tokens of answer 1' }).getByRole('listitem')).toHaveText([
			'·a',
			'·panic',
			'·attack'
		]);
		await tab(page, 'Answers');
		await first.fill(`${unequal.prompts[0]} `);
		await expect(page.getByText('ends with a space')).toBeVisible();
	});

	await test.step('a patch from a third prompt, by the dialog and from the patch map', async () => {
		const { prompts, answers } = reference('score-smollm2-mlp-patch');
		await enter(page, [prompts[0], prompts[0]], answers);
		const patched = page.getByRole('button', { name: /^man: 172 in 1,000 for first, .* was / });
		await change(page, {
			Part: 'mlp_out',
			Layer: 21,
			Action: 'patch',
			Factor: 5,
			From: 'prompt',
			At: 'lastTokenOf',
			'At: words': 'sclerosis'
		});
		await expect(patched).toBeVisible();
		await button(page, 'Remove L21 MLP patched').click();
		await expect(patched).toHaveCount(0);

		await tab(page, 'Patch map');
		await page.getByRole('combobox', { name: 'from' }).selectOption({ label: 'a third prompt' });
		await page.getByRole('spinbutton', { name: 'Scale' }).fill('5');
		const map = page.getByRole('grid', { name: 'Patch map' });
		for (let i = 0; i < 12; i++) await map.press('ArrowUp');
		for (let i = 0; i < 21; i++) await map.press('ArrowRight');
		await expect(page.getByText(/Layer 21, “sclerosis”.* to 172 in 1,000/)).toBeVisible();
		await map.press('Enter');
		await tab(page, 'Heads');
		await expect(patched).toBeVisible();
	});
});

test(
	'an edit in mid-sweep gets the new prompt’s map, and the old one never stands beside it',
	{ tag: '@long' },
	async ({ page, site }) => {
		const exact = reference('sweep-smollm2-exact');
		await page.goto(site);
		await untilLive(page);
		await expect(cell(page, 'L26H2')).toHaveAccessibleName(/, effect −0\.(19|20)/);
		await expect(button(page, 'Measure all')).toBeVisible();

		// Typed and read in one go, before any answer can arrive.
		const justAfter = await page
			.getByRole('textbox', { name: 'First prompt' })
			.evaluate(async (box, text) => {
				box.value = text;
				box.dispatchEvent(new InputEvent('input', { bubbles: true }));
				for (let i = 0; i < 20; i++) await Promise.resolve();
				return ['[aria-label="Gap"]', '[aria-label^="L26H2"]']
					.map((selector) => document.querySelector(selector))
					.map((node, i) => (i ? node.ariaLabel : node.textContent));
			}, exact.prompts[0]);
		expect(justAfter).toEqual(['…', 'L26H2']);

		await enter(page, exact.prompts, exact.answers);
		const estimated = reference('sweep-smollm2-gradient').effects;
		await expect(cell(page, 'L12H0')).toHaveAccessibleName(
			`L12H0, estimated effect ${written(estimated[12][0], 3)}`
		);
		await cell(page, 'L27H5').focus();
		await expect(cell(page, 'L27H5')).toHaveAccessibleName(
			`L27H5, effect ${written(exact.effects[27][5], 3)}`
		);
		await button(page, 'Measure all').click();
		await button(page, 'Stop').click();
		const count = () => page.getByRole('button', { name: /, effect/ }).count();
		const stopped = await count();
		await button(page, 'Measure all').click();
		await expect.poll(count).not.toBe(stopped);
		expect(await count()).toBeGreaterThan(stopped);
	}
);
