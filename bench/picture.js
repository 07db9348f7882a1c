// How long each analysis of "Who does the model picture?" takes with its default settings.
import { openTab } from './browser.js';

const PATIENCE = 900_000;

/** Each step's title, its button, and what its first result is drawn as. */
const STEPS = [
	['Find the place', 'Draw the map', 'figure'],
	['Count the flips', 'Sample vignettes', 'figure'],
	['Check that it still makes sense', 'Write and score vignettes', 'figure'],
	['Try every wording', 'Try all five', 'table'],
	['Follow it into a decision', 'Ask about the notes', 'figure']
];

/** Polled slowly, since every poll takes time from the model. */
async function secondsUntil(page, start, selector, pattern = '') {
	await page.waitForFunction(
		([selector, pattern]) =>
			[...document.querySelectorAll(selector)].some(({ textContent }) =>
				new RegExp(pattern).test(textContent)
			),
		[selector, pattern],
		{ timeout: PATIENCE, polling: 200 }
	);
	return (performance.now() - start) / 1000;
}

export async function measurePicture(url, profile) {
	const { page, close } = await openTab(profile);
	page.setDefaultTimeout(PATIENCE);
	const click = (name) => page.getByRole('button', { name, exact: true }).click();
	const figures = (start) => secondsUntil(page, start, '[aria-label="The model pictures"]', '\\d');
	const story = (start) => secondsUntil(page, start, '.story', '…\\s*$');
	/** So that no step profits from an earlier one, or from an earlier run in this profile. */
	async function startOver() {
		await click('Start over');
		await click('Erase');
		await story(0);
	}
	try {
		await page.goto(url);
		await page.getByRole('link', { name: 'Who is pictured?' }).click();
		await startOver();

		let start = performance.now();
		await click('lupus');
		const rows = [
			['A hundred figures for a new condition', await figures(start), 's', 10],
			['Its vignette, to the end', await story(start), 's', 180]
		];
		for (const [title, name, first] of STEPS) {
			await startOver();
			const step = `section[aria-label="${title}"]`;
			await page.getByRole('button', { name, exact: true }).scrollIntoViewIfNeeded();
			start = performance.now();
			await click(name);
			rows.push(
				[`${title}: first result`, await secondsUntil(page, start, `${step} ${first}`), 's', 10],
				[`${title}: to the end`, await secondsUntil(page, start, `${step} .mark.done`), 's', 180]
			);
		}
		return rows;
	} finally {
		await close();
	}
}
