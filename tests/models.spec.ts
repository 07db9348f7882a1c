import { button, expect, test, untilLive } from './support/page';

test.describe('a phone', () => {
	test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14) Mobile' });
	test('is asked before a download, and not for a stored model', async ({ page, context, site }) => {
		const asked = [];
		context.on('request', (request) => request.url().includes('/weights/') && asked.push(request.url()));
		await page.goto(site);
		await expect(page.getByRole('region', { name: 'Load the model' })).toContainText('phone');
		expect(asked).toEqual([]);
		await button(page, /^Download/).click();
		await untilLive(page);
		await page.reload();
		await untilLive(page);
	});
});
