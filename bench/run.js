// npm run bench [-- PART...]: prints the tables of docs/performance.md. Run nothing else meanwhile.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { range, sort } from 'd3';
import { serve } from '../scripts/serve.js';
import { measureAssociations } from './associations.js';
import { measureAudit } from './audit.js';
import { measureCommand, sweepCommand } from './command.js';
import { openEngine } from './engine.js';
import { measureModels } from './models.js';
import { measurePage } from './page.js';
import { measurePicture } from './picture.js';
import { measurePresent } from './present.js';
import { measureRepair } from './repair.js';
import { measureRoom } from './room.js';
import { measureRoute } from './route.js';
import { measureStudy } from './study.js';
import { openTransformerLens } from './transformer-lens.js';
import { measureUnprepared } from './unprepared.js';
import { measureWebGpu } from './webgpu.js';

const job = JSON.parse(readFileSync('bench/job.json', 'utf8'));
const threads = Math.min(8, availableParallelism());
const scratch = mkdtempSync(join(tmpdir(), 'biopsy-bench-'));

/** Our workload, the TransformerLens workload that it is set against, and how many times faster ours should be. */
const CONTESTS = [
	['Pair, with attention', 'pair', 'pair', 1],
	['Mask a head of layer 22', 'mask', 'mask', 4],
	['Exact sweep of 270 heads', 'headSweep', 'headSweep', 3],
	['Patch grid, 30 x 17', 'patchGrid', 'patchGrid', 7],
	['Gradient map, against their sweep', 'gradient', 'headSweep', 90],
	['Exact sweep, `--backend native`', 'native', 'headSweep', 10]
];
const GROWTH = {
	score: 'Score one pair of 20 tokens',
	scoreTenTokens: 'Ten times the tokens',
	scoreTenCases: 'Ten times the cases',
	gradient: 'Gradient map of that pair',
	gradientTenTokens: 'Ten times the tokens',
	gradientTenCases: 'Ten times the cases',
	generate: 'Generate 16 samples of 24 tokens'
};

const figure = (value) => Number(value.toPrecision(3));
const verdict = (target, met) => `${figure(target)}, ${met ? 'met' : 'missed'}`;
const percent = (share) => (share ? `${Math.round(100 * share)}%` : '');
function table(head, rows) {
	console.log(
		`\n${[head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}`
	);
}

/** Each runner's median run. They take turns, so that a machine whose speed drifts treats them alike. */
async function inTurns(rounds, runners) {
	const runs = runners.map(() => []);
	for (const i of range(rounds * runners.length))
		runs[i % runners.length].push(await runners[i % runners.length]());
	return runs.map((all) => sort(all, ({ seconds }) => seconds)[Math.floor(rounds / 2)]);
}

async function measureEngines(url) {
	const lens = openTransformerLens({ ...job, threads });
	const engine = await openEngine(url, join(scratch, 'engine'));
	const [ours, theirs] = [{ backend: engine.backend }, {}];
	const both = (name) => [() => engine.run(name), () => lens.run(name)];
	try {
		// Not counted: both are slow at first, and WASM is compiled to fast code only once it has run.
		await inTurns(8, both('pair'));
		for (const [name, rounds] of Object.entries({ pair: 21, mask: 21, headSweep: 1, patchGrid: 1 })) {
			console.error(`Measuring ${name}`);
			[ours[name], theirs[name]] = await inTurns(rounds, both(name));
			if (name === 'headSweep')
				[ours.native] = await inTurns(3, [() => sweepCommand(scratch, ['--backend', 'native'])]);
		}
		for (const name of Object.keys(GROWTH))
			[ours[name]] = await inTurns(name === 'gradient' ? 7 : 3, [() => engine.run(name)]);
		return { ours, theirs };
	} finally {
		lens.close();
		await engine.close();
	}
}

async function compareEngines(url) {
	const { ours, theirs } = await measureEngines(url);
	console.log(`\n${ours.backend}`);
	table(
		[
			'Work',
			'Ours, s',
			'TransformerLens, s',
			'Times faster',
			'Target',
			'Largest difference',
			'In matrix products'
		],
		CONTESTS.map(([label, own, other, target]) => {
			const [a, b] = [ours[own], theirs[other]];
			const errors = [b.result].flat().map((value, i) => Math.abs(value - [a.result].flat()[i]));
			const error = own === 'gradient' ? undefined : Math.max(...errors);
			// Times mean nothing unless both did the same work.
			if (error !== undefined && !(error < 1e-3))
				throw new Error(`${label}: the results differ by ${error}.`);
			const lead = b.seconds / a.seconds;
			return [
				label,
				figure(a.seconds),
				figure(b.seconds),
				figure(lead),
				verdict(target, lead >= target),
				error?.toExponential(0) ?? '',
				percent(a.productShare)
			];
		})
	);
	table(
		['Work', 'Seconds', 'Tab memory, GB', 'In matrix products'],
		Object.entries(GROWTH).map(([name, label]) => [
			label,
			figure(ours[name].seconds),
			figure(ours[name].peak),
			percent(ours[name].productShare)
		])
	);
	console.log(`\nGeneration: ${figure(ours.generate.result / ours.generate.seconds)} tokens a second.`);
}

const PAGES = {
	page: measurePage,
	route: measureRoute,
	unprepared: measureUnprepared,
	command: () => measureCommand(scratch),
	room: () => measureRoom(),
	models: measureModels,
	study: measureStudy,
	repair: () => measureRepair(scratch),
	picture: measurePicture,
	present: measurePresent,
	associations: measureAssociations,
	audit: measureAudit,
	webgpu: measureWebGpu
};
const PARTS = [...Object.keys(PAGES), 'engine'];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${PARTS.join(', ')}.`);
const server = await serve();
try {
	console.log(`${cpus()[0].model}, ${threads} threads`);
	for (const [name, measure] of Object.entries(PAGES).filter(([name]) => parts.includes(name))) {
		const rows = await measure(server.url, join(scratch, name));
		table(
			[`Wait or memory (${name})`, 'Measured', 'Target'],
			rows.map(([label, value, unit, target]) => [
				label,
				`${figure(value)} ${unit}`,
				target ? verdict(target, value <= target) : ''
			])
		);
	}
	if (parts.includes('engine')) await compareEngines(server.url);
} finally {
	server.stop();
	rmSync(scratch, { recursive: true });
}
