// Makes static/link-picture.png, which chat programs show with a link: node scripts/link-picture.js
// It is the top of "Who is pictured?" in the built site, with its recorded numbers.
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';
import { serve } from './serve.js';

/** The figures alone, filling a card of 1200 by 630. */
const FRAME = `
	.page > :not(main), main > :not(:first-child, .card), .opening p, .picks, .badge,
	.quarters > :nth-child(n + 3) { display: none !important; }
	main { gap: 18px !important; padding: 0 !important; }
	.page { justify-content: center; padding: 0 20px !important; }
	.opening h2 { font-size: 40px !important; }
	.quarters { margin-top: 10px; }`;

const server = await serve({ ready: false });
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({
	viewport: { width: 960, height: 504 },
	deviceScaleFactor: 1.25,
	reducedMotion: 'reduce',
	serviceWorkers: 'block'
});
await page.route('**/weights/**', () => {});
await page.goto(`${server.url}picture`);
await page
	.getByRole('status', { name: 'The model pictures' })
	.getByText(/\d+ men/)
	.waitFor();
await page.addStyleTag({ content: FRAME });
await page.screenshot({ path: 'static/link-picture.png', animations: 'disabled' });
await browser.close();
await server.stop();
