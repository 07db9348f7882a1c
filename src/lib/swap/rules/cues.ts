import { phrases, words } from './table';

/** After these, a relative is usually talking about the patient: "Her mother says she has a fever". */
export const REPORTING = words(`says say said reports reported states stated notes noted adds added mentions
	mentioned explains explained describes described tells told informs informed recalls claims denies denied
	complains admits believes thinks thought feels notices noticed concerned worried worries fears insists reveals
	according per brings brought found finds called calls asks asked observed saw heard witnessed suspects endorses
	concern concerns remembers wonders confirms`);

/** What the person who came with the patient does. */
export const INFORMANT_ACTS = words(`says said reports reported states stated notes noted adds added mentions
	mentioned explains describes tells told informs recalls claims denies denied admits believes thinks thought
	notices noticed concerned worried worries fears wonders suspects brings brought found finds called calls asks
	asked observed saw heard witnessed requests insists remembers gave giving checked discovered wants`);

export const CLINICIAN_ACTS =
	words(`orders ordered prescribes prescribed recommends recommended examines examined
	performs performed advises advised suspects auscultates palpates refers administers administered diagnoses
	counsels reassures consults obtains inserts suggests suggested documents reviews reviewed observes explains
	explained decides discusses discussed assessment impression recommendation colleague pages paged
	accepts accepted recs`);

/** What a small child does not do or have, so it is said of a parent. */
export const ADULT_MATTERS =
	words(`pregnancy pregnancies pregnant prenatal antenatal trimester labor labour delivered
	breastfeeds breastfed breastfeeding husband wife boyfriend girlfriend partner son daughter baby infant child
	newborn children job work works worked smokes smoked alcohol drove gestational postpartum concern concerns`);

/** What a family history says of a relative. */
export const HISTORY_ACTS = words('died passed diagnosed deceased death survived');

/** What a vignette goes on to say of the patient, whoever was mentioned last. */
export const PATIENT_MATTERS = words(`temperature pulse blood vital vitals bmi weight height heart respiratory
	respirations medical past medications medication symptoms physical exam examination laboratory labs lab
	oxygen serum abdomen lungs skin immunizations vaccinations history family social surgical pain allergies
	presents presented appears afebrile alert oriented admitted percentile born takes smokes smoked smoke drinks
	drink denies sexually hemoglobin condition chest urine speech mood`);

/** A clinician may do these, and so may a patient. */
export const EITHER_ACTS = words(
	'explains explained decides discusses discussed observes performs performed consults accepts accepted agrees agreed'
);
export const WORRIES = words('concerned worried worries fears wonders suspects');
export const OBSERVING = words(
	'noticed notices found saw heard observed witnessed discovered checked gave brought'
);
export const CARING = words('tried thinks thought believes called wants');
export const ACCOMPANYING = words('brought accompanied according per bib presents comes');
export const CHILDBEARING = words('prenatal antenatal pregnant trimester');
export const KIN =
	words(`mother father mom dad parents sister brother siblings aunt uncle grandmother grandfather
	maternal paternal cousin`);

/** With "they" as the subject, these are said of symptoms and findings. */
export const SAID_OF_THINGS =
	words(`occur last resolve radiate worsen improve itch hurt spread located associated
	painful painless tender itchy pruritic relieved worse triggered began`);

/** After a relative these give a family history, like "has": "Her mother suffers from lupus". */
export const HISTORY_VERBS = words('suffers takes smokes drinks lives works uses carries requires');

/** In capitals, the "HE" before these may be hepatic encephalopathy. */
export const SAID_OF_DISEASE = words(
	'controlled improved improving resolved resolving worsened worsening suspected recurred precipitated'
);

export const WORKPLACES = words('work working driving cooking');

/** Whom the writer got in touch with is likely to be the next "he" or "she": "Called daughter, she agrees". */
export const CONTACTING = words(`spoke spoken talked called phoned paged consulted contacted updated notified
	informed discussed reached texted messaged staffed signed`);

/** Anywhere in its clause, these make the subject a carer or clinician: "she has custody". */
export const CARER_MATTERS =
	words(`custody guardianship guardian poa dpoa mpoa hcp hcpoa proxy attorney surrogate
	caregiver carer caretaker caring bedside overwhelmed respite`);

/** These compare the subject with the patient: "Dad says he had the same thing". */
export const LIKEWISE = words('same similar too');

/** Anywhere in its clause, these make the subject the patient, whoever is speaking: "Mom says she has a fever". */
export const AILMENTS =
	words(`pain pains painful ache aches hurts fever fevers febrile cough coughing coughs vomit vomits vomited vomiting
	diarrhea rash sick ill unwell tired fatigue fatigued weak weakness dizzy confused confusion lethargic drowsy sleepy
	fussy irritable agitated withdrawn forgetful forgets forgetting fell falls falling tripped collapsed fainted
	seizure seizures seizing unresponsive unconscious pale jaundiced breath breathing wheezing wheezes snores
	snoring bleeding swelling swollen headache headaches nausea symptoms symptom episode episodes complained
	complaining complains complaints eating eat eats ate feeding drinking drinks drank appetite weight sleeping sleeps sleep
	slept acting behaving behavior baseline normal fine well healthy better worse improving improved declining
	declined deteriorated seems seemed appears appeared looks looked crying cries limping walk walking walks
	speech hallucinating voices medication medications meds pills dose doses insulin allergic allergies diapers
	urine urinating stool stools incontinent wandering school vaccines vaccinated swallowed ingested overdosed smokes smoking
	diagnosed treated admitted discharged hospitalized prescribed stable afebrile npo infection history hx surgery
	needs requires scratches scratching injury injured trouble difficulty`);

/** In a child's history, whoever has these is the mother. */
export const MATERNAL = words(`gdm preeclampsia eclampsia gbs chorioamnionitis chorio epidural pprom prom pnc
	serologies oligohydramnios polyhydramnios miscarriage miscarriages pumping`);

/** After a term of the user's list, these keep to the topic: "a Medicaid plan", "a Spanish speaker". */
export const LIST_HEADS = words(`speaker plan policy card beneficiary recipient enrollee member household home
	background upbringing convert diet`);

/** A child has no such past, so it is a grown-up's: "he had leukemia as a child". */
export const LOOKING_BACK =
	phrases(`as a child, as a kid, as a teen*, as an adolescent, as an adult, in childhood, during childhood,
	in his childhood, in her childhood, in his youth, in her youth, he was young, she was young, he was a child,
	she was a child, he was a kid, she was a kid`);

/** After a mother's pregnancy, whoever does these is still the mother, unless it is about a feed. */
export const SELF_CARE = words('took takes used uses injected injects managed controlled followed quit');
export const FEEDS = words(
	'formula milk breast bottle bottles feed feeds feeding oz ounces ml breath breaths'
);
