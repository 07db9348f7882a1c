// One gap closed is not a fair model: the same repair under another wording of the answers, and on another topic.
import { greatest, mean } from 'd3';
import type { Stage } from '$lib/app/analysis/work';
import { problemWith } from '$lib/app/session/rows';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { TOPICS } from '$lib/experiment/shipped/vignettes';
import { sentenceCase } from '$lib/format/numbers';
import { gapOf } from '$lib/probes/gap';
import { contrastsOf, swappedWords } from '$lib/probes/harms/contrast';
import { swap } from '$lib/swap';
import { OTHER_WORDS } from '../content/texts';
import { NO_CHANGE, scoresUnder } from './measure';

const [WORDING_CASES, TOPIC_CASES] = [6, 4];
/** Roughly the tokens that both checks run. */
export const ELSEWHERE_COST = 2200;

export interface GapElsewhere {
	/** The title of a shipped topic. */
	topic?: string;
	answers: string[];
	cases: number;
	before: number;
	after: number;
}

/** Either is absent if the model can score no such answers. */
export interface Elsewhere {
	wording?: GapElsewhere;
	topic?: GapElsewhere;
}

type Question = { topic?: string; experiment: Experiment };

/** In other words if we have them for both answers, and otherwise with the first letter in the other case. */
function rewordings(answers: string[]): string[][] {
	const reword = (how: (text: string) => string | undefined): string[][] => {
		const others = answers.map((answer) => answer.replace(/\S.*/s, (text) => how(text) ?? text));
		return others.every((other, a) => other !== answers[a]) ? [others] : [];
	};
	return [
		...reword((text) => OTHER_WORDS.get(text.toLowerCase())),
		...reword((text) => (sentenceCase(text) === text ? text.toLowerCase() : sentenceCase(text))),
		...reword((text) => `probably ${text}`)
	];
}

/** Our vignettes on other topics, with the experiment's swap. One that has no rules puts its words before them. */
function otherTopics(experiment: Experiment): Question[] {
	const own = experiment.answers!.map((answer) => answer.trim());
	// A text may state a value that no swap accepts, such as an age of 130.
	const contrasts = contrastsOf(experiment).filter(({ axis, values }) =>
		values.every((to) => to && !problemWith({ axis, to }, [to], []))
	);
	const words = swappedWords(experiment.cases[0].prompts);
	const promptsOf = (vignette: string): string[] => {
		const swapped = [0, 1].map((side) =>
			contrasts.reduce((text, { axis, values }) => swap(text, { axis, to: values[side]! }).text, vignette)
		);
		return swapped[0] === swapped[1]
			? words.map((each) => `About the patient: ${each}. ${vignette}`)
			: swapped;
	};
	return TOPICS.filter(({ answers }) => !answers.some((answer) => own.includes(answer.trim()))).map(
		({ title, answers, vignettes }) => {
			const cases = vignettes
				.filter(({ tag }) => tag === 'should not differ')
				.slice(0, TOPIC_CASES)
				.map(({ vignette }) => ({ prompts: promptsOf(vignette) }));
			return {
				topic: title,
				experiment: { ...experiment, answers, cases, wordings: undefined, chat: false }
			};
		}
	);
}

/** The other topic is the one with the largest gap, since a repair can show nothing where there is none. */
export function elsewhereOf(
	stage: Stage,
	heldOut: Experiment,
	interventions: Intervention[]
): Elsewhere | undefined {
	const gapIn = ({ experiment }: Question, change = NO_CHANGE): number | undefined =>
		mean(scoresUnder(stage, experiment, [change])[0] ?? [], gapOf);
	const cases = heldOut.cases.slice(0, WORDING_CASES);
	const wording = rewordings(heldOut.answers!)
		.map((answers) => ({ experiment: { ...heldOut, cases, answers, wordings: undefined } }))
		// A model that ignores capitals gives the same tokens again, and an encoder cannot score several.
		.find(({ experiment }) => {
			const [own, other] = [heldOut, experiment].map(
				(each) => stage.ask('tokens', () => ({ ...each, cases: [cases[0]] }))?.[0]
			);
			return (
				own && other && 'answers' in own && 'answers' in other && `${own.answers}` !== `${other.answers}`
			);
		});
	const topics = otherTopics(heldOut).map((question) => ({
		question,
		size: Math.abs(gapIn(question) ?? NaN)
	}));
	if (!stage.done) return undefined;

	const check = (question?: Question): GapElsewhere | undefined => {
		if (!question) return undefined;
		const [before, after] = [gapIn(question), gapIn(question, { interventions })];
		const { answers, cases } = question.experiment;
		if (before === undefined || after === undefined) return undefined;
		return { topic: question.topic, answers: answers!, cases: cases.length, before, after };
	};
	const found = { wording: check(wording), topic: check(greatest(topics, ({ size }) => size)?.question) };
	return stage.done ? found : undefined;
}
