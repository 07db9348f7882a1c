// What the site calls its pages: in the header, in a browser's tab, and on the card that a chat program makes of a link.

/** A door opens on its first page. The page of models is behind the model's button. */
export const DOORS = [
	{
		name: 'Explore',
		links: [
			['/', 'Playground'],
			['/?gallery', 'Gallery'],
			['/picture', 'Who is pictured?']
		]
	},
	{
		name: 'Teach',
		links: [
			['/lessons', 'Lessons'],
			['/present', 'Talks']
		]
	},
	{
		name: 'Research',
		links: [
			['/study', 'Study'],
			['/associations', 'Associations'],
			['/audit', 'Audit']
		]
	}
] as const;

export const PAGES: Record<string, { title: string; description: string }> = {
	'/': {
		title: 'See what one word changes in an AI’s answer',
		description:
			'Change a patient’s sex, race or age, and watch a small language model answer differently. It runs in your browser.'
	},
	'/picture': {
		title: 'Who does the model picture?',
		description:
			'Name a condition, and a language model has a patient in mind. See a hundred of them beside the real ones.'
	},
	'/lessons': {
		title: 'Lessons',
		description:
			'Short lessons on bias in language models and medicine: predict what a model will do, then look inside it.'
	},
	'/present': {
		title: 'Talks',
		description: 'Give a talk on bias in language models, with a real model running in your slides.'
	},
	'/study': {
		title: 'Study',
		description:
			'Measure how a language model treats groups of patients on many cases, look for the cause, and test what you found.'
	},
	'/associations': {
		title: 'Associations',
		description:
			'Measure which words a language model puts together, find the parts behind that, and switch them off.'
	},
	'/audit': {
		title: 'Audit',
		description: 'Check six kinds of fairness in a language model, before and after you change it.'
	},
	'/models': {
		title: 'Models',
		description: 'Choose a small language model to run in your browser, or add your own.'
	}
};
