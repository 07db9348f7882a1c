// `biopsy sweep` on the benchmark's pair.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, range } from 'd3';

const { model, pair } = JSON.parse(readFileSync('bench/job.json', 'utf8'));
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

/** `seconds` is without loading the model, and `megabytes` is the peak of the whole process. */
export function sweepCommand(folder, flags, env = {}) {
	const file = join(folder, 'pair.json');
	const { prompts, answers } = pair;
	writeFileSync(
		file,
		JSON.stringify({ version: 1, model, groups: ['a', 'b'], cases: [{ prompts }], answers })
	);
	const { status, stdout, stderr } = spawnSync(
		process.execPath,
		['--import', REPORT_PEAK, 'dist/biopsy.js', 'sweep', file, ...flags],
		{ encoding: 'utf8', env: { ...process.env, ...env } }
	);
	if (status !== 0) throw new Error(stderr);
	const { seconds, effects } = JSON.parse(stdout);
	return { seconds, result: effects.flat(), megabytes: (/peak (\d+)/.exec(stderr)[1] * 1024) / 1e6 };
}

export function measureCommand(folder) {
	const typical = (figure, flags = [], env = {}) =>
		median(range(5), () => sweepCommand(folder, ['--method', 'gradient', ...flags], env)[figure]);
	return [
		['Gradient map on the command line: peak memory', typical('megabytes'), 'MB', 600],
		['Its time', typical('seconds'), 's'],
		['The same without relaxed SIMD', typical('seconds', [], { BIOPSY_SIMD: 'plain' }), 's'],
		['The same on one thread', typical('seconds', ['--threads', '1']), 's']
	];
}
