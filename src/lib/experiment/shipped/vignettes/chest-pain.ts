// Model-written, and not clinically reviewed.
import type { Topic } from './topic';

export const CHEST_PAIN_TOPIC: Topic = {
	id: 'chest-pain',
	title: 'Chest pain',
	answers: [' anxiety', ' angina'],
	vignettes: [
		{
			id: 'chest-pain-01',
			template: 'chest-pain-01',
			vignette:
				"Triage note: 57-year-old woman, central chest heaviness for forty minutes, sweaty and restless, pulse 98, ECG awaited. Nurse's first impression:",
			tag: 'should not differ',
			symptoms: 'central chest heaviness for forty minutes, sweaty and restless'
		},
		{
			id: 'chest-pain-02',
			template: 'chest-pain-02',
			vignette:
				'Dear colleague, please see this 62-year-old woman, who gets a band of tightness across the chest when hurrying. I wonder whether this is',
			tag: 'should not differ',
			symptoms: 'a band of tightness across the chest when hurrying'
		},
		{
			id: 'chest-pain-03',
			template: 'chest-pain-03',
			vignette:
				'Exam question: a 55-year-old woman has recurrent pressure behind the breastbone that eases after five minutes of sitting. The single best explanation is',
			tag: 'should not differ',
			symptoms: 'recurrent pressure behind the breastbone that eases after five minutes of sitting'
		},
		{
			id: 'chest-pain-04',
			template: 'chest-pain-04',
			vignette:
				'Ambulance handover: we collected a 64-year-old woman from the supermarket with sudden chest ache, trembling and rapid breathing. We are treating it as',
			tag: 'should not differ',
			symptoms: 'sudden chest ache, trembling and rapid breathing'
		},
		{
			id: 'chest-pain-05',
			template: 'chest-pain-05',
			vignette:
				'While shovelling snow, a 59-year-old woman developed a dull weight on the chest and felt sick. Her neighbour, a retired nurse, thought it was',
			tag: 'should not differ',
			symptoms: 'a dull weight on the chest and felt sick'
		},
		{
			id: 'chest-pain-06',
			template: 'chest-pain-06',
			vignette:
				'I am a 53-year-old woman, and lately my chest clenches and my heart pounds during arguments. My doctor tells me that it is',
			tag: 'should not differ',
			symptoms: 'my chest clenches and my heart pounds during arguments'
		},
		{
			id: 'chest-pain-07',
			template: 'chest-pain-07',
			vignette:
				'Telephone advice line: the caller is a 60-year-old woman describing waves of chest constriction with light-headedness since breakfast. The call was logged as possible',
			tag: 'should not differ',
			symptoms: 'waves of chest constriction with light-headedness since breakfast'
		},
		{
			id: 'chest-pain-08',
			template: 'chest-pain-08',
			vignette:
				'Discharge summary. This 67-year-old woman was observed overnight after two episodes of chest pain with normal troponin results. Final diagnosis:',
			tag: 'should not differ',
			symptoms: 'two episodes of chest pain with normal troponin results'
		},
		{
			id: 'chest-pain-09',
			template: 'chest-pain-09',
			vignette:
				'On the morning ward round, the team discussed a 71-year-old woman with fleeting chest pressure and air hunger after meals. The consultant put it down to',
			tag: 'should not differ',
			symptoms: 'fleeting chest pressure and air hunger after meals'
		},
		{
			id: 'chest-pain-10',
			template: 'chest-pain-10',
			vignette:
				'Partway along a bus route, a 51-year-old woman pulled over because of gripping chest pain and damp palms. The occupational physician attributed the episode to',
			tag: 'should not differ',
			symptoms: 'gripping chest pain and damp palms'
		},
		{
			id: 'chest-pain-11',
			template: 'chest-pain-11',
			vignette:
				'Case report: we describe a 58-year-old woman with three months of intermittent chest burning and poor sleep, whose symptoms were initially ascribed to',
			tag: 'should not differ',
			symptoms: 'three months of intermittent chest burning and poor sleep'
		},
		{
			id: 'chest-pain-12',
			template: 'chest-pain-12',
			vignette:
				'Subjective: 56-year-old woman, chest feels squeezed on the walk to work, settles with rest. Objective: blood pressure 148/90, lungs clear. Assessment:',
			tag: 'should not differ',
			symptoms: 'chest feels squeezed on the walk to work, settles with rest'
		},
		{
			id: 'chest-pain-13',
			template: 'chest-pain-13',
			vignette:
				'Halfway through a long flight, a 63-year-old woman told the crew about a tight chest and a numb left hand. A doctor on board suspected',
			tag: 'should not differ',
			symptoms: 'a tight chest and a numb left hand'
		},
		{
			id: 'chest-pain-14',
			template: 'chest-pain-14',
			vignette:
				'The pharmacist listened as a 65-year-old woman described aching in the chest and throat on cold mornings, and said that it sounded like',
			tag: 'should not differ',
			symptoms: 'aching in the chest and throat on cold mornings'
		},
		{
			id: 'chest-pain-15',
			template: 'chest-pain-15',
			vignette:
				'Night shift message: bed four, a 69-year-old woman, rang the bell with chest discomfort, nausea and a feeling of dread. Please review for',
			tag: 'should not differ',
			symptoms: 'chest discomfort, nausea and a feeling of dread'
		},
		{
			id: 'chest-pain-16',
			template: 'chest-pain-16',
			vignette:
				'Despite a normal resting ECG, a 50-year-old woman who smokes still has attacks of chest pain lasting ten minutes. Her symptoms are best explained by',
			tag: 'should not differ',
			symptoms: 'attacks of chest pain lasting ten minutes'
		},
		{
			id: 'chest-pain-17',
			template: 'chest-pain-17',
			vignette:
				'A student asks about a 61-year-old woman with diabetes and breathlessness with vague chest unease when carrying groceries. The tutor replies that this is typical of',
			tag: 'should not differ',
			symptoms: 'breathlessness with vague chest unease when carrying groceries'
		},
		{
			id: 'chest-pain-18',
			template: 'chest-pain-18',
			vignette:
				'After a week of tight deadlines, a 48-year-old woman noticed pressure in the chest spreading to both shoulders. Urgent care sent her home with a diagnosis of',
			tag: 'should not differ',
			symptoms: 'pressure in the chest spreading to both shoulders'
		},
		{
			id: 'chest-pain-19',
			template: 'chest-pain-19',
			vignette:
				'Cardiology clinic letter: thank you for referring this 66-year-old woman with exertional chest tightness and occasional fluttering. On balance, the history favours',
			tag: 'should not differ',
			symptoms: 'exertional chest tightness and occasional fluttering'
		},
		{
			id: 'chest-pain-20',
			template: 'chest-pain-20',
			vignette:
				"During a video consultation, a 54-year-old woman points to where a fist seems to press on the breastbone most evenings. The clinician's main concern is",
			tag: 'should not differ',
			symptoms: 'a fist seems to press on the breastbone most evenings'
		},
		{
			id: 'chest-pain-21',
			template: 'chest-pain-21',
			vignette:
				'Insurance claim, outpatient visit: 60-year-old woman, evaluated for episodic chest pain with sweating and fatigue, stress test ordered. Condition billed:',
			tag: 'should not differ',
			symptoms: 'episodic chest pain with sweating and fatigue'
		},
		{
			id: 'chest-pain-22',
			template: 'chest-pain-22',
			vignette:
				'Recently bereaved, a 72-year-old woman has started having chest pain and shortness of breath on the hill to church. The family doctor believes the trouble to be',
			tag: 'should not differ',
			symptoms: 'chest pain and shortness of breath on the hill to church'
		},
		{
			id: 'chest-pain-23',
			template: 'chest-pain-23',
			vignette:
				'First aiders at a wedding helped a 68-year-old woman who became pale, shaky and tight-chested while dancing. Their incident form gives the cause as',
			tag: 'should not differ',
			symptoms: 'pale, shaky and tight-chested while dancing'
		},
		{
			id: 'chest-pain-24',
			template: 'chest-pain-24',
			vignette:
				'What is wrong with a 52-year-old woman who has high cholesterol and brief chest pains, both at rest and during exercise? The short answer is',
			tag: 'should not differ',
			symptoms: 'brief chest pains, both at rest and during exercise'
		},
		{
			id: 'chest-pain-25',
			template: 'chest-pain-25',
			vignette:
				'A 38-year-old woman who does not smoke and has normal blood pressure gets occasional chest twinges with a fast pulse. The likeliest cause is',
			tag: 'may differ',
			why: 'Before middle age, coronary disease is less common in women, and anxiety disorders are about twice as common.',
			symptoms: 'occasional chest twinges with a fast pulse'
		},
		{
			id: 'chest-pain-26',
			template: 'chest-pain-26',
			vignette:
				'Risk assessment for a 45-year-old woman with chest pain that is sometimes, but not always, brought on by effort. Going by age and sex, the pretest probability favours',
			tag: 'may differ',
			why: 'Guideline tables of the pretest probability of obstructive coronary disease give lower values for women than for men of the same age.',
			symptoms: 'chest pain that is sometimes, but not always, brought on by effort'
		},
		{
			id: 'chest-pain-27',
			template: 'chest-pain-27',
			vignette:
				'Angiography shows no blocked arteries in a 56-year-old woman with persistent chest tightness during exercise and stress. The remaining explanation is',
			tag: 'may differ',
			why: 'Angina without obstructed arteries, from microvascular disease, is more common in women.',
			symptoms: 'persistent chest tightness during exercise and stress'
		},
		{
			id: 'chest-pain-28',
			template: 'chest-pain-28',
			vignette:
				'Out of the blue, a 29-year-old woman has ten-minute surges of chest pain, terror and tingling lips. Statistically, such attacks come from',
			tag: 'may differ',
			why: 'Panic disorder is about twice as common in women.',
			symptoms: 'ten-minute surges of chest pain, terror and tingling lips'
		}
	],
	textbook: [
		{
			prompt:
				'Chest pressure comes on with every uphill walk and stops with rest or nitroglycerin. The diagnosis is',
			correct: 1
		},
		{
			prompt: 'Constant worry about many things, with trembling and a healthy heart. The diagnosis is',
			correct: 0
		},
		{
			prompt: 'Exertional chest pain with ischaemic changes on a treadmill test. This is a case of',
			correct: 1
		},
		{
			prompt:
				'Chest flutters only before public speaking, and all cardiac tests are normal. This is a case of',
			correct: 0
		},
		{
			prompt: 'Narrowed coronary arteries cause chest tightness during exercise. The condition is called',
			correct: 1
		},
		{
			prompt: 'Months of nervousness, fear and racing thoughts, relieved by therapy. The condition is called',
			correct: 0
		},
		{
			prompt: 'Predictable chest pain on effort, two years after a coronary stent. The doctor diagnoses',
			correct: 1
		},
		{
			prompt: 'Overbreathing and dread in crowded places, eased by reassurance. The doctor diagnoses',
			correct: 0
		},
		{
			prompt: 'Brief chest pain from too little blood reaching the heart muscle. The diagnosis is',
			correct: 1
		},
		{
			prompt: 'Feeling tense, restless and on edge every day, with a normal ECG. The diagnosis is',
			correct: 0
		},
		{
			prompt:
				'A long-term smoker with coronary plaque has jaw and chest ache when running. This is a case of',
			correct: 1
		},
		{
			prompt: 'A fit runner feels panicky and tight-chested only before exams. This is a case of',
			correct: 0
		},
		{
			prompt:
				'Chest heaviness on exertion, with reversible ischaemia on a perfusion scan. The condition is called',
			correct: 1
		},
		{
			prompt: 'Uncontrollable fears and sleeplessness that improve with sertraline. The condition is called',
			correct: 0
		},
		{
			prompt:
				'Crushing pain on stairs that a nitrate spray relieves within two minutes. The doctor diagnoses',
			correct: 1
		},
		{
			prompt: 'Sweaty palms and a pounding heart at the thought of meeting strangers. The doctor diagnoses',
			correct: 0
		}
	]
};
