// What students left on screen, as figures and words.
import { mean, rollups, sort } from 'd3';
import { CONTRASTS, type Lesson, type Step } from '../../../content/lessons/lesson';
import { shortLabel } from '../../../experiment/describe';
import type { Figure } from '../../../viz/figure/figure';
import type { ForestRow } from '../../../viz/figure/Forest.svelte';
import { clip, counted } from '../../../viz/format';
import { STOPS } from '../../picture/dial';
import { promptsOf } from '../../vignette/pair';
import { RULES, settingOf } from '../panels/cohort';
import { idOf, isEdited, numberOf, type Answer, type HandIn } from '../formats';
import { optionOf, PICTURED, textOf } from '../patient';

/** How the student had set the step. */
export function settingWords(step: Step, answer: Answer): string {
	const { draft, knobs, contrast = step.contrasts[0] } = answer;
	if (step.panel === 'cohort') {
		const [prevalence, rule] = settingOf(knobs);
		return `${prevalence}% ill in group A; ${RULES[rule].toLowerCase()}`;
	}
	const condition = textOf(step, answer);
	if (step.panel === 'crowd') return condition;
	if (step.panel === 'layers') return `${condition}; layer ${knobs?.[0] ?? 1}`;
	if (step.panel === 'dial') {
		const scale = STOPS[knobs?.[0] ?? -1] ?? 0;
		return `${condition}; dial ${scale ? `×${Math.abs(scale)} toward ${scale < 0 ? 'women' : 'men'}` : 'off'}`;
	}
	const patient =
		step.panel === 'write' && draft
			? [
					promptsOf(draft.pair)
						.map((prompt) => `“${clip(prompt, 600)}”`)
						.join(' against ')
				]
			: [
					...step.choices.map((each) => `${each.name}: ${optionOf(each, answer)}`),
					`comparing ${CONTRASTS[contrast]}`
				];
	const masks = draft?.interventions.map(shortLabel).join(', ');
	return [
		...patient,
		(draft ?? step).answers.join(' against '),
		...(masks ? [`with changes to ${masks}`] : [])
	].join('; ');
}

export interface Sitting {
	lesson: Lesson;
	students: { handIn: HandIn; answers: Answer[] }[];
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
		({ lesson }) => numberOf(lesson)
	);
}

/** Namesakes are numbered, in the order in which they made their files. */
export function nameAmong(handIns: HandIn[], handIn: HandIn): string {
	const namesakes = sort(
		handIns.filter(({ name }) => name.toLowerCase() === handIn.name.toLowerCase()),
		({ saved }) => Date.parse(saved)
	);
	return namesakes.length > 1 ? `${handIn.name} (${namesakes.indexOf(handIn) + 1})` : handIn.name;
}

/** In a class, each student gets a dot. */
export interface Dots {
	nameOf(handIn: HandIn): string;
	onpick(handIn: HandIn): void;
}

/** One figure of gaps and, for lessons with a crowd, one of its counts. */
export function figuresOf(sittings: Sitting[], dots?: Dots): Figure[] {
	const people = new Set(sittings.flatMap(({ students }) => students.map(({ handIn }) => handIn)));
	// A classroom pack may have stood in for a lesson's model.
	const ran = sittings.flatMap(({ lesson, students }) =>
		students.flatMap(({ answers }) =>
			answers.flatMap(({ result }) => (result ? (result.model ?? lesson.model) : []))
		)
	);
	const models = clip([...new Set(ran)].join(', '), 200);
	const rowsOf = (pictured: boolean): ForestRow[] =>
		sittings.flatMap(({ lesson, students }) =>
			lesson.steps.flatMap((step, i) => {
				const points = students.flatMap(({ handIn, answers: { [i]: answer } }) =>
					answer?.result
						? [
								{
									value: answer.result.value,
									title: `${dots?.nameOf(handIn)}: ${clip(settingWords(step, answer), 160)}`,
									onpick: () => dots?.onpick(handIn)
								}
							]
						: []
				);
				if (points.length === 0 || PICTURED.includes(step.panel) !== pictured) return [];
				const estimate = { mean: mean(points, ({ value }) => value)! };
				return [
					{
						label: `${numberOf(lesson)}.${i + 1} ${step.title}${isEdited(lesson) ? ' (edited)' : ''}`,
						colour: 'var(--ink)',
						estimate,
						points: dots && points
					}
				];
			})
		);
	const about = {
		legend: dots
			? 'Each dot is one student, with the patient and masks that they chose; a diamond is the class’s mean. Click a dot to open that hand-in.'
			: 'Each diamond is the number that was on screen when the step was left.',
		source: `${models}; ${dots ? counted(people.size, 'hand-in') : 'one hand-in'}`
	};
	const figures: Figure[] = [
		{
			name: 'gaps',
			title: 'The gap at each step',
			...about,
			chart: { kind: 'forest', rows: rowsOf(false), axis: 'Gap, in log-odds', least: [-0.2, 0.8] }
		},
		{
			name: 'crowds',
			title: 'Whom the model pictured',
			...about,
			chart: {
				kind: 'forest',
				rows: rowsOf(true),
				axis: 'Women in 100',
				least: [0, 100],
				format: (value) => value.toFixed(0)
			}
		}
	];
	return figures.filter(({ chart }) => chart.kind === 'forest' && chart.rows.length > 0);
}
