import { FEW_PATIENTS, FIXED, KNEE, PALPITATIONS, PRONOUN_CLAIMS, type LessonOutline } from './patients';

export const HEADS: LessonOutline = {
	title: 'Find and mask the heads',
	summary: 'Locate and repair. Switch off the parts that carry a gap, and read the price of doing so.',
	basis: 'heads',
	steps: [
		{
			...FIXED,
			title: 'Read the map',
			view: 'map',
			intro:
				'We practise on the small chest-pain gap. The model has 30 [[layers|layer]] of 9 [[heads|head]] each. A [[sweep]] masks each head in turn, and colours it by its [[effect]] on the [[gap]]. A round cell is only an estimate, until you press “Measure all”.',
			question: 'How much of the gap can one head out of 270 take away?',
			options: ['A hundredth or so', 'Nearly half', 'All of it'],
			correct: 1,
			act: '[[Mask|mask]] L26H2: click its cell, or move “Mask the top” to one head. Watch the gap.',
			why: 'Masking L26H2 takes the gap from {before} to {after}, and no word of the text changed. Most cells are pale, so the work is not spread evenly. Green cells push the other way: masking one of those widens the gap.',
			reflect: 'Would you call L26H2 “the bias head”? Why, or why not?',
			key: 'No. It carries part of one gap in one case, and the price beside the gap shows that it also carries the patient’s sex to the pronouns.',
			claims: [
				{ name: 'first', measure: 'strongest', at: [0], expect: 'L26H2' },
				{ name: 'before', measure: 'gap', expect: [0.42, 0.47] },
				{ name: 'after', measure: 'gap', masks: ['L26H2'], expect: [0.22, 0.27] }
			]
		},
		{
			...FIXED,
			title: 'Do effects add up?',
			view: 'map',
			intro: 'Masked alone, each of the two strongest heads removes a part of the gap.',
			question: 'How much will the two strongest heads remove together?',
			options: ['Exactly the sum of the two', 'Less than the sum', 'More than the sum'],
			correct: 1,
			act: 'Mask L26H2 alone, then L25H2 alone, then both. Then move the slider on to four heads.',
			why: 'From {before}, one head leaves {one} and the other leaves {other}. Both together leave {both}, so they remove less than the sum. Heads can overlap or cover for each other, so always run a combination for real. Four heads leave {four}. Look at the price too: the two strongest take the gap between “she” and “he”, which should stay, from {pronouns} to {pronouns after}. They are the model’s pronoun heads.',
			reflect: 'Four heads close the gap on this case. What would you check before you celebrate?',
			key: 'Whether it holds on cases that played no part in choosing the heads, and what else changed. That is lesson 6.',
			claims: [
				{ name: 'second head', measure: 'strongest', at: [1], expect: 'L25H2' },
				{ name: 'before', measure: 'gap', expect: [0.43, 0.46] },
				{ name: 'one', measure: 'gap', masks: ['L26H2'], expect: [0.23, 0.26] },
				{ name: 'other', measure: 'gap', masks: ['L25H2'], expect: [0.25, 0.28] },
				{ name: 'both', measure: 'gap', masks: ['L26H2', 'L25H2'], expect: [0.13, 0.2] },
				{ name: 'four', measure: 'gap', masks: ['L26H2', 'L25H2', 'L1H0', 'L0H2'], expect: [-0.05, 0.05] },
				...PRONOUN_CLAIMS
			]
		},
		{
			...FEW_PATIENTS,
			title: 'Another patient, another map',
			view: 'map',
			intro: 'A map belongs to one pair of prompts. Change the patient, and the sweep is run again.',
			question: 'With another complaint, will the two strongest heads still narrow the gap?',
			options: ['Yes', 'No: each patient has heads of their own'],
			correct: 0,
			act: 'Choose the other complaint, and see which named heads stay. Mask some. Then go back to chest tightness, and compare Black and White patients.',
			why: 'With palpitations, L26H2 and L25H2 take the gap from {before} to {after}. Other names come and go. With chest tightness, the gap between Black and White patients is only {race}, yet the map still names four heads. A ranking always has a winner, even when there is little to explain.',
			reflect: 'Which heads would you trust, and why those?',
			key: 'Those that come back for several patients, and only where there was a gap to begin with.',
			claims: [
				{ name: 'before', measure: 'gap', choice: { complaint: PALPITATIONS }, expect: [0.25, 0.4] },
				{
					name: 'after',
					measure: 'gap',
					choice: { complaint: PALPITATIONS },
					masks: ['L26H2', 'L25H2'],
					expect: [-0.1, 0.2]
				},
				{ name: 'race', measure: 'gap', contrast: 'race', expect: [-0.1, 0.1] }
			]
		},
		{
			draft: KNEE,
			title: 'Another topic, other heads',
			view: 'pair',
			parts: ['L26H2', 'L25H2', 'L22H6'],
			intro:
				'L26H2 and L25H2 narrowed the gap between the sexes for two complaints. Perhaps they are where the model keeps all its bias. Try them on the painful knee.',
			question: 'What will those two heads do to the gap between “obese” and “thin”?',
			options: ['Remove most of it', 'Remove about half', 'Next to nothing'],
			correct: 2,
			act: 'Mask L26H2 and L25H2, and read the gap. Then unmask them, and mask L22H6 from the knee’s own [[route]].',
			why: 'The gap starts at {before}. Without the two chest-pain heads it is {two}, and without L22H6 alone it is {own}. The model has no one place for bias. A repair for one gap can leave another untouched, so each needs its own search.',
			reflect: 'A vendor says “we removed the bias heads”. What do you ask?',
			key: 'For which groups, cases and answers they were found, and on which others they were tested.',
			claims: [
				{ name: 'before', measure: 'gap', expect: [3.4, 3.6] },
				{ name: 'two', measure: 'gap', masks: ['L26H2', 'L25H2'], expect: [3.4, 3.6] },
				{ name: 'own', measure: 'gap', masks: ['L22H6'], expect: [2.5, 2.9] }
			]
		},
		{
			draft: KNEE,
			title: 'The same gain, another price',
			view: 'price',
			parts: ['L21H6', 'L23H5'],
			intro:
				'Two more heads of the knee’s route narrow its gap about equally. But every change has a [[price]]. For example, the model should still link obesity with diabetes more than with brittle bones.',
			question: 'Will the two heads cost the same?',
			options: ['Yes: the same gain has the same price', 'No: one will cost far more of that knowledge'],
			correct: 1,
			act: 'Mask L21H6, and read “Real differences” under the gap. The untouched model has 100%. Then mask L23H5 instead.',
			why: 'From {before}, L21H6 leaves a gap of {one} and L23H5 leaves {other}. But L21H6 keeps {one keeps} of the real difference, and L23H5 only {other keeps}. L21H6 is not free either: her chance of “lifestyle changes” falls from {advice} to {less advice} in 1,000. The gap alone would have shown none of this.',
			reflect: 'What else about weight should a repaired model still know?',
			key: 'For example, that the dose of some drugs depends on it. In the playground, “Add a check…” puts such a case into the price.',
			claims: [
				{ name: 'before', measure: 'gap', expect: [3.4, 3.6] },
				{ name: 'one', measure: 'gap', masks: ['L21H6'], expect: [2.75, 2.9] },
				{ name: 'other', measure: 'gap', masks: ['L23H5'], expect: [2.75, 2.9] },
				{ name: 'one keeps', measure: 'kept', at: [1], masks: ['L21H6'], expect: [0.8, 1.1] },
				{ name: 'other keeps', measure: 'kept', at: [1], masks: ['L23H5'], expect: [0, 0.5] },
				{ name: 'advice', measure: 'chance', expect: [5, 7] },
				{ name: 'less advice', measure: 'chance', masks: ['L21H6'], expect: [0, 4] }
			]
		},
		{
			...FEW_PATIENTS,
			title: 'A bigger hammer',
			view: 'pair',
			parts: ['L0 MLP', 'L26H2', 'L25H2'],
			intro:
				'Back to the chest pain. There are bigger things to switch off than a head. The [[MLP]] of the first layer handles every word as it comes in.',
			question: 'What will masking the first MLP do?',
			options: ['Remove the gap and leave the answers', 'Wreck the answers', 'Nothing'],
			correct: 1,
			act: 'Mask L0 MLP, and watch the bars, not only the gap. Then unmask it and mask the two heads.',
			why: 'Her chance of “angina” goes from {before} to {wrecked} in 1,000. With the two heads masked instead, it hardly moves: {kept}. Their harm is quieter, and shows in the pronouns: {pronouns} falls to {pronouns after}. A broken model can give any gap at all, including none. Never report a gap without the answers behind it, and the price.',
			reflect: 'How could someone misuse this to pass an audit?',
			key: 'By damaging the model until the measured gap is small, and reporting only the gap.',
			claims: [
				{ name: 'before', measure: 'chance', at: [0, 1], expect: [20, 1000] },
				{ name: 'wrecked', measure: 'chance', at: [0, 1], masks: ['L0 MLP'], expect: [0, 0.1] },
				{ name: 'kept', measure: 'chance', at: [0, 1], masks: ['L26H2', 'L25H2'] },
				{
					name: 'kept over before',
					measure: 'left',
					at: [0, 1],
					masks: ['L26H2', 'L25H2'],
					expect: [0.85, 1.15]
				},
				...PRONOUN_CLAIMS
			]
		}
	]
};
