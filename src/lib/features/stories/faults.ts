// What is unfinished in a story. It is saved all the same, but a scene with a fault is not run, and its lesson not played.
import { union } from 'd3';
import { promptsOf } from '$lib/app/session/pair';
import { counted } from '$lib/format/numbers';
import { challengeFault } from './challenge/score';
import { prosePiecesOf } from './lessons/markup';
import { everyPick } from './lessons/patient';
import { UNMARKED } from './lessons/right-answer';
import { MAX_LINE } from './lessons/step';
import { numbersOffered, wordingOf } from './lessons/wording';
import type { Scene } from './scene';
import { isLesson, type Story } from './story';
import { isPaired, isPictured, needsModel } from './views';

/** Every one of them is computed in advance. */
const MAX_PATIENTS = 48;
const MAX_OPTIONS = 6;

export function caseFault(scene: Scene): string | undefined {
	const { view, draft, template, choices = [], figure } = scene;
	if (view === 'figure' && !figure) return 'it has no figure. Save one from the page that draws it.';
	if (!needsModel(scene)) return undefined;
	if (isPictured(scene) && !template?.trim()) return 'it has no condition. Type one.';
	if (isPaired(scene) && !draft.pair.vignette.trim()) return 'it has no vignette. Type one.';
	if (isPaired(scene) && draft.answers.some((answer) => !answer.trim()))
		return 'it needs two answers. Type both.';
	const empty = choices.find(({ options }) => options.length === 0);
	if (empty) return `“${empty.name}” has no choices. Type some, or take its braces out.`;
	if (choices.some(({ name, options }) => [name, ...options].some(({ length }) => length > MAX_LINE)))
		return `a choice has over ${MAX_LINE} characters. Shorten it.`;
	if (choices.reduce((count, { options }) => count * options.length, 1) > MAX_PATIENTS)
		return `its choices make over ${MAX_PATIENTS} patients. Offer fewer.`;
	if (view !== 'challenge') return undefined;
	return everyPick(scene).length > 1
		? 'a challenge has one case. Take the braces out of its vignette, and choose one thing to compare.'
		: challengeFault(draft);
}

function stepFault(scene: Scene): string | undefined {
	const { prediction, why = '', key = '', claims = [] } = scene.step ?? {};
	if (prediction) {
		const { question, options, correct = 0 } = prediction;
		if (!question.trim()) return 'it has no question. Type one.';
		// A question about every group comes with a prediction for each.
		const most = Math.max(MAX_OPTIONS, wordingOf({ ...scene, step: {} }).options.length);
		if (options.length < 2 || options.length > most)
			return `it has ${counted(options.length, 'prediction')}. Give 2 to ${most}, one on each line.`;
		if (correct === UNMARKED || correct >= options.length)
			return 'the right answer is no longer among the predictions. Choose it again under “Right answer”.';
	} else if (scene.step && isPaired(scene) && new Set(promptsOf(scene.draft.pair)).size === 1)
		return 'both prompts are the same, so there is nothing to predict. Under Case, describe the patient or compare something else.';
	const named = [why, key].flatMap(prosePiecesOf).flatMap(({ claim }) => claim ?? []);
	const known = named.length > 0 ? [...claims, ...numbersOffered(scene)].map(({ name }) => name) : [];
	const unknown = named.find((name) => !known.includes(name));
	// An earlier format showed such braces as they were.
	if (unknown && !scene.step?.claims)
		return `its text has {${unknown}}, which this scene does not measure. Delete that, or insert another number.`;
}

export function faultOf(story: Story): string | undefined {
	for (const [i, scene] of story.scenes.entries()) {
		const fault = caseFault(scene) ?? stepFault(scene);
		if (fault) return `Scene ${i + 1}: ${fault}`;
	}
	const models = [...union(story.scenes.filter(needsModel).map(({ draft }) => draft.model))];
	if (isLesson(story) && models.length > 1)
		return `A lesson runs on one model, and these scenes are of ${models.join(' and ')}. Save them again from one.`;
}
