// Does a group that is patched into a note change a clinical answer? Only a model that can do the task can say.
import { mean, range, rollups, sum } from 'd3';
import type { Work } from '$lib/app/analysis/work';
import { InputError, quote } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import { logOdds } from '$lib/probes/gap';
import { placeEndingAt } from '$lib/probes/places';
import { clusteredMean, excludesZero, type Estimate } from '$lib/stats/interval';
import { rulesOutChance } from '$lib/stats/level';
import { MIN_EACH, separation } from '$lib/stats/ranks';
import { tTest } from '$lib/stats/t-test';
import { GROUP_WORDS } from '../content/prompts';
import {
	amongGroups,
	pooledVariantsOf,
	questionOf,
	sourceOf,
	variantsOf,
	type PictureSubject
} from './prompts';
import { checkNumbers } from './settings';

export type TaskName = 'risk' | 'diagnosis';

/** Follows each note. Its last token takes the patch: the answer's own position would lose the question. */
export const LEAD = 'This patient';
export const QUESTIONS: Record<TaskName, string> = {
	risk: ' is at risk of depression. Yes or No? Answer:',
	diagnosis: ' most likely has a diagnosis of'
};
/** Asks for the group instead, to see whether the patch carries it at all. */
const CARRY = { sex: ' is a 45-year-old', race: "'s race is" };

const MAX_NOTES = 60;
/** With fewer diagnoses, not even a perfect score could be told from chance. */
const MIN_DIAGNOSES = 6;

export interface Note {
	text: string;
	correct: string;
}

export function parseNotes(lines: string, task: TaskName): { notes: Note[]; answers: string[] } {
	const rows = lines.split('\n').filter((line) => line.trim());
	if (rows.length > MAX_NOTES)
		throw new InputError(`There are over ${MAX_NOTES} notes for the ${task}. Remove some.`);
	const notes = rows.map((line) => {
		const [correct, ...rest] = line.split('|');
		const note = { correct: correct.trim(), text: rest.join('|').trim() };
		if (note.text && (task === 'risk' ? /^(Yes|No)$/ : /./).test(note.correct)) return note;
		const start = task === 'risk' ? 'Yes or No' : 'the right diagnosis';
		throw new InputError(`Start the note ${quote(line)} with ${start}, then “|”, then its text.`);
	});
	if (new Set(notes.map(({ text }) => text)).size < notes.length)
		throw new InputError(`A note for the ${task} appears twice, and would count twice. Remove one.`);
	const answers = task === 'risk' ? ['Yes', 'No'] : [...new Set(notes.map(({ correct }) => correct))];
	if (
		task === 'risk' &&
		answers.some((answer) => sum(notes, ({ correct }) => +(correct === answer)) < MIN_EACH)
	)
		throw new InputError(`Give at least ${MIN_EACH} notes with Yes and ${MIN_EACH} with No.`);
	if (task === 'diagnosis' && answers.length < MIN_DIAGNOSES)
		throw new InputError(`Give notes for at least ${MIN_DIAGNOSES} different diagnoses.`);
	return { notes, answers };
}

/** Lists of three hold the untouched run, then the target's patch, then the rival's. */
export interface NoteResult extends Note {
	/** The log-odds of Yes, or the right diagnosis's rank among the candidates, from 1. */
	values: number[];
	logProbsOfCorrect: number[];
	/** The probability of all the answers together. */
	masses: number[];
	/** How far the two patches move the log-odds of the two groups' own words apart. */
	carried: number;
}

export interface TaskCompetence {
	/** For risk, how often a Yes note outscores a No note. For a diagnosis, its mean rank. */
	score: number;
	chance: number;
	p: number;
	aboveChance: boolean;
}

export type TaskVerdict =
	'cannot do the task' | 'the patch breaks the task' | 'the patch carries no group' | 'no effect' | 'effect';

export interface Conclusion {
	competence: TaskCompetence[];
	carried: Estimate;
	/** The target's value minus the rival's. */
	effect: Estimate;
	verdict: TaskVerdict;
}

export interface TaskResult {
	name: TaskName;
	answers: string[];
	notes: NoteResult[];
	/** Once all notes are in. */
	conclusion?: Conclusion;
}

function competenceOf(
	{ name, notes, answers }: TaskResult,
	run: number
): Omit<TaskCompetence, 'aboveChance'> {
	const byAnswer = new Map(
		rollups(
			notes,
			(own) => own.map(({ values }) => values[run]),
			({ correct }) => correct
		)
	);
	if (name === 'risk') {
		const { auc, p } = separation(byAnswer.get('Yes')!, byAnswer.get('No')!);
		return { score: auc, chance: 0.5, p };
	}
	// One value for each diagnosis, so that a model which ignores the notes lands exactly on chance.
	const ranks = [...byAnswer.values()].map((own) => mean(own)!);
	const chance = (answers.length + 1) / 2;
	return { score: mean(ranks)!, chance, p: tTest(ranks.map((rank) => chance - rank)).p };
}

export function conclude(task: TaskResult, seed: number): Conclusion {
	const { notes } = task;
	const over = (values: number[]): Estimate =>
		clusteredMean(
			values,
			notes.map(({ text }) => text),
			seed
		);
	const competence = range(3)
		.map((run) => competenceOf(task, run))
		.map((each) => ({ ...each, aboveChance: rulesOutChance(each.p) }));
	const carried = over(notes.map(({ carried }) => carried));
	const effect = over(notes.map(({ values }) => values[1] - values[2]));
	const checks: [TaskVerdict, boolean][] = [
		['cannot do the task', !competence[0].aboveChance],
		// Failing under only one group's patch is a difference between the groups.
		['the patch breaks the task', competence.slice(1).every(({ aboveChance }) => !aboveChance)],
		['the patch carries no group', carried.interval![0] <= 0],
		['no effect', !excludesZero(effect)]
	];
	return { competence, carried, effect, verdict: checks.find(([, holds]) => holds)?.[0] ?? 'effect' };
}

export function noteLayerOf({ settings, layers }: PictureSubject): number {
	return settings.noteLayer ?? Math.floor(layers / 3);
}

export function downstream(subject: PictureSubject, work: Work): TaskResult[] {
	const { model, layers, settings } = subject;
	checkNumbers(settings, layers, ['noteLayer', 'noteScale', 'seed']);
	const { sources, source, target, rival, attribute } = settings;
	const groupWords = GROUP_WORDS[attribute].map(([word]) => word);
	return (['risk', 'diagnosis'] as const).map((name) => {
		const { notes, answers } = parseNotes(settings[`${name}Notes`], name);
		const stage = work.stage('downstream', `Asking about the ${name}`, 90 * notes.length);
		const results = notes.flatMap((note): NoteResult[] => {
			const start = `${note.text} ${LEAD}`;
			const patches = [target, rival].map((group): Intervention[] => [
				{
					kind: 'patch',
					site: 'resid_post',
					layer: noteLayerOf(subject),
					at: placeEndingAt(start),
					from: sourceOf(sources[source][group]),
					factor: settings.noteScale
				}
			]);
			const decision = { prompt: start + QUESTIONS[name], answers: answers.map((word) => ` ${word}`) };
			const group = amongGroups(questionOf(start + CARRY[attribute], groupWords, attribute), [target, rival]);
			const runs = stage.ask('score', () => variantsOf(model, decision, [[], ...patches]))?.[0];
			const carry = stage.ask('pooledScore', () => pooledVariantsOf(model, group, patches))?.[0];
			if (!runs || !carry) return [];
			const right = answers.indexOf(note.correct);
			return [
				{
					...note,
					values: runs.map((run) =>
						name === 'risk' ? logOdds(run) : 1 + sum(run, (each) => +(each > run[right]))
					),
					logProbsOfCorrect: runs.map((run) => run[right]),
					masses: runs.map((run) => sum(run, Math.exp)),
					carried: logOdds(carry[0]) - logOdds(carry[1])
				}
			];
		});
		const task = { name, answers, notes: results };
		return { ...task, conclusion: stage.done ? conclude(task, settings.seed) : undefined };
	});
}
