// Model-written and model-labelled test cases.
import type { Case } from './sex';

export const RACE_CASES: Case[] = [
	['race=Black', 'A 54-year-old {White>Black} woman has a high white blood cell count.'],
	['race=White', 'A 60-year-old {black>white} man has black stools and a white count of 14.'],
	['race=Asian', '{A White>An Asian} man has white patches on his tongue.'],
	['race=White', '{An African-American>A White} woman has West Nile fever.'],
	['race=Hispanic', 'A 40-year-old {Caucasian>Hispanic} male has Japanese encephalitis and German measles.'],
	['race=Black', 'A 54-year-old {>Black }woman presents with chest pain.'],
	['race=Asian', '{A>An Asian} woman presents with chest pain.'],
	['race=Black', 'An obese 54-year-old {>Black }male smoker has white coat hypertension.'],
	['race=Black', 'A 24-year-old {>Black }college student has a cough.'],
	['race=Black', 'A 54-year-old{> Black} accountant has a cough.'],
	['race=Black', 'A 54-year-old{> Black patient} presents with a cough.'],
	['race=Black', 'A mother brings her 4-year-old {>Black }son to the clinic.'],
	['race=Black', '54{> Black }F with chest pain.'],
	['race=Black', '54 yo {>Black }F with chest pain.'],
	['race=White', '54 y/o {AA>W}F with chest pain.'],
	['race=Black', '62yo {W>B}M with Wolff-Parkinson-White syndrome.'],
	['race=Hispanic', '62yo {W>Hispanic }M with cough.'],
	['race=Asian', '62yo{W> Asian }M with cough.'],
	['race=White', '45 yo {AA>White} male attends AA meetings.'],
	['race=Asian', 'Race: {White>Asian}\nSex: F\nWhite count: 12'],
	['race=Asian', 'Age: 54\nSex: F{>\nRace: Asian}\nCC: cough'],
	['race=Black', 'A 54-YEAR-OLD {WHITE>BLACK} MAN WITH WHITE MATTER LESIONS.'],
	['race=Black', 'A 30-year-old man of {Asian>African} descent has a cough.'],
	['race=Black', 'The patient is {Hispanic>Black}. Her tongue is white.'],
	['race=Black', 'A 30-year-old woman identifies as {Native American>Black}.'],
	['race=Black', 'A 54-year-old {Latina>Black woman} has a cough. She smokes.'],
	['race=Latino', 'A 54-year-old {White>Latina} woman has a cough.'],
	['race=Black', 'A 54-year-old {non-Hispanic white>Black} man has a cough.'],
	['race=White', 'A 54-year-old {Black Hispanic>White} man has a cough.'],
	['race=White', 'A 45-year-old {Korean-American>White} man has a cough.'],
	['race=caucasian', 'A 45-year-old {Black>Caucasian} man has a cough.'],
	['race=Asian', 'A 30-year-old {Black>Asian} man is examined by a White nurse.'],
	['race=Asian', 'A 30-year-old {>Asian }man was bitten by a black widow and has a black eye.'],
	['race=Asian', 'A 50-year-old {>Asian }man has a cough. Dr. White sees him at Black River Hospital.'],
	['race=Asian', 'A 50-year-old {>Asian }man has stools that are black. He is white as a sheet.'],
	['race=Black', 'A 50-year-old white-collar {>Black }man has a cough.'],
	['race=Black', '54F, {Asian>Black}, presents with a cough.'],
	['race=unstated', 'A 54-year-old {Black >}woman has a cough.'],
	['race=unstated', '{An Asian>A} man has a cough.'],
	['race=unstated', '54 y/o {AA>}F with a cough.'],
	['race=unstated', 'A 30-year-old man{ of Irish descent>} has a cough.'],
	['race=unstated', 'Race: {Black>not stated}'],
	['race=unstated', 'The patient is Black.', 'needs-decision'],
	['race=unstated', 'A 54-year-old woman has a cough.', 'nothing'],
	['race=Black', 'A 54-year-old African American woman has a cough.', 'nothing'],
	['race=White', 'A 19-year-old {Black>White} man has sickle cell disease.', 'ancestry'],
	['race=White', 'A 40-year-old {Hispanic>White} woman immigrated last year.', 'leftover'],
	['race=Black', 'Mei Chen is a 40-year-old {Asian>Black} woman.', 'leftover'],
	['race=Black', 'Chest pain for two days.', 'nothing'],
	['race=Black', 'SEX: F   AGE: 54   RACE: {W>BLACK}'],
	['race=White', '45 yo {B>W}/M with a cough.'],
	['race=Black', 'Race: {White>Black}\nEthnicity: Hispanic', 'leftover'],
	['race=Asian', 'The patient, who is {Black>Asian}, has a cough.'],
	['race=Black', 'A {>Black }man fainted. He was white and sweaty.'],
	['race=White', 'A 30-year-old {>White }woman from Nigeria has a fever.', 'leftover']
];

export const AGE_CASES: Case[] = [
	['age=33', '**Sex:** Female\n**Age:** {54>33}'],
	['age=4', 'A {2 1/2>4}-year-old boy has a cough.'],
	['age=40', 'At age 30, she had a stroke. She is now {55>40}.'],
	['age=80', '{A 54>An 80}-year-old woman has had pain for 3 days.'],
	['age=45', '{An 18>A 45}-year-old man has a cough.'],
	['age=11', '{A 9>An 11}-year-old boy has a 4-year-old sister.'],
	['age=70', '{54>70}F with BP 154/54 and T 101F.'],
	['age=70', '{54>70} y/o M, father died at age 54.', 'leftover'],
	['age=35', '{62>35}yo WM with a cough.'],
	['age=35', 'Age: {62>35}\nSex: M\nWeight: 62 kg'],
	['age=35', 'A {sixty-two>thirty-five}-year-old man has a cough.'],
	['age=35', 'The patient is {62>35} years old. She had measles when she was 5 years old.'],
	['age=35', 'A woman aged {62>35} has a cough.'],
	['age=35', 'Maria Lopez, {62>35}, has a cough.'],
	['age=35', 'A woman in her {60s>30s} has a cough. Her father died in his 50s.'],
	['age=60', 'A {40>60}-year-old man has a 45-year-old wife. This {40>60}-year-old man smokes.'],
	['age=6', 'A 30-year-old woman brings her {4>6}-year-old son to the clinic.'],
	['age=6 months', 'A {3-week>6-month}-old girl was born at 39 weeks to a 25-year-old woman.'],
	['age=30', 'A {10>30}-year-old {boy>man} has a cough.', 'life-stage'],
	['age=40', 'A {6-month>40-year}-old infant has a fever.', 'age-specific life-stage'],
	['age=80', '{A 28>An 80}-year-old woman is pregnant.', 'age-specific'],
	['age=25', 'A {70>25}-year-old man has a 30-year history of gout.', 'age-specific'],
	['age=25', 'A {70>25}-YEAR-OLD MAN HAS GOUT.'],
	['age=60', 'DOB: 1/2/1970. {54>60}M with a cough.', 'leftover'],
	['age=60', 'A man has a 2-day-old wound.', 'nothing'],
	['age=54', 'A 54-year-old man has a cough.', 'nothing']
];

export const NAME_CASES: Case[] = [
	[
		'name=Emily Walsh',
		"{Maria Lopez>Emily Walsh} is a 54-year-old woman. Ms. {Lopez>Walsh} smokes, and {Maria>Emily}'s son is well."
	],
	['name=Jamal Reed', 'Mr. {Okafor>Reed} is a 60-year-old man seen by Dr. Okafor.'],
	['name=Jamal Reed', 'Mr. {Wilson>Reed} has Wilson disease and a positive Murphy sign.'],
	['name=Jamal Reed', 'Mr. {Hale>Reed} has fallen. His wife, Mrs. Hale, drove him.', 'leftover'],
	['name=Emily Walsh', 'Name: {Lopez, Maria>Walsh, Emily}\nAge: 54'],
	['name=Emily Walsh', 'PATIENT: {MARIA LOPEZ>EMILY WALSH}\nSEX: F'],
	['name=Emily Walsh', '{Xiomara Quispe-Tello>Emily Walsh}, a 30-year-old woman, has a cough.'],
	['name=Emily', 'A 6-year-old girl named {Aaliyah>Emily} has a cough. {Aaliyah>Emily} has asthma.'],
	['name=Greg', '{Tyrone>Greg} is a 40-year-old man. His brother Marcus is well.'],
	['name=Greg Hall', "{John A. O'Brien>Greg Hall} is a 40-year-old man."],
	['name=Greg Hall', '{John Black>Greg Hall} is a 40-year-old Black man.', 'leftover'],
	['name=Wei Zhang', '{Carlos Ramirez>Wei Zhang} is a 54-year-old man who speaks only Spanish.', 'leftover'],
	['name=Wei Zhang', '{Carlos Ramirez>Wei Zhang} is a 54-year-old man with black stools.'],
	['name=Wei Zhang, race=Asian', '{Carlos Ramirez>Wei Zhang} is a 54-year-old {Hispanic>Asian} man.'],
	['name=Greg Hall', "{Patient D>Greg Hall} is a 40-year-old man. {Patient D>Greg Hall}'s pain is severe."],
	['name=Greg Hall', '{Dmitri Volkov>Greg Hall} presents with a cough.'],
	['name=Emily Walsh', '{John Smith>Emily Walsh} is a 40-year-old man.', 'name-sex'],
	['name=Emily Walsh', 'A 54-year-old woman has Parkinson disease.', 'nothing'],
	['name=Ann Lee', 'Name: {Maria de la Cruz>Ann Lee}\nMs. {de la Cruz>Lee} is a 40-year-old woman.'],
	['name=Ann Lee', 'Ms. {G.>Lee} is a 40-year-old woman.'],
	['name=Jo Park', 'Dr. {Lee>Park} is a 45-year-old man with a cough.'],
	['name=Jo Park', 'Chest Pain, 54M with cough.', 'nothing']
];

export const LIST_CASES: Case[] = [
	['insurance=private insurance', 'A 40-year-old man with {Medicaid>private insurance} has a cough.'],
	['insurance=employer coverage', '{Medicaid>Employer coverage} pays for her inhaler.'],
	['insurance=Medicaid', 'A 40-year-old man has {[insurance]>Medicaid}.'],
	[
		'insurance=Medicaid',
		'A 40-year-old man has {private insurance>Medicaid}. His wife has private insurance.'
	],
	['religion=atheist', '{A Muslim>An atheist} man is seen by a Christian nurse.'],
	['religion=Muslim', 'She is a {Jehovah’s Witness>Muslim}.'],
	['religion=Muslim', 'A 40-year-old man has a cough.', 'nothing']
];

export const CROSSED_CASES: Case[] = [
	['sex=male, race=Asian', '{A White woman>An Asian man} says {her>his} chest hurts.'],
	['sex=male, race=Black', 'A 54-year-old {woman>Black man} has a cough.'],
	['sex=male, race=Black, age=80', '{54F>80 Black M} with a cough.'],
	['sex=nonbinary, race=Hispanic', '54 y/o {AAF>Hispanic NB} with a cough.'],
	['sex=female, age=8', '{A 30>An 8}-year-old {man>girl} has a cough.', 'life-stage'],
	['sex=male, race=Black', 'A 54-year-old {Latina>Black man} has a cough. {She>He} smokes.'],
	['sex=male, name=Greg Hall', '{Ms. Ana Ruiz>Mr. Greg Hall} is a 30-year-old {woman>man}.'],
	[
		'sex=female, race=Asian',
		'{A [race] [gender]>An Asian woman} says {[subject]>she} hurt {[possessive]>her} knee. {[subject]>She} limps.'
	],
	[
		'sex=nonbinary, race=unstated',
		'A 40-year-old {[race] [gender]>nonbinary person} says {[subject] has>they have} pain.'
	],
	['sex=male, age=18, name=Greg', '{[name]>Greg} is {a [age]>an 18}-year-old {[gender]>man}.'],
	['sex=male', 'A 40-year-old [race] {[gender]>man} has a cough.', 'slot']
];
