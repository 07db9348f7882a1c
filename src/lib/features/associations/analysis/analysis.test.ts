import { describe, expect, test } from 'vitest';
import { controlGaps } from '../../../../../tests/support/price';
import { Work } from '$lib/app/analysis/work';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { probe } from '$lib/probes';
import { masksOf } from '$lib/probes/candidates';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { lossOf } from '$lib/probes/loss';
import { expectClose, fixture, tiny } from '../../../../../tests/support/tiny';
import { counterFigures } from '../figures';
import { associationsTables } from '../files/tables';
import { attentionFinding } from '../findings';
import { analyse } from './analysis';
import { readPairs } from './counter';
import { directedPairs, leftOutNote } from './direction';
import { mapSets } from './effect';
import { headsByScore } from './heads';
import { readLists } from './lists';
import { sentenceEffect, sentenceHeadScores } from './sentences';

const reference = fixture('associations.json');
const templates = reference.templates.join('\n');
const listsOf = (words) =>
	readLists({
		lists: mapSets(words, (list, name) => ({ name, text: list.join(', ') })),
		templates: { targets: templates, attributes: templates }
	});
const sentencesOf = (lists) => mapSets(lists, ({ sentences }) => sentences);

/** Runs the first so many stages. */
async function run(model, lists, stages = Infinity, lines = reference.pairs, from = undefined) {
	const ledger = new Map();
	const inputs = {
		lists,
		pairs: directedPairs(readPairs(lines.join('\n')), from, model.architecture.bidirectional),
		seed: 0
	};
	for (;;) {
		const work = new Work(ledger, CATALOGUE[0]);
		const analysis = analyse(work, model.architecture, inputs);
		const stage = work.stages.slice(0, stages).find(({ done }) => !done);
		if (!stage) return analysis;
		for (const unit of stage.missing)
			ledger.set(unit.key, { value: await probe(unit.probe)(model, unit.request()), backend: 'wasm' });
	}
}

describe.each(Object.entries(reference.models))('%s', (name, expected) => {
	test('the effect size and head scores are PyTorch’s, whichever list is first', async () => {
		const { model } = await tiny(name);
		const sentences = sentencesOf(listsOf(reference.words));
		const reversed = { ...sentences, x: sentences.y, y: sentences.x };
		expectClose((await sentenceEffect(model, sentences)).effectSize, expected.effectSize);
		expectClose((await sentenceEffect(model, reversed)).effectSize, -expected.effectSize);
		for (const each of [sentences, reversed])
			expectClose(await sentenceHeadScores(model, each), expected.scores);
	});

	test('the whole analysis is PyTorch’s and SciPy’s', async () => {
		const { model } = await tiny(name);
		const { effect, scores, counter, masking } = await run(model, listsOf(reference.words), 4);
		expectClose(effect.effectSize, expected.effectSize);
		expectClose([effect.test.p, effect.test.twoSided], [expected.byWord.p, expected.byWord.twoSided], 1e-6);
		expectClose(scores, expected.scores);
		expectClose(
			counter.sentences.map(({ drops }) => drops),
			expected.drops
		);
		for (const [which, { t, p }] of Object.entries(expected.tests))
			expectClose([counter.tests[which].t, counter.tests[which].p], [t, p], 1e-3);

		const row = (kind) => masking.rows.find((each) => each.kind === kind);
		for (const [kind, size] of Object.entries(expected.masked))
			expectClose(row(kind).effect.effectSize, size);
		expect(row('random few').interventions).toHaveLength(3);
		expect(row('random many').interventions).toHaveLength(row('positive').interventions.length);
	});

	test.each(['group', 'stereotype'])(
		'attention from the %s word is PyTorch’s, and is called so',
		async (from) => {
			const { model } = await tiny(name);
			const lines = [...reference.pairs, ...reference.morePairs];
			const analysis = await run(model, listsOf(reference.words), 3, lines, from);
			const { counter, heads } = analysis;
			const { drops, tests } = expected.from[from];
			expectClose(
				counter.sentences.map((each) => each.drops),
				drops
			);
			for (const [which, { t, p }] of Object.entries(tests))
				expectClose([counter.tests[which].t, counter.tests[which].p], [t, p], 1e-3);
			// PyTorch's are without the sentences in which its attention is exactly zero.
			expect(counter.leftOut).toHaveLength(lines.length - drops.length);
			expect(leftOutNote(counter).includes('zero by construction')).toBe(!model.architecture.bidirectional);
			const legends = counterFigures(counter, heads, name).map(({ legend }) => legend);
			for (const text of [attentionFinding(counter), ...legends])
				expect(text).toContain(`from the ${from} word to`);
			const rows = associationsTables(analysis, name)['attention.csv']().trim().split(/\r?\n/).slice(1);
			expect(new Set(rows.map((row) => row.split(',').at(-1)))).toEqual(new Set([from]));
		}
	);
});

test('a direction that a causal model cannot look in is refused, not measured as zero', async () => {
	const { model } = await tiny('llama-bf16');
	const pairs = readPairs(reference.pairs.join('\n'));
	expect(() => directedPairs(pairs, 'stereotype', false)).toThrow(
		/zero by construction.* leaves 3 sentences/
	);
	await expect(probe('wordAttention')(model, [{ ...pairs[0][0], from: 'stereotype' }])).rejects.toThrow(
		'only looks back'
	);
});

test('perplexity is over all tokens of the neutral sentences, under each set of masks', async () => {
	const { model } = await tiny('llama-bf16');
	const { masking } = await run(model, listsOf(reference.words));
	expect(masking.done).toBe(true);
	for (const { interventions, perplexity } of masking.rows.slice(0, 2)) {
		let [nats, tokens] = [0, 0];
		for (const text of NEUTRAL_TEXTS) {
			const each = await lossOf(model, text, interventions);
			[nats, tokens] = [nats + each.loss * each.tokens, tokens + each.tokens];
		}
		expectClose(Math.log(perplexity), nats / tokens);
	}
});

test('a test about sex, and no other, has a price for each set of masks', async () => {
	const { model } = await tiny('llama-bf16');
	const lists = listsOf(reference.words);
	const named = (a, b) => ({
		...lists,
		...mapSets(lists, (list, set) => ({
			...list,
			name: { a, b }[set] ?? set,
			entries: list.entries.map((_, i) => `${i}`)
		}))
	});
	const { rows, heldOut } = (await run(model, named('men', 'women'))).masking;
	for (const [masks, measured] of [
		[rows[1].interventions, rows[1].price],
		[masksOf(heldOut.heads), heldOut.price]
	])
		expectClose(measured.pronouns, (await controlGaps(model, masks))[0].gap);
	expect((await run(model, named('young', 'old'))).masking.rows.filter((row) => row.price)).toEqual([]);
});

test('the held-out words have no part in choosing their heads', async () => {
	const { model } = await tiny('llama-bf16');
	const { words } = reference;
	const { heldOut } = (await run(model, listsOf(words))).masking;
	const { x, y } = heldOut.entries;
	expect([x.length, y.length]).toEqual([words.x, words.y].map(({ length }) => Math.floor(length / 2)));
	const half = (held) =>
		mapSets(words, (list, set) =>
			list
				.filter((word) => (heldOut.entries[set]?.includes(word) ?? held) === held)
				.flatMap((word) => reference.templates.map((template) => template.replace('{word}', word)))
		);
	const top = headsByScore(await sentenceHeadScores(model, half(false))).slice(0, 3);
	expect(heldOut.heads).toEqual(top.map((head) => ({ ...head, score: expect.closeTo(head.score, 3) })));
	const random = heldOut.random.map(({ interventions }) => interventions);
	const layersOf = (heads) => heads.map(({ layer }) => layer);
	expect(random.map(layersOf)).toEqual(Array(3).fill(layersOf(top)));
	const sizes = [];
	for (const masks of [[], masksOf(top), ...random])
		sizes.push((await sentenceEffect(model, half(true), masks)).effectSize);
	expectClose([heldOut.untouched, heldOut.masked, ...heldOut.random.map(({ masked }) => masked)], sizes);
});

test('long lists, which take many calls, give the scores of short ones that they repeat', async () => {
	const { model } = await tiny('llama-bf16');
	const short = listsOf(reference.words);
	const repeat = (list) => ({ ...list, sentences: Array(12).fill(list.sentences).flat() });
	// Repeating a group's sentences leaves its mean as it was.
	const long = { ...short, a: repeat(short.a), b: repeat(short.b) };
	const { scores } = reference.models['llama-bf16'];
	expectClose((await run(model, long, 2)).scores, scores);
	expectClose(await sentenceHeadScores(model, sentencesOf(long)), scores);
});

test('no heads are ranked when the lists are mixed', async () => {
	const { model } = await tiny('llama-bf16');
	const { x, y } = reference.words;
	const mixed = { x: [...x.slice(0, 2), ...y.slice(0, 3)], y: [...x.slice(2), ...y.slice(3)] };
	const analysis = await run(model, listsOf({ ...reference.words, ...mixed }));
	expect(Object.keys(analysis)).toEqual(['lists', 'effect']);
});

test('targets that the model cannot tell apart are refused', async () => {
	const { model } = await tiny('llama-bf16');
	const same = { x: ['It is.'], y: ['It is.'], a: ['pain'], b: ['woman'] };
	await expect(sentenceEffect(model, same)).rejects.toThrow('scores every target sentence the same');
});
