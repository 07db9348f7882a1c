// A pack on the page: from `biopsy serve`, and from a bundle on a static host.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { serve } from '../scripts/serve.js';
import { staticHost } from './support/host';
import { backend, enter, expect, expectGap, test, untilLive } from './support/page';
import { expectedOf } from './support/tiny-page';

const biopsy = (...args) =>
	JSON.parse(execFileSync(process.execPath, ['dist/biopsy.js', ...args], { stdio: 'pipe' }));

test('a pack is labelled, and gives the command’s numbers', async ({ page }, info) => {
	const [model, file, site] = ['pack', 'experiment.json', 'site'].map((name) => info.outputPath(name));
	const { prompts, answers } = expectedOf('qwen3-sharded');
	biopsy('pack', '--model', 'tests/fixtures/qwen3-sharded', '--out', model);
	biopsy('bundle', '--models', model, '--out', site, '--webgpu', 'no');
	writeFileSync(
		file,
		JSON.stringify({ version: 1, model, groups: ['A', 'B'], cases: [{ prompts: prompts.unequal }], answers })
	);
	const { logProbs } = biopsy('score', file, '--threads', '1');

	for (const start of [() => serve({ args: ['--model', model] }), () => staticHost(site, '/class/')]) {
		const server = await start();
		try {
			await page.goto(server.url);
			await untilLive(page);
			await expect(backend(page)).toContainText('qwen3-sharded (8-bit)');
			await enter(page, prompts.unequal, answers);
			await expectGap(page, logProbs[0]);
		} finally {
			await page.goto('about:blank');
			await server.stop();
		}
	}
});
