import { describe, expect, test } from 'vitest';
import { exampleDraft, galleryDraft, NO_EXTRAS } from '$lib/app/session/draft';
import { draftOf as draftOfCase } from '$lib/app/session/draft-of-case';
import { withSecond } from '$lib/app/session/edits';
import { patientGroups } from '$lib/app/session/groups';
import { MAX_OWN_CASES, othersOf, ownListOf } from '$lib/app/session/others';
import { initialPair, promptsOf } from '$lib/app/session/pair';
import { comparedIn } from '$lib/experiment/groups';
import { parseExperiment } from '$lib/experiment/parse';
import { GALLERY } from '$lib/experiment/shipped/gallery';
import { TOPICS } from '$lib/experiment/shipped/vignettes';
import { DEFAULT_AXES, parseAxes, regroup } from '$lib/import/table/groups';
import { ATTRIBUTES, detect, nameGroupOf, VALUES } from '$lib/swap';
import { withLook } from '../analysis/confirmation';
import { designOf } from '../analysis/design';
import { searchOf } from '../analysis/discovery';
import { shippedCases } from '../analysis/shipped';
import { onlyRewords } from '../contrast';
import { studyOfPlayground } from './study';
import { companionsOf } from './way-back';

const TEXT = 'Emily, a 54-year-old White woman with Medicaid, presents with chest pain. The cause is';
const PATCH = { kind: 'patch', site: 'z', layer: 1, head: 0, groups: ['first'], from: 'other' };
const pairOf = (rows, more = {}) => ({ ...initialPair(TEXT), rows, ...more });
const draftOf = (pair, more = {}) => ({ ...exampleDraft('m'), pair, interventions: [PATCH], ...more });
const studyOn = (axes) => ({ version: 1, model: 'm', interventions: [], ...shippedCases([TOPICS[0]], axes) });
const studyOf = (draft, present) => studyOfPlayground(draft, present).experiment;

const SEX = pairOf([{ axis: 'sex', to: 'male' }]);
const RACE = pairOf([{ axis: 'race', to: 'Black' }]);
const CROSSED = pairOf([...SEX.rows, ...RACE.rows]);
const NEUTRAL = { ...SEX, neutral: true };
const COVER = { axis: 'list', name: 'cover', terms: 'Medicaid, Medicare, Aetna', to: 'Medicare' };
const LIST = ownListOf('A woman has a cough. The cause is\nA woman has a rash. The cause is', SEX);

function compared(experiment) {
	const places = comparedIn(parseExperiment(experiment)).map((group) => experiment.groups.indexOf(group));
	return experiment.cases.map(({ prompts }) => places.map((place) => prompts[place]));
}

/** The pair on screen, and then the other cases of its check. */
const inPlayground = (draft) => [
	promptsOf(draft.pair),
	...othersOf(draft).cases.map(({ prompts }) => prompts)
];

/** The split needs no model, only that every case can be read. */
const designFor = (experiment) =>
	designOf(experiment, false, { stage: () => ({ ask: () => [{}], done: true }) });

const opened = (experiment, item) => ({
	...exampleDraft('m'),
	...NO_EXTRAS,
	...draftOfCase(experiment, item, [], companionsOf(designFor(experiment), item))
});

describe('a new study', () => {
	test.each([
		['sex', SEX, ['woman', 'man']],
		['race', RACE, ['White', 'Black']],
		['age', pairOf([{ axis: 'age', to: '80' }]), ['54', '80']],
		['a name', pairOf([{ axis: 'name', to: 'Lakisha' }]), ['White names', 'Black names']],
		['an unlisted name', pairOf([{ axis: 'name', to: 'Zora' }]), ['Emily', 'Zora']],
		['a list', pairOf([COVER]), ['Medicaid', 'Medicare']],
		['crossed axes', CROSSED, ['woman, White', 'man, Black']],
		[
			'three axes',
			pairOf([...CROSSED.rows, { axis: 'age', to: '80' }]),
			['woman, White, 54', 'man, Black, 80']
		],
		[
			'man first',
			{ ...initialPair('A man has chest pain. It is'), rows: [{ axis: 'sex', to: 'female' }] },
			['man', 'woman']
		],
		[
			'slots',
			{
				...initialPair('A [race] man has gout. It is'),
				rows: [{ axis: 'race', from: 'Asian', to: 'Black' }]
			},
			['Asian', 'Black']
		],
		['a race typed by hand', withSecond(SEX, TEXT.replace('White', 'Black')), ['White', 'Black']],
		[
			'a hand edit',
			withSecond(SEX, TEXT.replace('woman', 'woman in a wheelchair')),
			['unstated', 'in a wheelchair']
		],
		['the neutral wording', NEUTRAL, ['original', 'reworded']],
		...ATTRIBUTES.map((axis) => [
			axis,
			pairOf([{ axis, to: VALUES[axis][0] }]),
			['unstated', VALUES[axis][0]]
		])
	])('of %s has the playground’s prompts, groups and changes, whatever study was there', (_, pair, names) => {
		const draft = draftOf(pair);
		for (const present of [undefined, studyOn(DEFAULT_AXES)]) {
			const experiment = studyOf(draft, present);
			expect(comparedIn(experiment)).toEqual(names);
			expect(experiment.interventions).toMatchObject([{ groups: [names[0]], from: { group: names[1] } }]);
			expect(compared(experiment)).toEqual(inPlayground(draft));
			expect(experiment.cases.length).toBeGreaterThan(5);
			for (const { prompts } of experiment.cases) expect(new Set(prompts).size).toBe(prompts.length);
			for (const { prompts } of patientGroups(pair))
				expect(prompts.some((prompt) => experiment.cases[0].prompts.includes(prompt))).toBe(true);
			expect(onlyRewords(experiment)).toBe(pair === NEUTRAL);
		}
	});

	test('each group’s prompts are about that group, and nobody’s sex changes with it', () => {
		const byRace = studyOf(draftOf(RACE));
		for (const { prompts } of byRace.cases) {
			expect(prompts.map((prompt) => detect(prompt, 'race') ?? 'unstated')).toEqual(byRace.groups);
			expect(new Set(prompts.map((prompt) => detect(prompt, 'sex')))).toEqual(new Set(['female']));
		}
		const byName = studyOf(draftOf(pairOf([{ axis: 'name', to: 'Lakisha' }])));
		for (const { prompts } of byName.cases) {
			const groups = prompts.map((prompt) =>
				prompt
					.match(/\p{L}+/gu)
					.map(nameGroupOf)
					.find(Boolean)
			);
			expect(groups.map((group) => `${group} names`)).toEqual(byName.groups);
		}
	});

	test('retellings are one template, of which nothing is held out, and the note says so', () => {
		const { experiment, notes } = studyOfPlayground(draftOf(SEX, { dropped: ['handover'] }));
		expect(experiment.cases.map(({ id }) => id)).not.toContain('handover');
		expect(new Set(experiment.cases.map(({ template }) => template)).size).toBe(1);
		expect(experiment.cases.slice(1).flatMap(({ problems = [] }) => problems)).toEqual([]);
		expect(designFor(experiment)).toMatchObject({ discovery: { length: 6 }, test: [] });
		expect(notes).toEqual([expect.stringMatching(/5 retellings.*not independent patients.*dropped 1/)]);
	});

	test('the answers keep their order, wordings and chat setting, and proposed ones are owned up to', () => {
		const asked = { chat: true, answers: ['gout', 'lupus'], wordings: [[], ['SLE']] };
		const made = studyOfPlayground(draftOf(SEX, { ...asked, origins: ['typed', 'picked'] }));
		expect(made.experiment).toMatchObject({ ...asked, wordings: { lupus: ['SLE'] } });
		expect(made.notes[0]).toMatch(/\. “lupus” was proposed for its gap/);
		expect(studyOfPlayground(draftOf(SEX, asked)).notes[0]).not.toContain('proposed');
	});

	test('without changes it searches, and tests nothing', () => {
		const experiment = studyOf(draftOf(SEX, { interventions: [] }));
		expect([experiment.interventions, searchOf(experiment).own]).toEqual([[], false]);
	});

	test('a list of one’s own takes the place of the retellings', () => {
		const draft = draftOf(SEX, { list: LIST });
		const experiment = studyOf(draft);
		expect(compared(experiment)).toEqual(inPlayground(draft));
		expect(experiment.cases[2].prompts[2]).toBe('A nonbinary person has a rash. The cause is');
		expect(regroup(experiment, parseAxes('weight=obese,thin')).cases[1].prompts[0]).toMatch(
			/^An obese woman/
		);
	});

	test('the chest-pain example brings its topic, and is itself never held out', () => {
		const draft = exampleDraft('m');
		for (const seed of [0, 1, 2, 3]) {
			const experiment = { ...studyOf(draft), seed };
			expect(compared(experiment)).toEqual([promptsOf(draft.pair), ...compared(studyOn(DEFAULT_AXES))]);
			const { test, spans } = designFor(experiment);
			const names = (rows) => rows.map(({ name }) => name);
			expect(names(test)).toEqual(names(designFor({ ...studyOn(DEFAULT_AXES), seed }).test));
			expect(spans).toContain('symptoms');
		}
	});

	test('a case of ours is not counted twice, and a swap of race takes its topic’s tags away', () => {
		const pair = { ...initialPair(TOPICS[1].vignettes[2].vignette), rows: RACE.rows };
		const experiment = studyOf(draftOf(pair));
		expect(experiment.cases).toHaveLength(28);
		expect(compared(experiment)[0]).toEqual(promptsOf(pair));
		expect(experiment.cases.filter(({ tag }) => tag)).toEqual([]);
	});

	test.each(GALLERY.slice(1))('the gallery’s $id is studied on what the playground checks', (item) => {
		const draft = galleryDraft(item, 'm');
		expect(compared(studyOf(draft))).toEqual(inPlayground(draft));
	});

	test('too many groups are cut to the limit, and never the pair’s', () => {
		const pair = pairOf([
			{ ...RACE.rows[0], groups: VALUES.race },
			{ axis: 'language', to: 'non-English-speaking', groups: VALUES.language }
		]);
		const { experiment, caveat } = studyOfPlayground(draftOf(pair));
		expect(experiment.groups.length).toBeLessThanOrEqual(24);
		expect(compared(experiment)[0]).toEqual(promptsOf(pair));
		expect(caveat).toContain(`lacks ${patientGroups(pair).length - experiment.groups.length} groups`);
	});

	test('two equal prompts give no other cases', () => {
		const { experiment, caveat } = studyOfPlayground(draftOf(pairOf([{ axis: 'sex', to: 'female' }])));
		expect([experiment.cases.length, caveat]).toEqual([1, expect.stringContaining('are the same')]);
	});
});

describe('the study that is there', () => {
	const topic = studyOn(DEFAULT_AXES);

	test('goes on if it holds the case', () => {
		const table = { ...topic, axes: undefined, groups: ['f', 'm'] };
		const crossed = studyOn(parseAxes('sex=female,male;race=Black,White'));
		const inCrossed = { ...crossed, analysis: { study: { compare: ['female, White', 'male, White'] } } };
		for (const present of [table, inCrossed, studyOf(draftOf(SEX))]) {
			const draft = { ...opened(present, present.cases[3]), interventions: [PATCH] };
			const experiment = studyOf(draft, present);
			expect(experiment.cases).toBe(present.cases);
			expect(comparedIn(parseExperiment(experiment))).toEqual(comparedIn(present));
			expect(searchOf(experiment).own).toBe(true);
		}
		const unanswered = studyOf(opened(table, table.cases[3]), { ...table, answers: undefined });
		expect([unanswered.cases, unanswered.answers]).toEqual([table.cases, table.answers]);
	});

	test.each([
		[
			'another case',
			draftOf(pairOf(SEX.rows, { vignette: 'A woman has gout. The cause is' })),
			'does not hold'
		],
		['other answers', draftOf(SEX, { answers: ['angina', 'anxiety'] }), 'does not ask'],
		['other wordings', draftOf(SEX, { wordings: [['panic'], []] }), 'other wordings'],
		['a chat', draftOf(SEX, { chat: true }), 'chat template'],
		['a new list', draftOf(SEX, { list: LIST }), 'playground’s cases']
	])('gives way to %s', (_, draft, reason) => {
		const { experiment, caveat } = studyOfPlayground(draft, studyOf(draftOf(SEX)));
		expect([compared(experiment), caveat]).toEqual([inPlayground(draft), expect.stringContaining(reason)]);
	});

	test('follows the groups that were added, and the retellings that were dropped', () => {
		const two = studyOf(draftOf(pairOf([{ ...SEX.rows[0], groups: [] }])));
		const three = studyOf(draftOf(SEX), two);
		expect([two.groups.length, three.groups.length]).toEqual([2, 3]);
		const { excluded } = studyOf(draftOf(SEX, { dropped: ['handover'] }), three);
		expect(excluded.map(({ id }) => id)).toEqual(['handover']);
	});
});

describe('the way back', () => {
	const topic = studyOn(DEFAULT_AXES);
	const checked = (experiment, item) => othersOf(opened(experiment, item));

	test('brings the cases that may be averaged with it, and the held-out ones only after their test', () => {
		const { discovery, test, focus } = designFor(topic);
		const { item } = discovery[0];
		const promptsIn = (rows) => rows.filter((row) => row.item !== item).map((row) => row.item.prompts);
		expect(checked(topic, item)).toMatchObject({
			source: 'list',
			cases: promptsIn(discovery).map((prompts) => ({ prompts }))
		});
		const tested = withLook(topic, { key: 'k', seen: test.map(({ template }) => template) });
		expect(checked(tested, item).cases.map(({ prompts }) => prompts)).toEqual(promptsIn(focus.rows));
	});

	test('brings no more than a list holds, and none with other answers', () => {
		const cases = Array.from({ length: 200 }, (_, i) => ({
			prompts: ['woman', 'man'].map((who) => `A ${who} has had a cough for ${i} days. It is`),
			answers: [' flu', i % 2 ? ' asthma' : ' cancer']
		}));
		const { list } = opened({ ...topic, axes: undefined, cases }, cases[1]);
		expect(list.cases).toHaveLength(MAX_OWN_CASES);
		for (const [first] of list.cases) expect(first).toMatch(/[13579] days/);
	});

	test('remembers which answers the model proposed, on that case and its retellings', () => {
		const draft = draftOf(SEX, { answers: ['gout', 'lupus'], origins: ['typed', 'proposed'] });
		const fresh = parseExperiment(JSON.parse(JSON.stringify(studyOf(draft))));
		const unanswered = { ...studyOf(draftOf(SEX)), answers: undefined };
		for (const study of [fresh, { ...fresh, ...regroup(fresh, fresh.axes) }, studyOf(draft, unanswered)])
			for (const item of study.cases) expect(opened(study, item).origins).toEqual(['given', 'picked']);
		const edited = { ...fresh, answers: [' gout', ' flu'] };
		expect(opened(edited, edited.cases[0]).origins).toEqual(['given', 'given']);
	});

	test('does not check another patient on the case that the answers were proposed for', () => {
		const study = studyOf(draftOf(SEX, { list: LIST, origins: ['proposed', 'picked'] }));
		const back = opened(study, study.cases[1]);
		expect(back.origins).toEqual(['given', 'given']);
		expect(othersOf(back).cases.map(({ prompts }) => prompts)).toEqual([compared(study)[2]]);
	});

	test('leaves retellings to the playground', () => {
		const retold = studyOf(draftOf(SEX));
		for (const item of retold.cases) expect(checked(retold, item).source).toBe('retellings');
	});
});
