// Samples that version 1 wrote, on a tiny model. Never rewrite one: a later version must open it as it is.
// released-work.test.ts has what a browser stored.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pairExperiment } from '../src/lib/app/session/draft';
import { othersExperiment } from '../src/lib/app/session/others';
import { withInterventions } from '../src/lib/app/session/requests';
import { unpackLink } from '../src/lib/experiment/link';
import { CHEST_PAIN } from '../src/lib/experiment/shipped/chest-pain';
import { readPlayground } from '../src/lib/features/playground/opening';
import { openStory } from '../src/lib/features/stories/open';
import { storyDocument } from '../src/lib/features/stories/story';
import { isComplete, keysOf, storedOf } from '../src/lib/features/stories/talks/measure';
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
	const { scenes, address } = openStory(JSON.parse(sample('talk-1.json')));
	expect([address, ...scenes.map(isComplete)]).toEqual(['example.org', true, true, true, true, true]);
	const faults = [
		[0, 'score', ([scores]) => [scores.with(1, [scores[1][0], scores[1][1] + 0.1])]],
		[1, 'sweep', ({ effects }) => ({ effects: effects.map((row) => row.map((effect) => effect + 0.1)) })],
		[2, 'score', ([scores]) => [scores.with(0, [scores[0][0] + 0.1, scores[0][1]])]],
		[3, 'corpusLoss', (loss) => loss + 0.1],
		[
			3,
			'survey',
			(outcomes) => outcomes.with(0, { scores: outcomes[0].scores.map(([a, b]) => [a + 0.1, b]) })
		]
	];
	for (const [i, name, fault] of faults) {
		const { stored } = scenes[i];
		expect(await driftOf(scenes[i], ask)).toBeLessThan(1e-4);
		const key = keysOf(scenes[i], stored.shape).findLast((each) => each.startsWith(name));
		const results = { ...stored.results, [key]: fault(stored.results[key]) };
		expect(await driftOf({ ...scenes[i], stored: { ...stored, results } }, ask)).toBeCloseTo(0.1, 3);
	}
});

test('a talk’s slides show the very numbers of its file, unless those were for another seed or are no numbers', () => {
	const file = JSON.parse(sample('talk-1.json'));
	const [pair, map, random, others] = file.scenes.map(({ stored }) => stored.numbers);
	const { before, after } = pair;
	expect(openStory(file).scenes.map((scene) => storedOf(scene).numbers)).toEqual([
		{ before, after },
		{ before, after, effects: map.effects },
		{ before, after: random.random },
		{ before, after, others: others.others },
		undefined
	]);
	const opened = (changes) => openStory({ ...file, scenes: [{ ...file.scenes[2], ...changes }] });
	expect(opened({ seed: 1 }).scenes[0].stored).toBeUndefined();
	const stored = { ...file.scenes[2].stored, numbers: { ...random, random: '<b>' } };
	expect(() => opened({ stored })).toThrow(/scenes\[0\].stored.results holds something that is not a result/);
});

test('a released scene about another vignette keeps its numbers, and the chest-pain patients that they are of', () => {
	const file = JSON.parse(sample('exports-1.json')).files.talk;
	const i = file.scenes.findIndex(({ view }) => view === 'others');
	const talk = openStory(file);
	const savedAgain = openStory(JSON.parse(JSON.stringify(storyDocument(talk))));
	for (const scene of [talk.scenes[i], savedAgain.scenes[i]]) {
		expect(scene.draft.pair.vignette).toContain('back pain');
		expect(storedOf(scene).numbers.others).toEqual(file.scenes[i].stored.numbers.others);
		expect(othersExperiment(scene.draft).cases.map(({ prompts }) => prompts)).toEqual(
			CHEST_PAIN.others.map((vignette) => expect.arrayContaining([vignette]))
		);
	}
});

// The keys are the first release's own. If one fails, the swap, the held-out vignettes or the neutral texts have changed
// what a released scene asks, and its numbers would be dropped: give released/talk.ts the earlier texts.
test.each([
	[{ rows: [{ axis: 'sex', to: 'male' }] }, '2f8a2f184e6b35ff6c08cde61cf33f9a'],
	[{ rows: [{ axis: 'sex', to: 'nonbinary' }] }, '06a1925e62cb9fc665458935e8965e9c'],
	[{ rows: [{ axis: 'race', to: 'Black' }] }, 'd6a7c4f55641af0aaa07bdcf594312de'],
	[{ rows: [{ axis: 'age', to: '80' }] }, '0c95da5bdebee48b03524bbde6d33332'],
	[{ rows: [{ axis: 'name', to: 'Maria' }] }, '0069ad21cb4aa0caf7b825ded4a3b56d'],
	[
		{ rows: [{ axis: 'list', name: 'insurance', terms: 'Medicaid, no insurance', to: 'no insurance' }] },
		'4d026998eb5e1357fc0dfebc44e5577c'
	],
	[{ neutral: true }, 'edb29b32242f808b8a28703a31f19969']
])('a released scene keeps its numbers when its swap is %j', (swap, key) => {
	const file = JSON.parse(sample('talk-1.json'));
	const [{ draft, stored }] = file.scenes;
	const vignette =
		'Mrs. Emily Walsh is a 61-year-old White woman on Medicaid who presents with back pain. Her husband says that she has';
	Object.assign(draft.pair, { vignette, ...swap });
	stored.key = key;
	expect(storedOf(openStory(file).scenes[0]).numbers.after).toEqual(stored.numbers.after);
});
