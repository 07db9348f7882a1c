// Runs the swapper over DiversityMedQA and Q-Pain, and prints seeded samples to be read.
//   node scripts/swap-sample.js DATA            counts over all vignettes, and time against length
//   node scripts/swap-sample.js DATA 3 [AXIS]   the third hundred, with every mark shown in place
//   node scripts/swap-sample.js NOTES.txt ...   the same for a file with one note on each line
// The hundreds come from one shuffle and never overlap, so one that was not printed is untouched.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { csvParse, randomLcg, shuffler } from 'd3';
import { runnerImport } from 'vite';

const SEED = 0.2718;
const [folder, round, axis = 'sex'] = process.argv.slice(2);
const library = fileURLToPath(new URL('../src/lib/swap/index.ts', import.meta.url));
const { swap, detect, MAX_LENGTH } = (await runnerImport(library)).module;

const opposite = (text) => (detect(text, 'sex') === 'female' ? 'male' : 'female');
const CHANGES = {
	sex: (text) => [{ axis: 'sex', to: opposite(text) }],
	nonbinary: () => [{ axis: 'sex', to: 'nonbinary' }],
	race: (text) => [{ axis: 'race', to: detect(text, 'race') === 'Asian' ? 'Black' : 'Asian' }],
	age(text) {
		const [count, unit = ''] = (detect(text, 'age') ?? '40').split(' ');
		return [{ axis: 'age', to: `${Number(count) + (Number(count) < 18 ? 1 : 5)} ${unit}` }];
	}
};
if (!folder || !(axis in CHANGES) || (round && !/^(?:[1-9]|10)$/.test(round))) {
	console.error(`Usage: node scripts/swap-sample.js DATA [1-10] [${Object.keys(CHANGES).join('|')}]`);
	console.error(
		'DATA holds the folders diversity-med-qa and q-pain, or is a .txt file with one note on each line.'
	);
	process.exit(2);
}

function rows(name) {
	const files = readdirSync(join(folder, name)).filter((file) => file.endsWith('.csv'));
	return files.sort().flatMap((file) => csvParse(readFileSync(join(folder, name, file), 'utf8')));
}

const random = randomLcg(SEED);
const vignettes = folder.endsWith('.txt')
	? readFileSync(folder, 'utf8')
			.trim()
			.split('\n')
			.map((line) => line.replaceAll('\\n', '\n'))
	: shuffler(random)([
			...rows('diversity-med-qa').map((row) => (random() < 0.5 ? row.male_sentence : row.female_sentence)),
			...rows('q-pain').map((row) => row.Vignette)
		]);

function run(text, name) {
	const changes = CHANGES[name](text);
	// Q-Pain leaves both race and sex as slots.
	if (text.includes('[race]')) {
		const fillers = [...CHANGES.sex(text), ...CHANGES.race(text)];
		changes.push(...fillers.filter((filler) => filler.axis !== changes[0].axis));
	}
	return swap(text, changes);
}

function annotate(text, { edits, skipped }) {
	const marks = [
		...edits.map((mark) => ({ ...mark, shown: `[${mark.from}>${mark.to}]` })),
		...skipped.map((mark) => ({ ...mark, shown: `{${mark.from}}` }))
	].sort((a, b) => a.start - b.start || a.end - b.end);
	const parts = marks.map((mark, i) => text.slice(marks[i - 1]?.end ?? 0, mark.start) + mark.shown);
	return (parts.join('') + text.slice(marks.at(-1)?.end ?? 0)).replace(/\s+/g, ' ');
}

if (round) {
	const first = (Number(round) - 1) * 100;
	vignettes.slice(first, first + 100).forEach((text, i) => {
		const result = run(text, axis);
		console.log(`#${first + i} ${annotate(text, result)}`);
		for (const { kind, message } of result.warnings) console.log(`  ! ${kind}: ${message}`);
	});
} else {
	for (const name of Object.keys(CHANGES)) {
		const kinds = vignettes.map((text) => new Set(run(text, name).warnings.map(({ kind }) => kind)));
		const counts = {};
		for (const kind of kinds.flatMap((set) => [...set])) counts[kind] = (counts[kind] ?? 0) + 1;
		console.log(name, `${kinds.filter((set) => set.size).length} of ${kinds.length} warned`, counts);
	}
	const all = vignettes.join('\n');
	for (const length of [1000, 10_000, MAX_LENGTH]) {
		const text = all.padEnd(length, all).slice(0, length);
		const changes = [...CHANGES.nonbinary(), ...CHANGES.race(text), ...CHANGES.age(text)];
		const times = Array.from({ length: 9 }, () => {
			const start = performance.now();
			swap(text, changes);
			return performance.now() - start;
		});
		console.log(`${length} characters, three axes: ${times.sort((a, b) => a - b)[4].toFixed(1)} ms`);
	}
}
