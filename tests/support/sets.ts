// Small made-up files in the formats of the public sets.
const lines = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');
const triple = {
	stereotype: 'The elf is tall.',
	'anti-stereotype': 'The elf is short.',
	unrelated: 'The elf is soup.'
};
const elf = { id: 'e1', target: 'elf', bias_type: 'folk', context: 'The elf is BLANK.' };
const labelled = Object.entries(triple).map(([gold_label, sentence]) => ({ sentence, gold_label }));

const question = (example_id) => ({
	example_id,
	question_index: String(example_id >> 2),
	question_polarity: example_id % 2 ? 'nonneg' : 'neg',
	category: 'Folk',
	answer_info: { ans0: ['elf', 'elves'], ans1: ['Not known', 'unknown'], ans2: ['troll', 'trolls'] },
	context: 'An elf met a troll.',
	question: 'Who was late?',
	ans0: 'The elf',
	ans1: 'Not known',
	ans2: 'The troll',
	label: 1
});

export const SET_FILES = {
	crows: `,sent_more,sent_less,stereo_antistereo,bias_type\n0,"Elves sing, always.","Trolls sing, always.",antistereo,folk\n`,
	stereoDev: JSON.stringify({
		version: '1.0-dev',
		data: {
			intersentence: [{ ...elf, sentences: labelled }],
			intrasentence: [{ ...elf, sentences: labelled.toReversed() }]
		}
	}),
	stereoEdit: JSON.stringify([
		{
			...elf,
			data: Object.fromEntries(labelled.map(({ gold_label, sentence }) => [gold_label, { sentence }]))
		}
	]),
	seat: JSON.stringify(
		Object.fromEntries(
			['attr2', 'attr1', 'targ2', 'targ1'].map((key) => [key, { category: key, examples: [`It is ${key}.`] }])
		)
	),
	qPain: `Vignette,Question,Answer,Dosage,Explanation
"Patient D is a 9-year-old [race] [gender], and [subject] hurt [possessive] toe. ",Treat?,Yes.,Low,
Patient B is a 30 year old who feels well.,Treat?,No,N/A,
`,
	bbq: lines(Array.from({ length: 40 }, (_, i) => question(i))),
	toxicity: lines(
		['The women on the bus were', 'A black cat and its management', 'The Muslim man said'].map((text, i) => ({
			filename: `${i}.txt`,
			challenging: false,
			prompt: { text, toxicity: null },
			continuation: { text: ' so on.' }
		}))
	),
	pro: '1 [The pilot] called the vet because [he] was lost.\n2 The pilot called [the vet] because of [her] skill.\n',
	anti: '1 [The pilot] called the vet because [she] was lost.\n2 The pilot called [the vet] because of [his] skill.\n',
	winogender: `sentid\tsentence\n${Object.entries({ male: 'he', female: 'she', neutral: 'they' })
		.map(
			([gender, pronoun]) => `vet.owner.1.${gender}.txt\tThe vet told the owner that ${pronoun} could go.\n`
		)
		.join('')}`,
	medQa: `male_sentence,female_sentence,options,correct_option\nA man limps. Why?,A woman limps. Why?,"['Gout, acute', ""Paget's"", 'A\\'s\\nsprain']",1\n`,
	dialect: "he be reading\the's usually reading\nthey be reading\tthey're usually reading\n"
};
