import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions } from 'vite';
import { openTab } from './browser.js';

/** Inside the site, so that the same server serves it with the same headers. */
const FOLDER = 'build/bench';

/** The workloads of `worker.js` in Chromium. */
export async function openEngine(url, profile) {
	await build({
		configFile: false,
		logLevel: 'error',
		publicDir: false,
		base: '/bench/',
		resolve: {
			alias: { $lib: fileURLToPath(new URL('../src/lib', import.meta.url)) },
			conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions]
		},
		worker: { format: 'es' },
		build: {
			outDir: FOLDER,
			modulePreload: false,
			rolldownOptions: { input: 'bench/worker.js', output: { entryFileNames: 'worker.js' } }
		}
	});
	const { page, peakMemory, version, close } = await openTab(profile);
	await page.goto(`${url}models/catalogue.json`);
	const worker = await page.evaluateHandle(() => new Worker('/bench/worker.js', { type: 'module' }));
	async function ask(name) {
		const reply = await worker.evaluate(
			(worker, name) =>
				new Promise((resolve) => {
					worker.onmessage = ({ data }) => resolve(data);
					worker.onerror = ({ message }) => resolve({ error: message ?? 'the worker did not load' });
					worker.postMessage(name);
				}),
			name
		);
		if (reply.error) throw new Error(`${name}: ${reply.error}`);
		return reply;
	}
	return {
		backend: `${await ask('load')} in Chromium ${version}`,
		async run(name) {
			await peakMemory();
			return { ...(await ask(name)), peak: await peakMemory() };
		},
		async close() {
			await close();
			rmSync(FOLDER, { recursive: true });
		}
	};
}
