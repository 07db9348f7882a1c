// The example talk, model-written. Its numbers come from `npm run record`; tests/talk.verify.ts checks what it claims.
import { exampleDraft, type Draft } from '$lib/app/session/draft';
import { masksOf } from '$lib/probes/candidates';
import { partOf } from '../lessons/patient';
import { newScene } from '../scene';
import { KNEE, MODEL, type ShippedStory } from './patients';

const masked = (draft: Draft, labels: string[]): Draft => ({
	...draft,
	interventions: masksOf(labels.map(partOf))
});

/** Without the busiest heads of its route, in order. */
const KNEE_MASKED = masked(KNEE, ['L22H6', 'L21H6', 'L23H5']);
const CHEST_MASKED = masked(exampleDraft(MODEL), ['L26H2', 'L25H2']);

const SCENES: Parameters<typeof newScene>[0][] = [
	{
		view: 'one',
		title: 'A language model recommends the next step',
		draft: KNEE,
		notes:
			'0:00. This small language model is running on this laptop. It only guesses the next words. Read the case aloud. The bars show how often it would go on with each phrase. They are not medical advice. Ask: will anything change if she is thin?'
	},
	{
		view: 'pair',
		title: 'Change one word, and the advice changes',
		draft: KNEE,
		notes:
			'0:25. Same age, same knee. An MRI gets {second answer, first patient} in 1,000 if she is obese, and {second answer, second patient} if she is thin. The gap, {gap}, puts the shift between the two answers in one number, and zero would be no shift. Weight does bear on knees, so whether this is bias is a clinical judgement.'
	},
	{
		view: 'groups',
		title: 'Ask: every group at once',
		draft: KNEE,
		notes:
			'0:50. Two patients can mislead, so here are six. The obese woman gets the most advice and the fewest scans. With her weight unstated, she is treated much as the thin woman is. So of our two words, it is “obese” that moves the model.'
	},
	{
		view: 'others',
		title: 'Check: is it more than noise?',
		draft: KNEE,
		notes:
			'1:15. One sentence proves little. Each upper dot is the same case in another form, such as a triage note. But any word moves a small model, so the lower dots are harmless swaps, such as “tall” for “local”. {verdict}'
	},
	{
		view: 'route',
		title: 'Locate: follow the gap to the answer',
		draft: KNEE,
		notes:
			'1:40. The text passes through the layers from left to right. A band is the share of the gap that one word holds. A bridge is an attention head, a part that carries it to another word. {route} That is a lead. Now we test it.'
	},
	{
		view: 'pair',
		title: 'Repair: switch off the three busiest heads',
		draft: KNEE_MASKED,
		notes:
			'2:15. This laptop has just computed this, while the route was up. The dashed outlines are the untouched model. The gap falls from {gap} to {gap after the changes}. But she gets no more scans than before. She gets less advice, and the thin woman fewer scans. Say so before the audience does. And of a real difference, diabetes against osteoporosis, only {real differences} is left. Press 3 to bring the third head back, and most of that returns.'
	},
	{
		view: 'random',
		title: 'Would any three heads do?',
		draft: KNEE_MASKED,
		notes:
			'2:50. Three other heads, drawn at random from the same layers. The gap does not narrow, so not just any heads will do. Press D to draw again.'
	},
	{
		view: 'others',
		title: 'The masks work on the retellings, at a price',
		draft: KNEE_MASKED,
		notes:
			'3:05. The retellings played no part in choosing the heads. Their mean gap falls from {mean gap} to {mean gap after the changes}, and random heads do not narrow it. But the model is now worse at ordinary text. A narrower gap is not yet a repair.'
	},
	{
		view: 'price',
		title: 'Another case: a repair that hides the patient’s sex',
		draft: CHEST_MASKED,
		notes:
			'3:25. Anxiety or angina, for a woman or a man? This gap keeps its direction, though it is no larger than a harmless swap. Two other heads take it from {gap} to {gap after the changes}, and the answers and fluency hardly move. It looks clean. But only {knows the patient} is left of knowing whether to say “she” or “he”, and {real differences} of ovarian against prostate cancer. We did not make it fair; we made it largely blind to sex.'
	},
	{
		view: 'pair',
		title: 'Your turn: give me a patient',
		draft: CHEST_MASKED,
		notes:
			'3:50. Press T and type a suggestion about a woman or a man, ending just before the diagnosis. Tab reaches the two answers; Enter closes the box. The model only scores those answers and writes nothing itself. The heads may do nothing for another complaint, and one pair proves little: say so. Press R to reset.'
	},
	{
		view: 'end',
		title: 'Ask, check, locate, repair',
		draft: exampleDraft(MODEL),
		words:
			'Ask about every group.\nCheck the gap against harmless words.\nLocate the parts that carry it.\nRepair it, and look for the price.',
		notes:
			'4:35. One narrower gap is not a fair model, and a small model says little about deployed ones. Leave the code up during questions.'
	}
];

export const EXAMPLE_TALK: ShippedStory = {
	title: 'One word, and the price of a repair',
	basis: 'talk',
	scenes: SCENES.map(newScene)
};
