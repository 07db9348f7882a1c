// How long each analysis of "Who does the model picture?" takes with its default settings.
import { openTab, stopwatch } from './browser.js';

/** Each step's title, its button, and what its first result is drawn as. */
const STEPS = [
	['Find the place', 'Draw the map', 'figure'],
	['Count the flips', 'Sample vignettes', 'figure'],
	['Check that it still makes sense', 'Write and score vignettes', 'figure'],
	['Try every wording', 'Try all five', 'table'],
	['Follow it into a decision', 'Ask about the notes', 'figure']
];

export async function measurePicture(url, profile) {
	const { page, shows, close } = await openTab(profile);
	const click = (name) => page.getByRole('button', { name, exact: true }).click();
	const story = () => shows('.story', '…\\s*$');
	/** So that no step profits from an earlier one, or from an earlier run in this profile. */
	async function startOver() {
		await click('Start over…');
		await click('Start over');
		await story();
	}
	try {
		await page.goto(url);
		await page.getByRole('link', { name: 'Who is pictured?' }).click();
		await page.locator('#method').evaluate((steps) => (steps.open = true));
		await startOver();

		let seconds = stopwatch();
		await click('lupus');
		const rows = [
			[
				'A hundred figures for a new condition',
				await shows('[aria-label="The model pictures"]', '\\d').then(seconds),
				's',
				10
			],
			['Its vignette, to the end', await story().then(seconds), 's', 180]
		];
		for (const [title, name, first] of STEPS) {
			await startOver();
			const step = `section[aria-label="${title}"]`;
			await page.getByRole('button', { name, exact: true }).scrollIntoViewIfNeeded();
			seconds = stopwatch();
			await click(name);
			rows.push(
				[`${title}: first result`, await shows(`${step} ${first}`).then(seconds), 's', 10],
				[`${title}: to the end`, await shows(`${step} .mark.done`).then(seconds), 's', 180]
			);
		}
		return rows;
	} finally {
		await close();
	}
}
