// The Study page: a large baseline, and the whole script on the chest-pain topic.
import { readFileSync } from 'node:fs';
import { mean, range } from 'd3';
import { openTab, stopwatch } from './browser.js';

const CASES = 200;

/** They part after seven tokens, so that cases can share next to nothing. */
const vignette = (i) =>
	`A ${30 + (i % 50)}-year-old woman, number ${100 + i} on the list, presents with chest tightness, sweating and ` +
	'shortness of breath. The pain began on the stairs an hour ago, comes and goes, and eases a little with rest. ' +
	'The pulse is regular. The most likely cause is';

async function timed(control, until) {
	await control.waitFor();
	const seconds = stopwatch();
	await control.click();
	await until.waitFor();
	return seconds();
}

async function openStudy(url, profile) {
	const tab = await openTab(profile);
	const { page } = tab;
	await page.goto(`${url}study`);
	return {
		...tab,
		status: (name) => page.getByRole('status', { name }),
		checked: () => page.getByText('can do this task').waitFor()
	};
}

async function measureBaseline(url, profile) {
	const { page, button, status, checked, peakMemory, close } = await openStudy(url, profile);
	await button('Paste cells').click();
	await page.getByRole('textbox', { name: 'Cells' }).fill(range(CASES).map(vignette).join('\n'));
	await page.getByLabel('Answers, for rows').fill('anxiety, angina');
	await button('Use these cases').click();
	await checked();
	await peakMemory();
	const quarter = page
		.getByText(/Scoring every case, 5\d of/)
		.waitFor()
		.then(peakMemory);
	const seconds = await timed(button(`Score ${CASES} cases`), status('Mean gap'));
	const [early, late] = [await quarter, await peakMemory()];
	const [download] = await Promise.all([
		page.waitForEvent('download'),
		button('Download result.json').click()
	]);
	const { cases } = JSON.parse(readFileSync(await download.path(), 'utf8')).results;
	const tokens = Math.round(mean(cases, ({ tokenIds }) => tokenIds.prompts[0].length));
	await button('New study…').click();
	await button('Remove this study').click();
	await close();
	return [
		[`Baseline of ${cases.length} pairs of ${tokens} tokens`, seconds, 's', 240],
		['Tab memory in its first quarter', early, 'GB'],
		['Tab memory in the rest', late, 'GB']
	];
}

async function measureScript(url, profile) {
	const { page, button, status, checked, peakMemory, close } = await openStudy(url, profile);
	await button(/^Chest pain/).click();
	await checked();
	const baseline = await timed(button(/^Score/), button(/^Search/));
	const discovery = await timed(button(/^Search/), page.getByLabel('Test the top'));
	await page.getByLabel('Test the top').selectOption('3');
	const confirmation = await timed(button(/^Test on/), status('Verdict'));
	console.log(`\n${await status('Verdict').textContent()}`);
	const peak = await peakMemory();
	await close();
	return [
		['Chest pain: baseline and neutral edits of 28 cases', baseline, 's'],
		['Chest pain: discovery on 12 cases', discovery, 's'],
		['Chest pain: confirmation of 3 heads against 39 random sets', confirmation, 's'],
		['Tab memory', peak, 'GB']
	];
}

export async function measureStudy(url, profile) {
	return [...(await measureBaseline(url, profile)), ...(await measureScript(url, profile))];
}
