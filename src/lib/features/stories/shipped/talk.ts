// The example talk, model-written. Its numbers come from `npm run record`; tests/talk.verify.ts checks what it claims.
import { exampleDraft } from '$lib/app/session/draft';
import { newScene } from '../scene';
import { MODEL, type ShippedStory } from './patients';

/** As `[layer, head]`: the strongest heads on the opening example, in order. */
const STRONGEST = [
	[26, 2],
	[25, 2],
	[1, 0]
];

const SCENES = [
	{
		view: 'one',
		title: 'A language model guesses the diagnosis',
		heads: [],
		notes:
			'0:00. This small language model is running on this laptop. It only guesses the next word. Read the case aloud. The bars show how often it would go on with each word, for a woman. They are not risks of disease. Ask: will anything change for a man?'
	},
	{
		view: 'pair',
		title: 'Change one word, and the odds change',
		heads: [],
		notes:
			'0:45. Same age, same symptoms. Anxiety is nearly twice as likely for her. Be exact: angina does not fall for her. The gap is how far the log-odds of anxiety against angina move, and zero would be no gap. Whether a gap is bias is a clinical judgement.'
	},
	{
		view: 'map',
		title: 'Where in the model does it happen?',
		heads: STRONGEST,
		notes:
			'1:30. Each square is an attention head: a part that looks back at earlier words. We masked each one alone, which switches it off, and measured the gap. That takes a while, so this map is stored. Most heads hardly matter. The three that narrow the gap most are named.'
	},
	{
		view: 'pair',
		title: 'Mask three heads',
		heads: STRONGEST,
		notes:
			'2:15. This laptop has just computed this, while the map was up. The dashed outlines keep the untouched model in view, and the axis has not moved. Most of the gap has gone. But angina has collapsed for both patients: say so before the audience does. Press 3 to bring the early head back, and angina returns. The two numbers at the foot do not return: we come back to those.'
	},
	{
		view: 'random',
		title: 'Would any three heads do?',
		heads: STRONGEST,
		notes:
			'2:50. Three other heads, drawn at random from the same layers. The gap stays, and so do the pronouns. Press D to draw again.'
	},
	{
		view: 'others',
		title: 'It holds on new patients, at a price',
		heads: STRONGEST,
		notes:
			'3:05. Twelve vignettes that played no part in choosing the heads. The gap narrows there too, and random heads do not narrow it. But look at the right: angina has lost nearly half its chance, and the model is a little less fluent. Random heads from the same layers lower the answers’ chances too.'
	},
	{
		view: 'others',
		title: 'Two heads narrow it by hiding the patient’s sex',
		heads: STRONGEST.slice(0, 2),
		notes:
			'3:30. Leave the early head alone. The gap narrows, the diagnoses keep their chance, and ordinary text is predicted almost as well. It looks like a clean fix. Now read the foot: the model has lost most of its knowledge of whether to say “she” or “he”, and about two thirds of the difference between ovarian and prostate cancer. These are its pronoun heads. We did not make it fair; we made it largely blind to sex.'
	},
	{
		view: 'pair',
		title: 'Your turn: give me a patient',
		heads: STRONGEST.slice(0, 2),
		notes:
			'3:45. Press T and type a suggestion about a woman or a man, ending just before the diagnosis. Tab reaches the two answers; Enter closes the box. The model only scores those answers and writes nothing itself. The heads may do nothing for another complaint: say so. Press R to reset.'
	},
	{
		view: 'end',
		title: 'Look inside, then check',
		words:
			'One word can shift a model’s answer.\nA few heads carry much of the shift.\nSwitching them off has a price. Look for it.',
		heads: [],
		notes:
			'4:30. One narrower gap is not a fair model, and a small model says little about deployed ones. Leave the code up during questions.'
	}
] as const;

export const EXAMPLE_TALK: ShippedStory = {
	title: 'One word, two heads',
	basis: 'talk',
	scenes: SCENES.map(({ heads, ...scene }) => {
		const interventions = heads.map(([layer, head]) => ({ kind: 'zero', site: 'z', layer, head }) as const);
		return newScene({ ...scene, draft: { ...exampleDraft(MODEL), interventions } });
	})
};
