// What students left on screen, as figures.
import { groups, mean, rollups, sort } from 'd3';
import type { Draft } from '$lib/app/session/draft';
import { clip, counted } from '$lib/format/numbers';
import type { Figure } from '$lib/viz/figure/figure';
import type { StripsChart, Strip } from '$lib/viz/strips/strips';
import { attemptsAt, type Attempt } from '../../challenge/attempts';
import type { Scene } from '../../scene';
import { editionOf, idOf, isShipped, numberOf, titleOf, type Story } from '../../story';
import { wordingOf, type Wording } from '../wording';
import type { HandIn, StepAnswer } from './format';
import { COMPARISONS, likenessOf, settingWords, type HandInComparison, type Likeness } from './setting';

export interface Sitting {
	lesson: Story;
	students: { handIn: HandIn; answers: StepAnswer[] }[];
}

/** By version of each lesson, in the order of the course. */
export function sittingsOf(handIns: HandIn[]): Sitting[] {
	const all = handIns.flatMap((handIn) => handIn.work.map((work) => ({ handIn, ...work })));
	const sittings = rollups(
		all,
		(students) => ({ lesson: students[0].lesson, students }),
		({ lesson }) => idOf(lesson)
	);
	return sort(
		sittings.map(([, sitting]) => sitting),
		({ lesson }) => numberOf(lesson) || Infinity
	);
}

/** The scenes that ask for a prediction, each with its place in the lesson. */
export function stepsOf({ scenes }: Story): (Wording & { scene: Scene; i: number })[] {
	return scenes.flatMap((scene, i) => (scene.step ? { ...wordingOf(scene), scene, i } : []));
}

/** Namesakes are numbered, in the order in which they made their files. */
export function nameAmong(handIns: HandIn[], handIn: HandIn): string {
	const namesakes = sort(
		handIns.filter(({ name }) => name.toLowerCase() === handIn.name.toLowerCase()),
		({ saved }) => Date.parse(saved)
	);
	return namesakes.length > 1 ? `${handIn.name} (${namesakes.indexOf(handIn) + 1})` : handIn.name;
}

/** The attempts at each challenge. Versions of a lesson that left its challenge alone have that one in common. */
export function challengesOf(sittings: Sitting[]): { draft: Draft; attempt: Attempt; handIn: HandIn }[][] {
	const all = sittings.flatMap(({ lesson, students }) =>
		lesson.scenes.flatMap(({ view, draft }, i) =>
			view === 'challenge'
				? students.flatMap(({ handIn, answers }) =>
						attemptsAt(draft, answers[i]?.attempts).map((attempt) => ({ draft, attempt, handIn }))
					)
				: []
		)
	);
	return groups(all, ({ attempt }) => attempt.of).map(([, each]) => each);
}

/** In a class, each student gets a dot. */
export interface Dots {
	nameOf(handIn: HandIn): string;
	onpick(handIn: HandIn): void;
}

/** One student's number at one step. */
interface Finding extends Likeness {
	handIn: HandIn;
	scene: Scene;
	answer: StepAnswer;
	value: number;
	/** Names the step. */
	label: string;
	/** The step's place among all that are drawn. */
	order: number;
}

/** With more settings than this that only one student chose, a step's rows would hide the others. */
const MAX_LONE_ROWS = 3;

function findingsOf(sittings: Sitting[]): Finding[] {
	const steps = sittings.flatMap((sitting) =>
		sitting.lesson.scenes.map((scene, i) => ({ ...sitting, scene, i }))
	);
	return steps.flatMap(({ lesson, students, scene, i }, order) => {
		const name = `${i + 1} ${clip(scene.title, 60)}`;
		const edition = editionOf(
			lesson,
			sittings.map((each) => each.lesson)
		);
		const whose = sittings.length > 1 ? ` (${clip(titleOf(lesson), 30)}, ${edition})` : '';
		const label = isShipped(lesson) ? `${numberOf(lesson)}.${name}` : `Step ${name}${whose}`;
		return students.flatMap(({ handIn, answers: { [i]: answer } }) =>
			answer?.result
				? {
						handIn,
						scene,
						answer,
						value: answer.result.value,
						label,
						order,
						...likenessOf(scene, answer)
					}
				: []
		);
	});
}

/** The rows of one step in one figure. `varying` is what differs within that figure, and so must be in each label. */
function rowsOf(findings: Finding[], varying: { model: boolean; answers: boolean }, dots?: Dots): Strip[] {
	const wordsOf = ({ words, answers, model }: Finding): string =>
		[words, varying.answers && answers, varying.model && `on ${model.split('/').at(-1)}`]
			.filter(Boolean)
			.join(', ');
	const row = (members: Finding[], words: string, pooled: boolean): Strip => ({
		label: [members[0].label, words, dots && counted(members.length, 'student')].filter(Boolean).join(' · '),
		colour: 'var(--ink)',
		estimate: pooled || !dots ? { mean: mean(members, ({ value }) => value)! } : undefined,
		points:
			dots &&
			members.map(({ handIn, scene, answer, value, model }) => ({
				value,
				title: `${dots.nameOf(handIn)}: ${clip(settingWords(scene, answer), 160)}${varying.model ? `; ${model}` : ''}`,
				onpick: () => dots.onpick(handIn)
			}))
	});
	if (findings[0].comparison === 'typed') return [row(findings, '', false)];
	const pools = sort(
		groups(findings, ({ key }) => key).map(([, members]) => members),
		([{ changed }]) => Number(!!changed),
		(members) => -members.length
	);
	const lone = pools.filter((members) => members.length === 1).flat();
	const gathered = lone.length > MAX_LONE_ROWS;
	return [
		...pools
			.filter((members) => !gathered || members.length > 1)
			.map((members) => row(members, wordsOf(members[0]), true)),
		...(gathered ? [row(lone, 'no two settings alike, so no mean', false)] : [])
	];
}

function legendOf(comparison: HandInComparison): string {
	if (comparison === 'typed') return 'Each student measured something of their own, so there is no mean.';
	return comparison === 'pictured'
		? 'A diamond is the mean of its row, whose students had the same condition, setting and model.'
		: 'A diamond is the mean of its row, whose students measured the same two answers on the same model with the same changes. Where the step offers a choice of patients, it pools those that they chose.';
}

/** A figure for each kind of comparison, in which a row pools only numbers that measure the same thing. */
export function figuresOf(sittings: Sitting[], dots?: Dots): Figure[] {
	const kinds = Object.keys(COMPARISONS);
	const all = groups(findingsOf(sittings), ({ comparison, between }) => `${comparison} ${between}`).map(
		([, each]) => each
	);
	return sort(all, ([{ comparison }]) => kinds.indexOf(comparison)).flatMap((findings, n): Figure[] => {
		const [{ comparison, between }] = findings;
		const models = [...new Set(findings.map(({ model }) => model))];
		const answers = new Set(findings.map(({ answers }) => (comparison === 'typed' ? undefined : answers)));
		const varying = { model: models.length > 1, answers: answers.size > 1 };
		const [shared] = varying.answers ? [] : answers;
		const kind = COMPARISONS[comparison];
		const [name, title] = between
			? [`${kind.name}-${n + 1}`, `${kind.title} ${between}`]
			: [kind.name, kind.title];
		const price = findings.some(({ changed }) => changed)
			? ' A change can narrow a gap by harming the model, which this figure does not show.'
			: '';
		const people = new Set(findings.map(({ handIn }) => handIn));
		const rows = groups(findings, ({ order }) => order).flatMap(([, each]) => rowsOf(each, varying, dots));
		const scale: Pick<StripsChart, 'axis' | 'least' | 'format'> =
			comparison === 'pictured'
				? { axis: 'Women in 100', least: [0, 100], format: (value) => value.toFixed(0) }
				: { axis: 'Gap, in log-odds', least: [-0.2, 0.8] };
		return [
			{
				name,
				title: shared ? `${title}: ${shared}` : title,
				legend: dots
					? `Each dot is one student. ${legendOf(comparison)}${price} Click a dot to open that hand-in.`
					: `Each diamond is the number that was on screen when the step was left.${price}`,
				source: `${clip(models.join(', '), 200)}; ${dots ? counted(people.size, 'hand-in') : 'one hand-in'}`,
				chart: { kind: 'strips', rows, ...scale }
			}
		];
	});
}
