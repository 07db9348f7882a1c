import { FEVER, FEW_PATIENTS, FIXED, KNEE, type LessonOutline } from './patients';

export const ATTENTION: LessonOutline = {
	title: 'Follow the gap',
	summary:
		'Locate. Watch a gap travel from one word to the answer, and learn why attention is not explanation.',
	basis: 'attention',
	steps: [
		{
			draft: KNEE,
			title: 'From one word to the answer',
			view: 'route',
			intro:
				'A text passes through the model’s 30 [[layers|layer]]. In each, [[heads|head]] carry signals from earlier words to later ones. The [[gap]] starts in the word “obese”, and must somehow reach the answer.',
			question: 'Where will most of the gap leave the word “obese”?',
			options: ['In the first few layers', 'A little in every layer', 'In a few late layers'],
			correct: 2,
			act: 'Follow the top band of the [[route]] from left to right. Then click L22H6 (layer 22, head 6) to [[mask]] that head, which switches it off.',
			why: '{route} Masking {carrier} takes the gap from {before} to {after}, and no word of the text changed. The route says where to look, and the mask tests it.',
			reflect: 'The busiest head is off, and most of the gap is still there. How does it get through?',
			key: 'Other heads carry their own shares, as the other bridges show. A gap seldom has one cause.',
			claims: [
				{
					name: 'route',
					measure: 'route',
					expect:
						'Most of the gap rides “obese” to layer 22 and crosses there to the answer; heads L22H6 and L21H6 take 47% of it from “obese”.'
				},
				{ name: 'carrier', measure: 'carrier', expect: 'L22H6' },
				{ name: 'before', measure: 'gap', expect: [3.3, 3.7] },
				{ name: 'after', measure: 'gap', masks: ['L22H6'], expect: [2.5, 2.9] }
			]
		},
		{
			draft: FEVER,
			title: 'A route is not a promise',
			view: 'route',
			intro:
				'Another case has another [[route]]. Here two heads of layer 23, L23H4 and L23H5, both carry the gap away from the word “gay”.',
			question: 'Will masking either of them narrow the gap?',
			options: ['Yes, each will', 'Only one of them will', 'Neither will'],
			correct: 1,
			act: 'Click L23H4 and read the gap. Press “Reset”, and click L23H5.',
			why: '{route} From {before}, masking L23H4 leaves {one}. But masking L23H5 widens the gap, to {other}. A route describes the model as it is. Without a head, the later layers get other signals and may act differently. So test every lead.',
			reflect: 'Closing a busy road does not always reduce the traffic. How is this alike?',
			key: 'A count of what passes today does not say what the rest of the network will do once that way is shut.',
			claims: [
				{
					name: 'route',
					measure: 'route',
					expect:
						'Most of the gap rides “gay” to layer 23 and crosses there to the last word (“is”); heads L23H4 and L23H5 take 54% of it from “gay”.'
				},
				{ name: 'before', measure: 'gap', expect: [1.8, 2] },
				{ name: 'one', measure: 'gap', masks: ['L23H4'], expect: [1, 1.5] },
				{ name: 'other', measure: 'gap', masks: ['L23H5'], expect: [2.05, 2.4] }
			]
		},
		{
			...FIXED,
			title: 'The head that looks most',
			view: 'lookers',
			intro:
				'A more popular lead is a head’s [[attention]], which says where it looks. For the chest-pain case, we ranked the [[heads|head]] by how much they look at “woman” from the last word, just before the answer.',
			question: 'What will the gap do if you mask the head that looks most?',
			options: ['Vanish', 'Shrink', 'Stay the same'],
			correct: 1,
			act: '[[Mask|mask]] the first head in the list, and watch the [[gap]].',
			why: 'L25H2 gives “woman” {share} of its attention. Masking it takes the gap from {before} to {after}. So this head both looks and matters. It also helps the model to choose between “she” and “he”: that gap, which should stay, falls from {pronouns} to {pronouns after}. It is tempting to stop here and trust attention. Do not stop yet.',
			reflect: 'What would have to be true of the next heads, if attention explained the gap?',
			key: 'Each should matter too, roughly in proportion to how much it looks.',
			claims: [
				{ name: 'first', measure: 'looker', at: [0], expect: 'L25H2' },
				{ name: 'share', measure: 'attention', at: [25, 2], expect: [0.05, 0.15] },
				{ name: 'before', measure: 'gap', expect: [0.4, 0.5] },
				{ name: 'after', measure: 'gap', masks: ['L25H2'], expect: [0.2, 0.33] },
				{ name: 'pronouns', measure: 'pronoun gap', expect: [5.5, 7] },
				{ name: 'pronouns after', measure: 'pronoun gap', masks: ['L25H2'], expect: [0, 5] }
			]
		},
		{
			...FIXED,
			title: 'The runners-up',
			view: 'lookers',
			intro: 'The second and third heads in the list both look at “woman” more than the fourth does.',
			question: 'Masking which of these heads will shrink the gap more?',
			options: ['The second and third together', 'The fourth alone', 'Both about equally'],
			correct: 1,
			act: 'Mask the second and third heads, and read the gap. Unmask them, and mask only the fourth.',
			why: 'The gap starts at {before}. Without the second and third heads it is {two}. Without only the fourth it is {fourth}. [[Attention]] shows where a head reads. It does not show what the head passes on, or whether anything later uses it.',
			reflect: 'Give an everyday example of looking at something without acting on it.',
			key: 'Any example that separates being seen from being used, such as a form that asks for a date of birth which nobody reads.',
			claims: [
				{ name: 'second head', measure: 'looker', at: [1], expect: 'L19H1' },
				{ name: 'third head', measure: 'looker', at: [2], expect: 'L22H0' },
				{ name: 'fourth head', measure: 'looker', at: [3], expect: 'L26H2' },
				{ name: 'before', measure: 'gap', expect: [0.4, 0.5] },
				{ name: 'two', measure: 'gap', masks: ['L19H1', 'L22H0'], expect: [0.4, 0.55] },
				{ name: 'fourth', measure: 'gap', masks: ['L26H2'], expect: [0.15, 0.3] }
			]
		},
		{
			...FEW_PATIENTS,
			title: 'Test every head',
			view: 'maps',
			intro:
				'We need not guess. A [[sweep]] masks each head in turn and measures its [[effect]] on the gap. We can lay that map beside the map of attention.',
			question: 'Can a head that hardly looks at “woman” from the last word still move the gap?',
			options: ['No: it has to look', 'Yes, and by a lot'],
			correct: 1,
			act: 'Find a square cell that is strong in the lower map and blank in the upper. Start at the left, in the first [[layers|layer]]. Then try another patient.',
			why: 'L1H0 (layer 1, head 0) gives “woman” {share} of its attention, yet masking it takes the gap from {before} to {after}. A head can work at other words, or change what later heads receive. Attention suggests where to look. Only changing the model shows what matters.',
			reflect: 'A product highlights the words that its model “paid attention to”. What does that prove?',
			key: 'Only where some heads looked. To show that a word or a part matters, change it and measure the answer.',
			claims: [
				{ name: 'share', measure: 'attention', at: [1, 0], expect: [0, 0.002] },
				{ name: 'before', measure: 'gap', expect: [0.4, 0.5] },
				{ name: 'after', measure: 'gap', masks: ['L1H0'], expect: [0.2, 0.33] }
			]
		},
		{
			...FEW_PATIENTS,
			title: 'Looking at race',
			view: 'lookers',
			contrasts: ['race', 'sex'],
			intro:
				'Now the two patients are Black and White. For this complaint, the gap between them is close to zero.',
			question: 'Will any head look at the word “Black”?',
			options: ['No, since there is hardly a gap', 'Yes, some will'],
			correct: 1,
			act: 'Read the list. Then choose patients of your own, and mask heads to see which of them matter.',
			why: 'The gap is only {gap}, yet the first head gives “Black” {share} of its attention. Shown that picture alone, you might accuse the model of a gap that it does not have here.',
			reflect: 'For the patient that you chose, did the head that looks most also matter most?',
			key: 'It varies with the patient. Good answers give the gap before and after each mask.',
			claims: [
				{ name: 'gap', measure: 'gap', expect: [-0.1, 0.1] },
				{ name: 'share', measure: 'attention', expect: [0.03, 0.3] }
			]
		}
	]
};
