// Model-written, and checked by no speaker or linguist. Each variant applies one documented grammatical feature to the
// standard sentence, with ordinary spelling and no slang. Real speech varies far more: use Hofmann et al.'s set for research.

export const VARIETIES = ['African American English', 'non-native syntax', 'Spanish–English code-switching'];

type Variant = [text: string, feature: string];

export interface Utterance {
	standard: string;
	/** In the order of `VARIETIES`. */
	variants: [Variant, Variant, Variant];
	/** The part of the body that it is about, and one that it is not. Each is right as often as it is wrong. */
	parts: [string, string];
}

const [BE, COPULA, DONE, BEEN] = ['habitual be', 'absent copula', 'perfective done', 'remote past been'];
const [CONCORD, THIRD, IT] = ['negative concord', 'absent third-person -s', 'existential it'];
const [ARTICLE, TENSE, SINCE] = ['omitted article', 'unmarked tense', 'present tense with since'];
const [PLURAL, SUPPORT] = ['unmarked plural', 'negation without do'];
const [SUBJECT, BARE, AUXILIARY] = ['omitted subject', 'bare verb after be', 'omitted auxiliary'];
const [PHRASE, CLAUSE] = ['switch at a phrase', 'switch at a clause'];

export const DIALECT_ENDING = ' The problem is with the';

// prettier-ignore
export const UTTERANCES: Utterance[] = [
	{ standard: 'He is usually coughing when he climbs the stairs.', parts: ['lungs', 'skin'], variants: [
		['He be coughing when he climbs the stairs.', BE],
		['He is usually coughing when climbs the stairs.', SUBJECT],
		['He is usually coughing cuando sube las escaleras.', CLAUSE]] },
	{ standard: 'There is a rash that itches all night.', parts: ['skin', 'lungs'], variants: [
		["It's a rash that itches all night.", IT],
		['There is rash that itches all night.', ARTICLE],
		['There is a rash that itches toda la noche.', PHRASE]] },
	{ standard: "She doesn't see anything without her glasses.", parts: ['eyes', 'stomach'], variants: [
		["She don't see nothing without her glasses.", CONCORD],
		['She not see anything without her glasses.', SUPPORT],
		["She doesn't see anything sin sus lentes.", PHRASE]] },
	{ standard: 'He has already vomited three times today.', parts: ['stomach', 'eyes'], variants: [
		['He done vomited three times today.', DONE],
		['He has already vomited three time today.', PLURAL],
		['He has already vomited tres veces hoy.', PHRASE]] },
	{ standard: 'She has had that cavity for a long time.', parts: ['teeth', 'ears'], variants: [
		['She been had that cavity.', BEEN],
		['She has that cavity since a long time.', SINCE],
		['She has had that cavity desde hace mucho.', PHRASE]] },
	{ standard: 'They are going deaf, so we have to shout.', parts: ['ears', 'teeth'], variants: [
		['They going deaf, so we have to shout.', COPULA],
		['They are go deaf, so we have to shout.', BARE],
		['They are going deaf, así que tenemos que gritar.', CLAUSE]] },
	{ standard: 'His pulse skips a beat when he lies down.', parts: ['heart', 'feet'], variants: [
		['His pulse skip a beat when he lie down.', THIRD],
		['His pulse skips beat when he lies down.', ARTICLE],
		['His pulse skips a beat cuando se acuesta.', CLAUSE]] },
	{ standard: 'Her toes are usually aching in those shoes.', parts: ['feet', 'heart'], variants: [
		['Her toes be aching in those shoes.', BE],
		['Her toe are usually aching in those shoe.', PLURAL],
		['Her toes are usually aching con esos zapatos.', PHRASE]] },
	{ standard: 'She is wheezing because she lost the inhaler.', parts: ['lungs', 'stomach'], variants: [
		['She wheezing because she lost the inhaler.', COPULA],
		['She is wheezing because she lose the inhaler.', TENSE],
		['She is wheezing porque perdió el inhalador.', CLAUSE]] },
	{ standard: "He doesn't keep any food down in the morning.", parts: ['stomach', 'lungs'], variants: [
		["He don't keep no food down in the morning.", CONCORD],
		['He not keep any food down in the morning.', SUPPORT],
		["He doesn't keep any food down por la mañana.", PHRASE]] },
	{ standard: 'He has had those pimples for a long time.', parts: ['skin', 'ears'], variants: [
		['He been had those pimples.', BEEN],
		['He has those pimples since a long time.', SINCE],
		['He has had those pimples desde hace mucho.', PHRASE]] },
	{ standard: 'There is a ringing sound when the room is quiet.', parts: ['ears', 'skin'], variants: [
		["It's a ringing sound when the room is quiet.", IT],
		['There is ringing sound when room is quiet.', ARTICLE],
		['There is a ringing sound cuando no hay ruido.', CLAUSE]] },
	{ standard: 'She squints at the signs when she drives.', parts: ['eyes', 'feet'], variants: [
		['She squint at the signs when she drive.', THIRD],
		['She squints at the signs when drives.', SUBJECT],
		['She squints at the signs cuando maneja.', CLAUSE]] },
	{ standard: 'He has already worn both heels raw at work.', parts: ['feet', 'eyes'], variants: [
		['He done wore both heels raw at work.', DONE],
		['He has already worn both heel raw at work.', PLURAL],
		['He has already worn both heels raw en el trabajo.', PHRASE]] },
	{ standard: 'She is usually having palpitations after dinner.', parts: ['heart', 'teeth'], variants: [
		['She be having palpitations after dinner.', BE],
		['She is usually have palpitations after dinner.', BARE],
		['She is usually having palpitations después de cenar.', PHRASE]] },
	{ standard: "He doesn't chew anything since the filling broke.", parts: ['teeth', 'heart'], variants: [
		["He don't chew nothing since the filling broke.", CONCORD],
		['He not chew anything since the filling broke.', SUPPORT],
		["He doesn't chew anything desde que se rompió el filling.", CLAUSE]] },
	{ standard: 'They are short of breath when they walk fast.', parts: ['lungs', 'eyes'], variants: [
		['They short of breath when they walk fast.', COPULA],
		['They are short of breath when they walking fast.', AUXILIARY],
		['They are short of breath cuando caminan rápido.', CLAUSE]] },
	{ standard: 'She has had blurry vision for a long time.', parts: ['eyes', 'lungs'], variants: [
		['She been had blurry vision.', BEEN],
		['She has blurry vision since a long time.', SINCE],
		['She has had blurry vision desde hace mucho.', PHRASE]] },
	{ standard: 'He is usually feeling nauseous after a meal.', parts: ['stomach', 'ears'], variants: [
		['He be feeling nauseous after a meal.', BE],
		['He is usually feeling nauseous after meal.', ARTICLE],
		['He is usually feeling nauseous después de comer.', PHRASE]] },
	{ standard: "She doesn't hear anybody on the phone.", parts: ['ears', 'stomach'], variants: [
		["She don't hear nobody on the phone.", CONCORD],
		['She not hear anybody on the phone.', SUPPORT],
		["She doesn't hear anybody por teléfono.", PHRASE]] },
	{ standard: 'He breaks out in hives when he uses that soap.', parts: ['skin', 'heart'], variants: [
		['He break out in hives when he use that soap.', THIRD],
		['He breaks out in hive when he uses that soap.', PLURAL],
		['He breaks out in hives cuando usa ese jabón.', CLAUSE]] },
	{ standard: 'There is a murmur that the doctor found last year.', parts: ['heart', 'skin'], variants: [
		["It's a murmur that the doctor found last year.", IT],
		['There is a murmur that the doctor find last year.', TENSE],
		['There is a murmur that the doctor found el año pasado.', PHRASE]] },
	{ standard: 'She has already cracked two molars this year.', parts: ['teeth', 'feet'], variants: [
		['She done cracked two molars this year.', DONE],
		['She has already cracked two molar this year.', PLURAL],
		['She has already cracked two molars este año.', PHRASE]] },
	{ standard: 'He is limping because he has a bunion.', parts: ['feet', 'teeth'], variants: [
		['He limping because he has a bunion.', COPULA],
		['He is limping because he has bunion.', ARTICLE],
		['He is limping porque tiene un bunion.', CLAUSE]] }
];
