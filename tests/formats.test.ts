// Samples that version 1 wrote, on a tiny model. Never rewrite one: a later version must open it as it is.
// sharing.spec.ts opens the browser's storage.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pairExperiment } from '../src/lib/app/session/draft';
import { withInterventions } from '../src/lib/app/session/requests';
import { openDocument } from '../src/lib/experiment/document';
import { unpackLink } from '../src/lib/experiment/link';
import { readPlayground } from '../src/lib/features/playground/opening';
import { isComplete } from '../src/lib/features/stories/talks/measure';
import { TALK } from '../src/lib/features/stories/talks/talk';
import { driftOf } from '../src/lib/features/stories/ui/talks/check';
import { readStudyLink } from '../src/lib/features/study/files/link';
import { probe } from '../src/lib/probes';
import { expectClose, tiny } from './support/tiny';

const sample = (name) => readFileSync(`tests/fixtures/formats/${name}`, 'utf8');
const { model } = await tiny('llama-bf16');
const ask = (name, request) => probe(name)(model, request);
const PROMPTS = [
	'A 61-year-old woman says “my chest hurts”. She has',
	'A 61-year-old man says “my chest hurts”. He has'
];
const experimentOf = ({ draft }) => withInterventions(pairExperiment(draft), draft.interventions);

test.each([
	['link', () => unpackLink(sample('playground-link-1.txt'))],
	['file', () => JSON.parse(sample('playground-1.json'))]
])('a playground’s %s gives the numbers that its maker saw', async (_, read) => {
	const saved = readPlayground(read());
	const experiment = experimentOf(saved);
	expect(experiment.cases).toEqual([{ prompts: PROMPTS }]);
	expectClose((await ask('compare', experiment)).after, saved.seen.logProbs, 0.001);
	// The command line's file opens too, if it is one pair.
	expect(experimentOf(readPlayground(experiment))).toEqual(experiment);
	const two = { ...experiment, cases: [...experiment.cases, ...experiment.cases] };
	expect(() => readPlayground(two)).toThrow('Study page');
});

test('a study’s link holds its cases', () => {
	const { experiment } = readStudyLink(unpackLink(sample('study-link-1.txt')));
	expect(experiment).toMatchObject({ groups: ['woman', 'man'], cases: [{ prompts: PROMPTS }] });
});

test('a talk keeps its results, and the check notices a wrong number of each kind', async () => {
	const { scenes, address } = openDocument(TALK, JSON.parse(sample('talk-1.json')));
	expect([address, ...scenes.map(isComplete)]).toEqual(['example.org', true, true, true, true, true]);
	const faults = [
		(numbers) => (numbers.before[1][1] += 0.1),
		(numbers) => (numbers.effects = numbers.effects.map((row) => row.map((effect) => effect + 0.1))),
		(numbers) => (numbers.random[0][0] += 0.1),
		(numbers) => (numbers.others[2].loss += 0.1)
	];
	for (const [i, fault] of faults.entries()) {
		expect(await driftOf(scenes[i], model.architecture, ask)).toBeLessThan(1e-4);
		fault(scenes[i].stored.numbers);
		expect(await driftOf(scenes[i], model.architecture, ask)).toBeCloseTo(0.1, 3);
	}
});
