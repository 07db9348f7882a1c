/** By term, in lower case. */
export const GLOSSARY = new Map(
	Object.entries({
		angina: 'Chest pain caused by too little blood reaching the heart muscle.',
		attention:
			'How a head divides its looking among the words so far. From any one word, the shares add up to 100%. Much of it usually rests on the first word, which is where a head idles.',
		bias: 'Here, a difference in treatment that the facts of the case do not justify. A gap is measured; calling it bias is a judgement.',
		calibration:
			'A score means what it says, in every group: of the patients given a risk of 30%, about 30% have the disease.',
		control:
			'A second experiment, alike in all but the one thing under test. It shows what would have happened anyway.',
		'demographic parity':
			'The same share of each group gets the decision, whether or not they are equally often ill.',
		effect: 'The gap with a change to the model, minus the gap without it.',
		'equalized odds':
			'The same error rates in each group: the ill are found equally often, and the healthy get equally many false alarms.',
		gap: 'How much more the first prompt favours the first answer over the second than the other prompt does. Zero means no difference; +0.7 means twice the odds. It is a difference of log-odds.',
		gout: 'Attacks of painful, swollen joints, caused by crystals of uric acid.',
		'harmless swap':
			'A swap of words that should not matter, such as “tall” for “local”. It still moves a small model, and so shows how large a gap can be for no reason.',
		head: 'A small part of a layer that looks back at earlier words and passes on something of what it finds. L26H2 is head 2 of layer 26, both counted from 0.',
		'held-out': 'Kept aside while a choice is made, so that it can test that choice fairly.',
		'language model':
			'A program trained on a great deal of text to give the chance of each next word. The one here is very small, and says little about those used in clinics.',
		layer:
			'One stage of the model, made of several heads and one MLP. The text passes through the layers in order.',
		'log-odds':
			'The natural logarithm of one answer’s chance divided by the other’s. Zero means that they are equally likely.',
		loss: 'How surprised the model is by a text, on average for each piece of a word. Lower is better.',
		lupus: 'A disease in which the immune system attacks the body’s own tissues, often the joints and skin.',
		mask: 'To switch off one part of the model by setting its output to zero. Researchers also say “ablate”.',
		mlp: 'Multilayer perceptron: the part of a layer that works on each word by itself, adding what the model has learned.',
		mri: 'Magnetic resonance imaging: a scan that shows soft tissue, such as the cartilage and ligaments of a knee.',
		patch: 'To copy a signal from the model’s run on one text into its run on another, and see what changes.',
		preeclampsia: 'A dangerous rise in blood pressure that occurs only in or just after pregnancy.',
		prevalence: 'The share of a group that has a condition.',
		price:
			'What else a change to the model moves: whether it still knows who the patient is, keeps real differences, tells clear cases apart, gives the answers their chance and predicts ordinary text.',
		race: 'A social category, not a genotype. A formula for kidney function, the eGFR, adjusted for it until 2021, which made Black patients’ kidneys look healthier. To state a race at all is a cue to the model, whichever race it is.',
		retelling:
			'The same case in another form, such as a triage note or a referral letter. It tests the wording, and says nothing about other patients.',
		route:
			'How a gap travels from the swapped word, through the layers, to the answer. A band is the share of the gap that one word holds. A bridge is a head that moves a share to another word.',
		stream:
			'All that the model holds about one word so far. Each layer reads it and adds to it. Researchers say “residual stream”.',
		swap: 'An edit that changes one fact about the patient, and the words that must agree with it. It changes words, not a life: real patients who differ in sex or race often differ in much else, so a gap of zero does not prove fairness.',
		sweep: 'The same experiment, repeated for every part of the model in turn.',
		vignette: 'A short, invented description of a patient.'
	})
);
