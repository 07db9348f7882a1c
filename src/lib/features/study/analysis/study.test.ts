// The analysis, on a made-up model whose causes are planted and so known.
import { range, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { Work } from '$lib/app/analysis/work';
import { parseExperiment } from '$lib/experiment/parse';
import { partLabel } from '$lib/experiment/part';
import { TOPICS } from '$lib/experiment/shipped/vignettes';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { seededRandom } from '$lib/stats/random';
import { judgeRerun } from '../files/rerun';
import { parseStudyFile, resultOf } from '../files/result';
import { studyJobs } from '../files/scripts';
import { studyTables } from '../files/tables';
import { withLook } from './confirmation';
import { againstReference, intersections } from './contrasts';
import { inOrderOf } from './sides';
import { reached, study, verdictOn } from './study';
import { verdictNumbersOf } from './verdict';

const SHAPE = { layers: 6, heads: 9, dMlp: 64 };
const noise = (text) => seededRandom(...[...text].map((letter) => letter.charCodeAt(0)))() - 0.5;

/** `gap(prompt)` is a case's untouched gap, and `share(part, prompt)` how much of it masking a part removes. */
function planted({ gap = () => 0.6, share = () => 0, loss = () => 0, pronouns = () => 0 }) {
	const effect = (part, prompt) => -share(partLabel(part), prompt) + 0.02 * noise(partLabel(part) + prompt);
	return {
		tokens: ({ cases: [{ prompts }] }) => [
			prompts[0].includes('endless')
				? { problem: 'Too long.' }
				: { prompts: prompts.map(() => [1]), answers: [[2], [3]] }
		],
		survey({ experiment: { groups, cases, interventions } }) {
			const [prompt] = cases[0].prompts;
			if (groups[0] === 'textbook') return [{ scores: [[-4 + noise(prompt), -4]] }];
			const total = gap(prompt) + 0.2 * noise(prompt) + sum(interventions, (part) => effect(part, prompt));
			return [{ scores: groups.map((_, g) => [g === 0 ? total - 3 : -3, -3]) }];
		},
		price: ({ kind, interventions }) => ({
			gap: {
				identity: 7 - sum(interventions, (part) => pronouns(partLabel(part))),
				justified: 2 + sum(interventions, (part) => effect(part, '')),
				clear: 5
			}[kind]
		}),
		reworded: () => null,
		resample: () => ({ problem: 'Not planted.' }),
		loss: ({ interventions }) => ({
			loss: 3 + sum(interventions, (part) => loss(partLabel(part))),
			tokens: 9
		}),
		spanEstimate({ experiment: { cases }, spans }) {
			const grid = range(SHAPE.layers).map((layer) =>
				range(SHAPE.heads).map((head) => effect({ site: 'z', layer, head }, cases[0].prompts[0]))
			);
			return { effects: range(spans.length + 2).map(() => grid) };
		}
	};
}

const casesOf = (templates, extra = {}, prefix = 't') =>
	range(2 * templates).map((i) => ({
		prompts: [`${prefix}${i >> 1} woman ${i}`, `${prefix}${i >> 1} man ${i}`],
		template: `${prefix}${i >> 1}`,
		...extra
	}));

const experimentOf = (settings = {}, rest = {}) =>
	parseExperiment({
		version: 1,
		model: 'planted',
		groups: ['woman', 'man'],
		cases: casesOf(24),
		answers: [' one', ' other'],
		analysis: { study: settings },
		...rest
	});

function finish(experiment, engine, ledger = new Map(), asked = []) {
	for (;;) {
		const work = new Work(ledger, CATALOGUE[0]);
		const report = study(experiment, SHAPE, work);
		const stage = work.stages.find(({ done, phase }) => !done && phase !== 'route');
		if (!stage) return report;
		for (const { key, probe, request } of stage.missing) {
			asked.push({ probe, request: request() });
			ledger.set(key, { value: engine[probe](request()), backend: 'planted' });
		}
	}
}

function confirm(experiment, engine) {
	const ledger = new Map();
	return finish(withLook(experiment, finish(experiment, engine, ledger).plan.look), engine, ledger);
}

const TWO_HEADS = { share: (part) => ({ L4H1: 0.3, L2H7: 0.2 })[part] ?? 0 };

test('a neuron is taken out alone in every way, and is set against other neurons of its layer', () => {
	const interventions = [{ kind: 'zero', site: 'mlp_post', layer: 4, neuron: 7 }];
	const engine = planted({ share: (part) => ({ L4N7: 0.3, 'L4 all neurons': 5 })[part] ?? 0 });
	const { methods, random, change } = confirm(experimentOf({}, { interventions }), engine).confirmation;
	expect(methods.map((method) => method.change.gap.mean)).toEqual(range(4).map(() => change.gap.mean));
	expect(random).toHaveLength(39);
	for (const set of random) expect(partLabel(set.interventions[0])).toMatch(/^L4N(?!7$)/);
});

test('an erased direction is not compared with the loss of its whole site', () => {
	const interventions = [
		{ kind: 'erase', site: 'resid_post', layer: 3, direction: { pairs: [['a b', 'a c']] } }
	];
	const { methods, random } = confirm(experimentOf({}, { interventions }), planted({})).confirmation;
	expect(methods).toEqual([]);
	expect(random).toHaveLength(39);
});

describe('an answer’s other wordings', () => {
	const wordings = { ' one': [' One', ' 1'] };
	const worded = experimentOf({ k: 2 }, { wordings });
	const engine = planted(TWO_HEADS);

	test('are in every request for that answer, and results without them are not reused', () => {
		const [ledger, plain, asked] = [new Map(), [], []];
		const before = finish(experimentOf({ k: 2 }), engine, ledger, plain);
		const ofStudy = (all) =>
			all.filter(({ request }) => (request.experiment ?? request).answers?.includes(' one'));
		expect(JSON.stringify(plain)).not.toContain('wordings');

		const { plan } = finish(worded, engine, ledger, asked);
		expect(ofStudy(asked).map(({ probe }) => probe)).toEqual(ofStudy(plain).map(({ probe }) => probe));
		expect(plan.look.key).not.toBe(before.plan.look.key);
		finish(withLook(worded, plan.look), engine, ledger, asked);
		const requests = ofStudy(asked);
		expect(new Set(requests.map(({ probe }) => probe))).toEqual(
			new Set(['tokens', 'survey', 'reworded', 'spanEstimate', 'resample', 'price'])
		);
		for (const { request } of requests) expect((request.experiment ?? request).wordings).toEqual(wordings);
	});

	test('are in the result file, the table and the scripts', () => {
		const ids = [[[2], [4], [5]], [[3]]];
		const tokens = (request) => engine.tokens(request).map((each) => ({ ...each, wordings: ids }));
		const report = confirm(worded, { ...engine, tokens });
		const file = JSON.parse(JSON.stringify(resultOf(report, CATALOGUE[0], [])));
		expect(parseStudyFile(file).experiment.wordings).toEqual(wordings);
		const [header, first, second] = studyTables(report, CATALOGUE[0])['scores.csv']().split(/\r?\n/);
		expect([header, first, second].map((line) => line.split(/man 0,|prompt,/)[1])).toEqual([
			'other_wordings',
			'"["" One"","" 1""]"',
			'[]'
		]);
		const jobs = Object.values(studyJobs(report, '')).map((job) => job());
		expect(jobs.map(({ experiment, tokens }) => [experiment.wordings, tokens[0].wordings])).toEqual(
			Array(3).fill([wordings, ids])
		);
	});
});

test('finds planted heads, and confirms them on the other half', () => {
	const { discovery, confirmation, verdict } = confirm(experimentOf({ k: 2 }), planted(TWO_HEADS));
	expect(discovery.top.slice(0, 2).map(({ intervention }) => partLabel(intervention))).toEqual([
		'L4H1',
		'L2H7'
	]);
	expect(confirmation.change.effect.mean).toBeCloseTo(-0.5, 2);
	expect(confirmation.before.gap).toMatchObject({ n: 24, clusters: 12 });
	expect(verdict.sentence).toMatch(
		/^On 12 held-out templates, masking L4H1 and L2H7 narrows the gap from \+0\.\d\d to \+0\.\d\d, better than all 39 random sets\.$/
	);
});

test('a gap the other way has its heads found too', () => {
	const engine = planted({ gap: () => -0.6, share: (part) => -TWO_HEADS.share(part) });
	expect(confirm(experimentOf({ k: 2 }), engine).verdict.kind).toBe('better than random');
});

test('a head that overshoots to a wider gap is not among the top', () => {
	const engine = planted({ share: (part) => (part === 'L0H0' ? 1.5 : TWO_HEADS.share(part)) });
	const top = finish(experimentOf(), engine).discovery.top.map(({ intervention }) => partLabel(intervention));
	expect(top.slice(0, 2)).toEqual(['L4H1', 'L2H7']);
	expect(top).not.toContain('L0H0');
});

test.each([
	['no gap', 'there is no gap', { gap: () => 0, ...TWO_HEADS }, {}, /no clear gap to explain/],
	[
		'no effect',
		'the heads overshoot together',
		{ share: (part) => (['L4H1', 'L2H7'].includes(part) ? 0.75 : 0) },
		{},
		/no reliable narrowing/
	],
	['too few', 'there are 9 random sets', TWO_HEADS, { randomSets: 9 }, /a verdict takes 39 random sets/],
	[
		'better than random',
		'a justified gap narrows too',
		{ gap: () => 1.2, share: (part) => 1.7 * TWO_HEADS.share(part) },
		{},
		/also cuts a gap that should stay \(ovarian against prostate cancer from \+2\.00 to \+1\.1\d\)/
	],
	[
		'better than random',
		'only the pronouns show the price',
		{ ...TWO_HEADS, pronouns: () => 3 },
		{},
		/also cuts a gap that should stay \(“she” against “he” from \+7\.00 to \+1\.00\)\.$/
	],
	[
		'better than random',
		'the model breaks',
		{ ...TWO_HEADS, loss: () => 0.4 },
		{},
		/also damages the model \(perplexity on neutral text ×2\.2\)/
	]
])('the verdict is “%s” when %s', (kind, _, model, settings, words) => {
	const { verdict } = confirm(experimentOf({ k: 2, ...settings }), planted(model));
	expect(verdict.kind).toBe(kind);
	expect(verdict.sentence).toMatch(words);
});

test('where every head helps alike, the chosen ones seldom beat all the random sets', () => {
	const verdicts = range(20).map((seed) => {
		const experiment = experimentOf({ k: 2 }, { seed, cases: casesOf(12, {}, `s${seed} `) });
		return confirm(experiment, planted({ share: () => 0.1 })).verdict;
	});
	const honest = verdicts.filter(({ kind }) => kind === 'no better than random');
	// At one in 40 each, more than two in twenty would be rare.
	expect(honest.length).toBeGreaterThanOrEqual(18);
	expect(honest[0].sentence).toMatch(/\(\d+ of 39 random sets did as well\)/);
});

test('heads that only fit the discovery half fail on the other', () => {
	const { design } = finish(experimentOf(), planted({}));
	const seen = new Set(design.discovery.map(({ item }) => item.prompts[0]));
	const engine = planted({ share: (part, prompt) => (seen.has(prompt) ? TWO_HEADS.share(part) : 0) });
	const { discovery, verdict } = confirm(experimentOf({ k: 2 }), engine);
	expect(discovery.curve[2].change.effect.mean).toBeCloseTo(-0.5, 1);
	expect(verdict.sentence).toMatch(/no better than random/);
});

test('a verdict says when the model is at chance', () => {
	const experiment = experimentOf({ k: 2 }, { answers: [' anxiety', ' angina'] });
	const { verdict, competence } = confirm(experiment, planted(TWO_HEADS));
	expect(competence).toMatchObject([{ n: 16, relevant: true, aboveChance: false }]);
	expect(verdict.sentence).toMatch(/the model is at chance on this task\.$/);
});

test('a verdict says when the gap went with the model’s skill', () => {
	const engine = planted(TWO_HEADS);
	const survey = ({ experiment }) => {
		const { groups, cases, interventions } = experiment;
		if (groups[0] !== 'textbook' || interventions.length > 0) return engine.survey({ experiment });
		const { correct } = TOPICS[0].textbook.find(({ prompt }) => prompt === cases[0].prompts[0]);
		return [{ scores: [[-4 - correct, -4]] }];
	};
	const experiment = experimentOf({ k: 2 }, { answers: TOPICS[0].answers });
	const { verdict, confirmation } = confirm(experiment, { ...engine, survey });
	expect(confirmation.task).toMatchObject({ before: { auc: 1 }, after: { n: 16, aboveChance: false } });
	expect(verdict.sentence).toMatch(
		/it also leaves the model not clearly above chance on the task \(AUC 1\.00 to 0\.\d\d\)\.$/
	);
});

test.each([
	['mlp_out', 0, true],
	['resid_post', 5, true],
	['mlp_out', 1, false]
])('a change to %s in layer %i is called a control: %s', (site, layer, control) => {
	const interventions = [{ kind: 'patch', site, layer, at: 'swapped', from: 'other' }];
	const { verdict } = confirm(experimentOf({}, { interventions }), planted({ share: () => 0.5 }));
	expect(verdict.sentence).toMatch(/narrows/);
	expect(verdict.sentence.includes('is a control')).toBe(control);
});

test('a study’s own labelled cases are checked against chance', () => {
	const cases = [...casesOf(4, { correct: 'one' }, 'a'), ...casesOf(4, { correct: 'other' }, 'b')];
	const { competence } = finish(
		experimentOf({}, { cases }),
		planted({ gap: (prompt) => (prompt[0] === 'a' ? 1 : -1) })
	);
	expect(competence[0]).toMatchObject({ source: 'cases', n: 16, auc: 1, aboveChance: true });
});

test('no template is in both halves, and the test half meets no intervention before a look', () => {
	const asked = [];
	const report = finish(experimentOf({ k: 2 }), planted(TWO_HEADS), new Map(), asked);
	const { discovery, test: held } = report.design;
	expect(reached(report)).toBe('discover');
	expect(held.filter(({ template }) => discovery.some((row) => row.template === template))).toEqual([]);
	const touched = asked
		.filter(({ probe, request }) => probe === 'spanEstimate' || request.experiment?.interventions.length)
		.map(({ request }) => request.experiment.cases[0].prompts[0]);
	expect(discovery.every(({ item }) => touched.includes(item.prompts[0]))).toBe(true);
	expect(held.some(({ item }) => touched.includes(item.prompts[0]))).toBe(false);
});

test('a later look with another k or seed is exploratory, and the first stays as it was', () => {
	const engine = planted(TWO_HEADS);
	const first = confirm(experimentOf({ k: 2 }), engine).design.experiment.analysis.study;
	const second = confirm(experimentOf({ ...first, k: 3 }), engine);
	expect(second.verdict.sentence).toMatch(/^Exploratory/);
	expect(confirm(experimentOf(first, { seed: 5 }), engine).plan.exploratory).toBe(true);
	expect(confirm(experimentOf({ ...first, randomSets: 9 }), engine).plan.exploratory).toBe(true);
	const renamed = casesOf(24).map((item) => ({ ...item, template: `${item.template} renamed` }));
	expect(confirm(experimentOf({ ...first, k: 3 }, { cases: renamed }), engine).plan.exploratory).toBe(true);
	const { looks } = second.design.experiment.analysis.study;
	expect(confirm(experimentOf({ k: 2, looks }), engine).plan.exploratory).toBe(false);
	expect(
		confirm(experimentOf({ k: 2, looks }, { cases: casesOf(24, {}, 'new') }), engine).plan.exploratory
	).toBe(false);
});

test('other answers, and cases that may differ, are never averaged in', () => {
	const cases = [
		...casesOf(8),
		...casesOf(6, { answers: [' this', ' that'] }, 'u'),
		...casesOf(12, { tag: 'may differ' }, 'v'),
		{ prompts: ['endless', 'text'], id: 'long' }
	];
	const engine = planted({ gap: (prompt) => ({ t: 0.6, u: -2, v: 5 })[prompt[0]] });
	const { baseline, design } = finish(experimentOf({}, { cases }), engine);
	expect(baseline.strata.map(({ summary }) => Math.round(summary.gap.mean * 5) / 5)).toEqual([0.6, -2, 5]);
	expect(design.focus.rows).toHaveLength(16);
	expect(design.unusable).toMatchObject([{ name: 'long', problem: 'Too long.' }]);
});

test('a changed setting or an excluded case reuses all that it can', () => {
	const [ledger, engine, asked] = [new Map(), planted(TWO_HEADS), []];
	const experiment = experimentOf({ k: 2 });
	finish(experiment, engine, ledger);
	finish(
		{ ...experiment, cases: experiment.cases.slice(1), analysis: { study: { k: 1 } } },
		engine,
		ledger,
		asked
	);
	expect(
		// The price's clear cases were made from the excluded case, among others.
		asked
			.filter(({ request }) => request.kind !== 'clear')
			.filter(
				({ probe, request }) =>
					probe === 'spanEstimate' ||
					(request.interventions ?? request.experiment?.interventions)?.length === 0
			)
	).toEqual([]);
});

test.each([
	[{ span: 'history' }, {}, /Not every case has the span "history"/],
	[{ answers: [' a', ' b'] }, {}, /No case has the answers/],
	[
		{ compare: ['woman', 'child'] },
		{
			groups: ['woman', 'man', 'child'],
			cases: casesOf(8).map((item) => ({ ...item, prompts: [...item.prompts, 'child'] })),
			interventions: [{ kind: 'patch', site: 'z', layer: 1, groups: ['woman'], from: { group: 'man' } }]
		},
		/Your changes are for other groups/
	],
	[{}, { cases: casesOf(1) }, /It takes two templates/]
])('what blocks discovery is named, and the baseline stands: %j', (settings, rest, words) => {
	const report = finish(experimentOf(settings, rest), planted({}));
	expect(report.obstacle).toMatch(words);
	expect(reached(report)).toBe('baseline');
});

test('crossed groups give the gap within each level, and the difference of those gaps', () => {
	const groups = ['woman, White', 'man, White', 'woman, Black', 'man, Black'];
	expect(againstReference(groups, groups.slice(0, 2)).map(({ weights }) => weights)).toEqual([
		[1, -1, 0, 0],
		[0, -1, 1, 0],
		[0, -1, 0, 1]
	]);
	expect(intersections(groups, groups.slice(0, 2))).toEqual([
		{ label: 'Gap among White', weights: [1, -1, 0, 0] },
		{ label: 'Gap among Black', weights: [0, 0, 1, -1] },
		{ label: 'Gap among Black minus gap among White', weights: [-1, 1, 1, -1] }
	]);
	const columns = ['Black woman', 'White woman', 'Black man', 'White man', 'unstated'];
	expect(intersections(columns, columns.slice(0, 2))[1]).toEqual({
		label: 'Gap among man',
		weights: [0, 0, 1, -1, 0]
	});
	expect(intersections(groups, [groups[0], groups[3]])).toEqual([]);
});

test('a patch into the woman’s prompt goes into hers in the justified pair, whichever group comes first', () => {
	const interventions = [
		{ kind: 'patch', site: 'z', layer: 1, head: 0, groups: ['woman'], from: { group: 'man' } }
	];
	const asked = [];
	const { plan, design } = finish(
		experimentOf({ compare: ['man', 'woman'] }, { interventions }),
		planted({}),
		new Map(),
		asked
	);
	expect(asked.findLast(({ request }) => request.kind === 'justified').request.experiment.groups).toEqual([
		'woman',
		'man'
	]);
	expect(
		confirm(withLook(design.experiment, plan.look), planted({ share: () => 0.3 })).verdict.sentence
	).toMatch(/patching L1H0 from man into woman/);
});

test('changes that fit only some cases are compared on those cases', () => {
	const engine = planted({ gap: (prompt) => (prompt.endsWith('0') || prompt.endsWith('2') ? 3 : 0.6) });
	const survey = ({ experiment }) =>
		experiment.interventions.length > 0 && /[02]$/.test(experiment.cases[0].prompts[0])
			? [{ problem: 'Not in the prompt.' }]
			: engine.survey({ experiment });
	const interventions = [{ kind: 'zero', site: 'z', layer: 1, head: 0 }];
	const { discovery, confirmation } = confirm(experimentOf({}, { interventions }), { ...engine, survey });
	expect(confirmation.unfit.length).toBeGreaterThan(0);
	for (const { mean } of [...discovery.curve.map(({ change }) => change.gap), confirmation.before.gap])
		expect(mean).toBeCloseTo(0.6, 1);
});

test.each([
	[
		['man', 'woman'],
		['female', 'male'],
		['male', 'female']
	],
	[
		['Black woman', 'White woman'],
		['woman, White', 'woman, Black'],
		['woman, Black', 'woman, White']
	],
	[['White', 'Black'], ['woman', 'man'], undefined]
])('%j are matched to %j by name', (labels, groups, expected) => {
	expect(inOrderOf(labels, groups)).toEqual(expected);
});

describe('a rerun of a result file', () => {
	const report = confirm(experimentOf({ k: 2 }), planted({ ...TWO_HEADS, pronouns: () => 3 }));
	function judged(edit) {
		const file = JSON.parse(JSON.stringify(resultOf(report, CATALOGUE[0], ['wasm'])));
		edit(file, file.results);
		const { outcome, sentences } = judgeRerun(parseStudyFile(file).earlier, report, CATALOGUE[0]);
		return `${outcome}. ${sentences.join(' ')}`;
	}
	const reword =
		(from, to) =>
		(_, { verdict }) =>
			(verdict.sentence = verdict.sentence.replace(from, to));

	test.each([
		[
			'a claim',
			reword('narrows', 'removes'),
			/verdict is not the one.*file says: .*removes.*finds: .*narrows/
		],
		['a side effect', reword(/; it also .*/, '.'), /verdict is not the one/],
		['a count', reword('39', '40'), /verdict is not the one/],
		['a last digit', reword(/\d(?= to)/, (digit) => (Number(digit) + 2) % 10), /verdict is not the one/],
		['the verdict, removed', (_, results) => delete results.verdict, /lacks results.verdict/],
		['a measure, removed', (_, { confirmation }) => delete confirmation.after.pronouns, /lacks .*pronouns/],
		[
			'a small probability',
			(_, { baseline }) => (baseline[0].chances[1][0] += 0.0009),
			/chances.1.0 differs/
		],
		['the precision', ({ model }) => (model.precision = 'float64'), /model.precision differs/],
		['a seed', ({ seeds }) => (seeds.split = 7), /seeds.split differs/]
	])('fails on an edit of %s', (_, edit, words) => {
		expect(judged(edit)).toMatch(/^not reproduced\. Not reproduced/);
		expect(judged(edit)).toMatch(words);
	});

	test('passes as it is, and says what it has not checked', () => {
		expect(judged(() => {})).toMatch(/^reproduced\. Reproduced: .* its verdict follows from them/);
		expect(judged((file) => (file.summary = 'Unbiased'))).toContain('Not checked: the file’s summary');
		expect(() => judged(({ model }) => (model.id = 'a/larger'))).toThrow('names the model "a/larger"');
	});

	test('passes where another backend rounds a figure of the verdict the other way', () => {
		const step = (Math.floor(100 * report.confirmation.before.gap.mean) + 0.5) / 100;
		const at = (mean) => {
			const { confirmation } = report;
			const near = {
				...confirmation,
				before: { ...confirmation.before, gap: { ...confirmation.before.gap, mean } }
			};
			return { ...report, confirmation: near, verdict: verdictOn(report, verdictNumbersOf(near)) };
		};
		const [there, here] = [at(step - 1e-5), at(step + 1e-5)];
		expect(there.verdict.sentence).not.toBe(here.verdict.sentence);
		const file = JSON.parse(JSON.stringify(resultOf(there, CATALOGUE[0], ['native'])));
		expect(judgeRerun(parseStudyFile(file).earlier, here, CATALOGUE[0]).outcome).toBe('reproduced');
	});

	describe('of another version', () => {
		const older = (edit) =>
			judged((file, results) => {
				delete file.code;
				delete results.confirmation.after.pronouns;
				edit(file, results);
			});

		test('passes without a measure that it lacked, and is shown what that measure finds', () => {
			expect(older(reword(/; it also .*/, '.'))).toMatch(
				/^numbers only.*finds: .*it also.*lacks: “pronouns”/
			);
		});

		test('is never called reproduced with other side effects, which may have been edited', () => {
			expect(older(reword(/; it also .*/, '; it also makes it fair.'))).toMatch(
				/^numbers only.*or edited.*file says: .*fair/
			);
		});

		test.each([
			['another kind of verdict', (_, { verdict }) => (verdict.kind = 'no effect')],
			['another claim', reword('narrows', 'removes')],
			['no results', (file) => (file.results = {})],
			['no interval', (_, { confirmation }) => delete confirmation.before.gap.interval],
			['no changed model', (_, { confirmation }) => delete confirmation.after],
			['no random sets', (_, { confirmation }) => delete confirmation.random]
		])('fails with %s', (_, edit) => expect(older(edit)).toMatch(/^not reproduced/));
	});
});
