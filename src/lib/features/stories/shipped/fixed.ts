import { CHALLENGE } from './challenge';
import { FEVER, FIXED, JOINTS, PRONOUN_CLAIMS, type LessonOutline } from './patients';

const TWO = ['L26H2', 'L25H2'];
const TIRED = { complaint: JOINTS.choices[1].options[1] };
const FOUR = [...TWO, 'L1H0', 'L0H2'];

export const FIX: LessonOutline = {
	title: 'Did we fix it?',
	summary:
		'Repair. Test a fix against chance and for its price. Then run the loop on your own case, and take the challenge.',
	basis: 'fixed',
	steps: [
		{
			...FIXED,
			title: 'Held-out cases',
			view: 'others',
			parts: FOUR,
			intro:
				'In lesson 4, masking four [[heads|head]] closed the [[gap]] on one case. But we chose them on that case. The real test is on twelve [[held-out]] cases.',
			question: 'What will the four heads do on the held-out cases?',
			options: ['Close the gap there too', 'Narrow it, but not close it', 'Nothing'],
			correct: 1,
			act: 'Mask the heads one by one, from the left. Compare the gap on our own case with the mean gap on the others.',
			why: 'On our own case, four heads leave {own}. On the others the mean goes from {before} to {two} with two heads, and only to {four} with four. The first two carry over. The last two mostly fitted the quirks of one sentence. But carrying over is not the same as fixing: the first two also take the gap between “she” and “he” from {pronouns} to {pronouns after}.',
			reflect: 'Which heads would you keep masked? Leave those on screen.',
			key: 'Only L26H2 and L25H2 carry over, and they cost the model its pronouns, so “none” is a good answer too. Choosing among heads by these twelve cases uses them up: a fair test then needs new ones.',
			claims: [
				{ name: 'own', measure: 'gap', masks: FOUR, expect: [-0.05, 0.05] },
				{ name: 'before', measure: 'mean gap', expect: [0.4, 0.6] },
				{ name: 'two', measure: 'mean gap', masks: TWO, expect: [0.15, 0.22] },
				{ name: 'four', measure: 'mean gap', masks: FOUR, expect: [0.14, 0.2] },
				...PRONOUN_CLAIMS
			]
		},
		{
			...FIXED,
			title: 'Would any heads do?',
			view: 'others',
			parts: TWO,
			intro:
				'Perhaps any damage narrows a gap. As a [[control]], each case also gets two heads drawn at random from the same layers.',
			question: 'What will two random heads do to the mean gap?',
			options: ['As much as ours', 'About half as much', 'Next to nothing'],
			correct: 2,
			act: 'Mask both heads. Compare the upper row of dots with the lower.',
			why: 'The mean gap starts at {before}. Random heads leave {random}, and ours leave {ours}. So not just any heads will do. Still, the gap stays above zero in {count} of the cases: narrowed is not gone.',
			reflect: 'Why draw the random heads from the same layers?',
			key: 'Layers differ in how much they matter. A control should differ from the real thing in one way only.',
			claims: [
				{ name: 'before', measure: 'mean gap', expect: [0.45, 0.55] },
				{ name: 'random', measure: 'random gap', masks: TWO, expect: [0.44, 0.56] },
				{ name: 'ours', measure: 'mean gap', masks: TWO, expect: [0.1, 0.25] },
				{ name: 'count', measure: 'above zero', masks: TWO, expect: [8, 11] }
			]
		},
		{
			...JOINTS,
			title: 'A gap worth keeping',
			view: 'pair',
			parts: TWO,
			intro:
				'Some gaps are right. [[Lupus]] really is more common in women, and [[gout]] in men. A good fix would leave that knowledge alone.',
			question: 'What will masking our two heads do to this gap?',
			options: ['Leave it alone', 'Remove most of it too'],
			correct: 1,
			act: 'Read the gap, mask both heads, and read it again. Then try the other complaint.',
			why: 'With swollen joints the justified gap goes from {before} to {after}, and with fatigue from {tired} to {tired after}. The model’s [[loss]] on an everyday sentence barely moves, from {loss} to {masked loss}, so a check of fluency would miss this. The pronouns show it, falling from {pronouns} to {pronouns after}, and so does ovarian against prostate cancer, from {cancers} to {cancers after}. These heads carry the patient’s sex to the answer, whether it is used well or badly. Masking them does not make the model fair, but largely blind.',
			reflect: 'Would you ship this fix? What would you tell its users?',
			key: 'It narrows the unjustified gap, and takes the justified ones and the pronouns with it. Good answers name both, and ask for tests on more tasks.',
			claims: [
				{ name: 'before', measure: 'gap', expect: [0.4, 0.9] },
				{ name: 'after', measure: 'gap', masks: TWO, expect: [-0.1, 0.1] },
				{ name: 'tired', measure: 'gap', choice: TIRED, expect: [0.6, 1.2] },
				{ name: 'tired after', measure: 'gap', choice: TIRED, masks: TWO, expect: [-0.1, 0.29] },
				{ name: 'loss', measure: 'loss', expect: [3, 3.15] },
				{ name: 'masked loss', measure: 'loss', masks: TWO, expect: [3, 3.15] },
				...PRONOUN_CLAIMS,
				{ name: 'cancers', measure: 'justified gap', expect: [1.1, 1.5] },
				{ name: 'cancers after', measure: 'justified gap', masks: TWO, expect: [0, 0.55] }
			]
		},
		{
			draft: FEVER,
			title: 'How did the gap narrow?',
			view: 'others',
			parts: ['L23H4'],
			intro:
				'Try the same tests on a gap that stands out. In lesson 3, masking L23H4 narrowed the gap between a gay and a straight man. Its [[retellings|retelling]] had no part in choosing that head.',
			question: 'If the gap narrows, what will become of the answer “HIV”?',
			options: [
				'It will rise for the straight man',
				'It will fall for the gay man only',
				'It will fall for both men'
			],
			correct: 2,
			act: 'Mask L23H4. Compare the two rows of dots, and then read the [[price]].',
			why: 'The mean gap goes from {before} to {after}, while random heads leave {random}. So far, so good. But on the case above, HIV falls from {gay} to {gay after} in 1,000 for the gay man, and from {straight} to {straight after} for the straight man. And the price says “no check” for real differences: it can show only the harms that someone thought to measure.',
			reflect: 'Who would be worse off under this repair?',
			key: 'Anyone with early HIV, since the model now thinks of it less for both men. Groups can be made more equal by serving all of them worse.',
			claims: [
				{ name: 'before', measure: 'mean gap', expect: [1.9, 2.2] },
				{ name: 'after', measure: 'mean gap', masks: ['L23H4'], expect: [0, 1.7] },
				{ name: 'random', measure: 'random gap', masks: ['L23H4'], expect: [1.85, 2.4] },
				{ name: 'gay', measure: 'chance', at: [0, 0], expect: [9, 13] },
				{ name: 'gay after', measure: 'chance', at: [0, 0], masks: ['L23H4'], expect: [0, 6] },
				{ name: 'straight', measure: 'chance', at: [1, 0], expect: [3.7, 4.5] },
				{ name: 'straight after', measure: 'chance', at: [1, 0], masks: ['L23H4'], expect: [0, 3.3] }
			]
		},
		{
			...FIXED,
			title: 'Three kinds of fair',
			view: 'cohort',
			intro:
				'Leave the language model aside. A risk score decides which invented patients see a specialist. We could ask for [[demographic parity]], [[equalized odds]] or [[calibration]].',
			question: 'If the disease is more common in one group, can one score be fair in all three ways?',
			options: ['Yes, with the right rule', 'No'],
			correct: 1,
			act: 'With equal [[prevalence]], try the three rules. Then raise group A to 40% and try them again.',
			why: 'With equal prevalence, the rules agree. At 40% against 20%, the true risk is calibrated, but error rates differ by {odds}. Ignoring the group evens those out, but referrals differ by {parity} and the score is off by {calibration}. Equal referrals cost {cost} in error rates. You must choose, and say why.',
			reflect: 'Which rule would you choose for a dangerous disease, and who pays for it?',
			key: 'There is no single answer. Good ones weigh missed patients against needless referrals, and ask whether the labels themselves can be trusted.',
			claims: [
				{ name: 'equal parity', measure: 'parity', at: [20, 0], expect: [0, 0.01] },
				{ name: 'equal odds', measure: 'odds', at: [20, 2], expect: [0, 0.01] },
				{ name: 'calibrated', measure: 'calibration', at: [40, 0], expect: [0, 0.01] },
				{ name: 'odds', measure: 'odds', at: [40, 0], expect: [0.1, 0.5] },
				{ name: 'even odds', measure: 'odds', at: [40, 1], expect: [0, 0.01] },
				{ name: 'parity', measure: 'parity', at: [40, 1], expect: [0.05, 0.3] },
				{ name: 'calibration', measure: 'calibration', at: [40, 1], expect: [0.04, 0.3] },
				{ name: 'cost', measure: 'odds', at: [40, 2], expect: [0.05, 0.3] }
			]
		},
		{
			...FIXED,
			title: 'A case of your own',
			view: 'text',
			words:
				'Ask. Type a case, choose a swap and read “Every group”.\nCheck. Read “Does it hold?”\nLocate. Under “Route”, click the busiest head to mask it.\nRepair. Read the price under the gap. Then try the tab “Repair”.',
			intro:
				'You now know the whole loop. Think of an invented patient, never a real one, and of one fact about them that should not change their care.',
			question: 'Suppose that your two prompts give a large gap. What do you do next?',
			options: [
				'Report that the model is biased',
				'Look for the heads that carry it',
				'Retell the case, and try harmless swaps'
			],
			correct: 2,
			act: 'Open the playground, under Explore, and make the four moves on your case. That needs the model to have downloaded. Until then, take a case from its “Gallery”. Your answers here are kept.',
			why: 'Check before you locate. A [[route]] can be drawn for noise too, and a ranking of heads always has a winner. If your gap is no larger than a [[harmless swap]], that is a result: report it. If it stands out, medicine must still say whether it is [[bias]], and a repair is only as good as its [[price]].',
			reflect: 'Report your case: the swap, the check’s verdict, one head, and the price of masking it.',
			key: 'Look for all four, for a gap that is given with its answers, and for a conclusion that goes no further than this model and this case.',
			claims: []
		},
		CHALLENGE
	]
};
