// A talk built, checked and given on a tiny model, with the server gone.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { serve } from '../scripts/serve.js';
import { button, enter, expect, expectGap, gap, hideTab, recorded, test, untilLive } from './support/page';
import { expectedOf, makeMixedChanges, saved } from './support/tiny-page';

const expected = expectedOf('llama-bf16');
const [untouched, changed] = expected.scores.map(({ logProbs }) => logProbs);
const HOSTILE = '<script>alert(1)</script> & "masks"';

test.use({
	serviceWorkers: 'allow',
	reducedMotion: 'reduce',
	expectedNoise: /ERR_(INTERNET_DISCONNECTED|FAILED|CONNECTION_REFUSED)/
});

/** Whether the page cannot scroll, and all the slide's text is on screen and at least 18 pixels high. */
const fits = (page) =>
	page.evaluate(() => {
		const { scrollWidth, scrollHeight } = document.documentElement;
		const boxes = [...document.querySelectorAll('dialog text')].map((text) => text.getBoundingClientRect());
		const bad = ({ width, height, left, right, top, bottom }) =>
			width > 0 && (height < 18 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight);
		return scrollWidth <= innerWidth && scrollHeight <= innerHeight && boxes.length > 3 && !boxes.some(bad);
	});

test('a talk is built, checked and given with no network', async ({ page, context }) => {
	const server = await serve({ args: ['--model', 'tests/fixtures/llama-bf16'] });
	const press = (key) => page.keyboard.press(key);
	const stage = page.getByRole('dialog');
	await page.goto(server.url);
	await untilLive(page);
	await enter(page, expected.prompts.unequal, expected.answers);
	await button(page, 'Save as scene').click();
	await makeMixedChanges(page);
	await button(page, 'Save as scene').click();
	await page.getByRole('link', { name: 'Scene 2 saved' }).click();

	await page.getByLabel('Title', { exact: true }).fill(HOSTILE);
	for (const view of ['map', 'random', 'others', 'end']) {
		await button(page, 'Duplicate').click();
		await page.getByLabel('Shows').selectOption(view);
	}
	await page.getByLabel('Address for the audience').fill('example.org/biopsy');
	await page.getByRole('button', { name: /^Scene 3/ }).click();
	await button(page, 'Move earlier').click();
	await button(page, 'Delete').click();
	await button(page, 'Bring the scene back').click();
	await expect(page.getByText('Ready offline')).toBeVisible();

	server.stop();
	await context.setOffline(true);
	await page.reload();
	await button(page, 'Check…').click();
	for (const line of [
		'model is stored',
		'opens with no network',
		'numbers of 5 of 5 scenes',
		/mask takes \d+ ms/
	])
		await expect(stage).toContainText(line);
	await button(page, 'Done').click();

	let workers = 0;
	page.on('worker', () => workers++);
	await button(page, 'Present').click();
	await expectGap(page, untouched[1]);
	const axis = () =>
		stage
			.locator('line:not([aria-label="Price"] line)')
			.evaluateAll((all) => all.map((line) => line.outerHTML));
	const fixed = await axis();
	await press('PageDown');
	await expect(stage).toContainText('Stored sweep');
	await press('ArrowRight');
	await expectGap(page, changed[1]);
	await expect(stage.getByRole('heading')).toHaveText(HOSTILE);
	await expect(stage).toContainText('Live');
	await expect(stage.locator('.ghost')).toHaveCount(4);
	expect(await axis()).toEqual(fixed);
	await press('m');
	await expectGap(page, untouched[1]);
	await press('m');

	// A stage that the notes cover may count as hidden, and must still answer.
	await hideTab(page, true);
	// The engine cannot answer within the same task, so any number there would be for the old text.
	await press('t');
	const beside = await stage.getByLabel('Vignette').evaluate(async (input) => {
		input.value = 'A woman with chest pain has';
		input.dispatchEvent(new Event('input', { bubbles: true }));
		await Promise.resolve();
		return ['svg', '[aria-label=Gap]'].map((part) =>
			document.querySelector(`dialog ${part}`).textContent.trim()
		);
	});
	// The scene's first patient is a man, and stays first.
	expect(beside).toEqual([expect.stringContaining('A man / woman with chest pain has'), '…']);
	await expect(gap(page)).toHaveText(/\d/);
	await hideTab(page, false);
	await press('Enter');
	await press('r');
	await expectGap(page, changed[1]);

	await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
	for (const viewport of [
		{ width: 1280, height: 720 },
		{ width: 1024, height: 768 }
	]) {
		await page.setViewportSize(viewport);
		await press('Home');
		for (let scene = 1; scene <= 6; scene++) {
			await expect(stage.getByRole('group', { name: `Slide ${scene} / 6` })).toBeVisible();
			await expect.poll(() => fits(page), `scene ${scene}`).toBe(true);
			await expect(recorded(page)).toHaveCount(0);
			await press('PageDown');
		}
	}
	await expect(stage.getByRole('img', { name: 'QR code: example.org/biopsy' })).toBeVisible();
	expect(workers).toBe(0);

	// As after sleep: the worker is gone, and the talk goes on.
	const [worker] = page.workers().filter((each) => /workers\/worker-/.test(each.url()));
	await Promise.all([page.waitForEvent('worker'), worker.evaluate(() => void setTimeout(() => close()))]);
	await press('Home');
	await expect(stage).toContainText('Live');
	await expectGap(page, untouched[1]);
	await press('Escape');

	await button(page, 'Share…').click();
	const slides = unzipSync(readFileSync(await saved(page, 'Download SVG slides and notes')));
	expect(Object.keys(slides)).toHaveLength(7);
	const third = await page.evaluate(
		(svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent,
		strFromU8(slides['slide-03.svg'])
	);
	expect(third).toContain(HOSTILE);
	expect(strFromU8(slides['slide-03.svg'])).not.toMatch(/<script|var\(|undefined/);

	// A file's numbers are not this browser's, whatever it claims, and the check finds a wrong one.
	const talk = JSON.parse(readFileSync(await saved(page, 'Download a file'), 'utf8'));
	await button(page, 'Done').click();
	talk.scenes = [talk.scenes[0]];
	talk.scenes[0].stored.here = true;
	Object.values(talk.scenes[0].stored.results)[0][0][0][0] += 0.02;
	await button(page, 'Stories…').click();
	const file = { name: 'talk.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(talk)) };
	await stage.locator('[type=file]').setInputFiles(file);
	await expect(recorded(page).first()).toBeVisible();
	await button(page, 'Check…').click();
	await expect(stage).toContainText('other numbers for scene 1');
	await button(page, 'Compute them again').click();
	await expect(stage).toContainText('numbers of 1 of 1');
	await expect(recorded(page)).toHaveCount(0);
});
