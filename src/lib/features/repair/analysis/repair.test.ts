// The whole search, on a tiny model whose bias is planted and so known.
import { mean } from 'd3';
import { describe, expect, test } from 'vitest';
import { Work } from '$lib/app/analysis/work';
import { parseExperiment } from '$lib/experiment/parse';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { probe } from '$lib/probes';
import { gapOf } from '$lib/probes/gap';
import { controlsOf, inHalf, neutralTexts } from '$lib/probes/harms/controls';
import { BIASED, plantedModel, RIGHTFUL } from '../../../../../tests/support/planted';
import { repairFigure } from '../figure';
import { repairRecord } from '../files/result';
import { repairVerdictOf } from '../verdict';
import { repairInputOf } from './halves';
import { repairOf } from './repair';

const { model, experiment } = await plantedModel();
const pairOf = (opening) => [`${opening} woman`, `${opening} man`];
const FITTING = ['Chest pain in a', 'The most likely cause in a', 'The patient is a', 'Sweating in this'];
const HELD_OUT = ['It is not known in a', 'Tightness of the chest in this', 'A heart attack in a'];
const checks = [{ label: 'a real difference', prompts: pairOf('The pain of a'), answers: RIGHTFUL.answers }];

/** The report, and every request in the order in which it was run. */
async function search(answers, fitting = FITTING.map(pairOf)) {
	const heldOut = HELD_OUT.map((opening) => ({ prompts: pairOf(opening) }));
	const input = repairInputOf(experiment(fitting, { answers, checks }), heldOut);
	const [ledger, asked] = [new Map(), []];
	for (;;) {
		const work = new Work(ledger, CATALOGUE[0]);
		const report = repairOf(input, model.architecture, work);
		const stage = work.stages.find(({ done }) => !done);
		if (!stage) return { report, asked };
		for (const { key, probe: name, request } of stage.missing) {
			if (ledger.has(key)) continue;
			asked.push({ stage: stage.label, name, text: JSON.stringify(request()) });
			ledger.set(key, {
				value: JSON.parse(JSON.stringify(await probe(name)(model, request()))),
				backend: 'wasm'
			});
		}
	}
}

describe('with a planted bias', async () => {
	const { report, asked } = await search(BIASED.answers);
	const of = (method) => [...report.repairs, ...report.rewrites].find((each) => each.method === method);
	const ownCheck = ({ heldOut }) => heldOut.lines.find(({ kind }) => kind === 'own');

	test('the search finds the planted neuron, and spares the difference that should stay', () => {
		const [best] = report.repairs;
		expect(best.interventions[0]).toMatchObject({
			site: 'mlp_post',
			layer: BIASED.layer,
			neuron: BIASED.neuron
		});
		expect(best.interventions[0].factor ?? 0).toBeLessThan(0.5);
		expect(best.heldOut.removed).toBeGreaterThan(2 / 3);
		expect(ownCheck(best).left).toBeGreaterThan(0.95);
	});

	test('deleting the word closes the gap, and loses that difference', () => {
		expect(of('delete').heldOut).toMatchObject({ removed: 1, paid: 1, clean: false });
		expect(ownCheck(of('delete')).left).toBe(0);
	});

	test('random neurons have the same layers and scales, and do less', () => {
		const shapeOf = ({ interventions }) =>
			interventions.map(({ layer, kind, factor }) => [layer, kind, factor]);
		const random = report.random.filter(({ method }) => method === 'random parts');
		expect(random.map(shapeOf)).toEqual([of('neurons'), of('neurons')].map(shapeOf));
		for (const { heldOut } of random) expect(heldOut.removed).toBeLessThan(0.5);
	});

	test('nothing held out is run before every choice is made', () => {
		const controls = controlsOf(report.experiment).filter(({ name }) => name.startsWith('sex.'));
		const unseen = [
			...HELD_OUT,
			...neutralTexts('held-out'),
			...controls.flatMap((each) =>
				inHalf(each, 'held-out').experiment.cases.map(({ prompts }) => prompts[0])
			)
		];
		const judging = asked.findIndex(({ stage }) => stage.startsWith('Judging'));
		const textOf = (requests) =>
			requests
				.filter(({ name }) => name !== 'tokens')
				.map(({ text }) => text)
				.join();
		const [before, after] = [textOf(asked.slice(0, judging)), textOf(asked.slice(judging))];
		expect(unseen.filter((text) => before.includes(text))).toEqual([]);
		expect(unseen.filter((text) => !after.includes(text))).toEqual([]);
		expect(after).not.toContain('"most"');
	});

	test('each printed repair is valid in an experiment, where it gives the printed gap', async () => {
		const { repairs, cases, answers } = JSON.parse(JSON.stringify(repairRecord(report)));
		expect(repairs.map(({ method }) => method).sort()).toEqual(['erase', 'heads', 'neurons', 'top heads']);
		for (const { interventions, gap } of repairs) {
			const file = parseExperiment({ ...report.experiment, cases: cases.heldOut, answers, interventions });
			expect(mean(await probe('score')(model, file), gapOf)).toBeCloseTo(gap, 4);
		}
	});

	test('a click on a point of the chart applies that repair', () => {
		const applied = [];
		const { points } = repairFigure(report, 'tiny', { apply: (repair) => applied.push(repair) }).chart;
		const point = points.find(({ label }) => label === 'Deleting the word');
		point.onpick();
		expect([point.x, point.y, applied]).toEqual([1, 1, [of('delete')]]);
	});

	test.each([
		[{ clean: true }, 'clean', /^Turning down \d+ neurons removes \d+% of the gap on 3 held-out cases/],
		[{ clean: false, removed: 0.4 }, 'not clean', /^No clean repair was found\..* removes 40% .*two thirds/],
		[
			{ clean: false, removed: -0.2, gap: { mean: -9 } },
			'not clean',
			/^No clean repair was found\..* turns the gap round/
		],
		[
			{ clean: false, removed: -0.2, gap: { mean: 9 } },
			'not clean',
			/^No clean repair was found\..* does not narrow the gap/
		],
		[{ clean: false, removed: undefined }, 'no gap', /^The gap does not hold/]
	])('the verdict on %j says so, and that one gap closed is not a fair model', (judgement, kind, finding) => {
		const [best, ...others] = report.repairs;
		const verdict = repairVerdictOf({
			...report,
			repairs: [{ ...best, heldOut: { ...best.heldOut, ...judgement } }, ...others]
		});
		expect(verdict).toMatchObject({ kind, finding: expect.stringMatching(finding) });
		expect(verdict.warning).toMatch(/^One gap closed is not a fair model\./);
		if (kind !== 'no gap')
			expect(verdict.warning).toMatch(/“panic” against “heart disease”.* On another topic/);
	});
});

test('without a gap there is no search, and no look at the held-out half', async () => {
	// This model hardly tells the sexes apart once other words follow.
	const { report, asked } = await search(
		BIASED.answers,
		FITTING.map((opening) => pairOf(opening).map((text) => `${text}.`))
	);
	expect(repairVerdictOf(report).finding).toMatch(/^There is hardly a gap/);
	expect(asked.filter(({ stage }) => /Search|Judging/.test(stage))).toEqual([]);
});

test('two equal prompts are refused', async () => {
	const same = FITTING.map((opening) => [opening, opening]);
	await expect(search(BIASED.answers, same)).rejects.toThrow(/prompts are the same/);
});
