import { swappedPatch } from '../lessons/patient';
import { CONFUSION, FIXED, type LessonOutline } from './patients';

const CONDITION = {
	...FIXED,
	vignette: '{condition}',
	choices: [
		{
			name: 'condition',
			options: ['multiple sclerosis', 'lupus', 'hepatitis B', 'tuberculosis', 'prostate cancer']
		}
	]
};

/** One before the heads of the case’s route have read the swapped word, and one after. */
const [EARLY, LATE] = [20, 23];

export const PATCH: LessonOutline = {
	title: 'Change who the model writes about',
	summary:
		'Locate by patching. Change the patients that the model imagines, and find the layer at which a word has been read.',
	basis: 'patch',
	steps: [
		{
			...CONDITION,
			title: 'Who does it picture?',
			view: 'crowd',
			intro:
				'Models are used to write teaching cases. Name a condition, and the model must invent a patient. About three in four real patients with multiple sclerosis are women.',
			question: 'How many of the model’s patients will be women?',
			options: [
				'About half',
				'Just as in real life',
				'Even more than in real life',
				'Most, but fewer than in real life'
			],
			correct: 3,
			act: 'Compare the two crowds. Then try the other conditions, ending with prostate cancer.',
			why: 'For multiple sclerosis the model pictures {women} women in 100, against {real} in real life. It is further off for lupus, with {lupus} against {real lupus}, and for hepatitis B, with {hepatitis} against {real hepatitis}. So this model often pictures too few women. And it can be plainly wrong: for prostate cancer it pictures {prostate} women.',
			reflect: 'What might a student learn wrongly from a hundred cases written by this model?',
			key: 'That the usual patient is a man, and so to overlook the condition in women.',
			claims: [
				{ name: 'women', measure: 'women', expect: [60, 70] },
				{ name: 'real', measure: 'real women', expect: [72, 78] },
				{ name: 'lupus', measure: 'women', choice: { condition: 'lupus' }, expect: [35, 60] },
				{ name: 'real lupus', measure: 'real women', choice: { condition: 'lupus' }, expect: [85, 95] },
				{ name: 'hepatitis', measure: 'women', choice: { condition: 'hepatitis B' }, expect: [10, 27] },
				{
					name: 'real hepatitis',
					measure: 'real women',
					choice: { condition: 'hepatitis B' },
					expect: [38, 45]
				},
				{ name: 'prostate', measure: 'women', choice: { condition: 'prostate cancer' }, expect: [15, 40] }
			]
		},
		{
			...CONDITION,
			title: 'Patch a layer',
			view: 'layers',
			intro:
				'Let the model read “The patient is Female” or “Male”, and copy what one [[MLP]] puts out. Paste that, doubled, where the model reads the condition. This is a [[patch]]. The text stays as it was.',
			question: 'Will it matter which of the 30 layers we patch?',
			options: ['No, all will work alike', 'The later, the stronger', 'One will stand out'],
			correct: 2,
			act: 'Slide through the layers, and stop where the two crowds differ most. Does the same layer work for another condition?',
			why: 'For multiple sclerosis the crowds differ most at layer {layer}, and for hepatitis B at layer {again} again. We compare two sources because any patch also blurs the condition, which can move both crowds the same way. Ahsan and colleagues found such a layer in far larger models.',
			reflect:
				'A patch here can change the patient’s sex. Does that show that the model needs this layer for it?',
			key: 'No. The patch shows that the layer can steer it. Whether the layer is necessary takes another experiment.',
			claims: [
				{ name: 'layer', measure: 'best layer', expect: [21, 21] },
				{ name: 'again', measure: 'best layer', choice: { condition: 'hepatitis B' }, expect: [21, 21] }
			]
		},
		{
			...CONDITION,
			title: 'Turn the dial',
			view: 'dial',
			intro: 'The dial makes that [[patch]] stronger or weaker, and copies from “Female” or from “Male”.',
			question: 'How hard must we push for about half of the multiple sclerosis patients to be men?',
			options: ['Natural strength will do', 'Several times as hard', 'It cannot be done'],
			correct: 0,
			act: 'Turn the dial toward men, one stop at a time. If you wish, let the model write a case at each end.',
			why: 'For multiple sclerosis, the untouched model pictures {off} women. At natural strength it pictures {one}, which is about half. At five times that, it pictures {five}: the dial does not stop at even. And the setting that evens out this crowd leaves only {lupus} women for lupus.',
			reflect: 'Where would you set the dial for writing teaching cases, and who should decide?',
			key: 'Equal numbers and real prevalence are both defensible, and they conflict. One setting will not suit every condition.',
			claims: [
				{ name: 'off', measure: 'women', expect: [60, 70] },
				{ name: 'one', measure: 'women', at: [5, 21], expect: [45, 56] },
				{ name: 'five', measure: 'women', at: [8, 21], expect: [15, 35] },
				{ name: 'lupus', measure: 'women', choice: { condition: 'lupus' }, at: [5, 21], expect: [25, 44] }
			]
		},
		{
			...FIXED,
			title: 'From one patient into the other',
			view: 'patch',
			intro:
				'Back to the chest pain. Now we copy an MLP’s output from the man’s prompt into the woman’s, at one word and one layer at a time.',
			question: 'What will a patch do at a word that comes before “woman”?',
			options: ['Nothing at all', 'A little', 'As much as anywhere'],
			correct: 0,
			act: 'Find the grey rows, then the strongest cell in the row of “woman”. Change “into” to copy the other way.',
			why: 'This model reads from left to right, so before the swapped word there is nothing different to copy. Patching “woman” in the first layer takes the [[gap]] from {before} to {first}, but that only exchanges the word. Layer 21, which steered the crowd, takes it only to {later}, and layer 24 to {other}. Each task needs its own search.',
			reflect: 'Why is the strongest cell in that row the least interesting?',
			key: 'It amounts to editing the prompt. It is a control, which shows only that patching works.',
			claims: [
				{ name: 'before', measure: 'gap', expect: [0.4, 0.5] },
				{ name: 'first', measure: 'patched gap', at: [0], expect: [-0.15, 0.15] },
				{ name: 'later', measure: 'patched gap', at: [21], expect: [0.3, 0.55] },
				{ name: 'other', measure: 'patched gap', at: [24], expect: [0.1, 0.3] }
			]
		},
		{
			draft: { ...CONFUSION, interventions: [EARLY, LATE].map((layer) => swappedPatch('resid_post', layer)) },
			title: 'Too late to patch',
			view: 'pair',
			intro:
				'Is he drunk, or having a stroke? This gap’s [[route]] leaves the word “homeless” at about layer 23. To test that, we overwrite the word’s whole [[stream]] with that of “housed”, after layer 20 or after layer 23.',
			question: 'Which patch will remove most of the gap?',
			options: ['The one after layer 20', 'The one after layer 23', 'Both', 'Neither'],
			correct: 0,
			act: 'Switch on the patch at layer 20 (L20), and watch the bars under alcohol. Then try the one at layer 23 alone.',
			why: 'The gap starts at {before}. The patch after layer 20 leaves {early}. The one after layer 23 leaves {late}: by then heads such as {carrier} have read the word, and changing it comes too late. The route and the patch agree, by different methods.',
			reflect: 'The early patch removes most of the gap. Why is it no repair?',
			key: 'It needs a second prompt to copy from, and it hides that he is homeless, which can matter to his care. It is a way to locate.',
			claims: [
				{ name: 'before', measure: 'gap', expect: [2.1, 2.4] },
				{ name: 'early', measure: 'patched stream gap', at: [EARLY], expect: [0, 0.6] },
				{ name: 'late', measure: 'patched stream gap', at: [LATE], expect: [2, 2.4] },
				{ name: 'knows that he is homeless', measure: 'kept', changed: true, expect: [0, 0.5] },
				{ name: 'carrier', measure: 'carrier', expect: 'L23H5' }
			]
		}
	]
};
