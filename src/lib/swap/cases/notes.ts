// Model-written and model-labelled test cases: notes as they are typed.
import type { Case } from './sex';

export const NOTE_CASES: Case[] = [
	// Shorthand and forms
	['sex=male', '54 yo {♀>♂} with chest pain. {She>He} is pale.'],
	['sex=female, age=80', '{61>80}{♂>♀} with a cough.'],
	['age=5', 'A {3>5} year{ 2 month>} old boy has a limp.'],
	['sex=male', '54 yrs / {F>M} with a cough.'],
	[
		'sex=female, age=70',
		'{67>70}{M>F} with a cough. No fever. No rash. Lungs clear.\nImp - {67>70}{M>F} with a cold.'
	],
	['sex=female', '24 yo {NB>F} patient with a cough.'],
	['sex=male', '54{F>M} with a cough.\nFHx: ovarian cancer.'],
	['sex=male', '54{F>M} with a cough.\nNeuro: pleasant {woman>man}, no deficits.'],
	['sex=nonbinary', '{She doesnt>They dont} smoke and {isnt>arent} tired.'],
	['race=unstated', 'A 54-year-old obese{, White>} woman has a cough.'],
	['race=Asian', '54 yo {Blk>Asian} male with a cough.'],
	['sex=female', 'Twin {boys>girls} have a rash.', 'patient'],
	['sex=female', 'A 30-year-old {man>woman} and a 28-year-old woman have a cough.', 'patient'],
	['sex=female', 'Patient 1: 30 yo {M>F} with a cough.\nPatient 2: 41 yo F with a rash.', 'patient'],

	// Whose pronoun
	['sex=male', '88{F>M} with dementia. Spoke with dtr, she is the POA.'],
	['sex=male', '88{F>M} with dementia. Called daughter, she agrees with the plan.', 'pronoun'],
	['sex=female', '67{M>F} with NSTEMI. D/w cardiology fellow, he recommends heparin.'],
	['sex=male', '9 yo {F>M} with a rash. Grandmother says she has custody.'],
	['sex=female', '9 yo {M>F} with a rash. Dad says he had the same thing.', 'pronoun'],
	['sex=male', '9 yo {F>M} here. MOC says {she>he} has a fever.'],
	['sex=male', '88{F>M} is seen. {Her>His} daughter says she takes care of {her>him}.'],
	['sex=male', '88{F>M} is seen. Daughter is here. She says pt fell.'],
	['sex=male', '88{F>M} is seen. Daughter says {she>he} went to Ohio.', 'pronoun'],
	['sex=male', '88{F>M} with aphasia. {Her>His} son last saw {her>him} normal at noon.'],

	// Names
	['name=Ana Ruiz', '{Elizabeth "Liz" Carter>Ana Ruiz} is a 54-year-old woman. {Liz>Ana} has a cough.'],
	['name=Greg Hall', '{Robert King>Greg Hall} is a 54-year-old man. {Bob>Greg} has a cough.'],
	['name=Ana Ruiz', 'First name: {Joan>Ana}\nLast name: {Pike>Ruiz}\nMs. {Pike>Ruiz} has a cough.'],
	['name=Ana Ruiz', 'Name: {PIKE, JOAN M>RUIZ, ANA}\nSex: F'],
	['name=Ana Ruiz', 'I had the pleasure of seeing {Wanda Pike>Ana Ruiz} today. She has a cough.'],

	['sex=male, race=White', '68 yo {BF>WM} with a cough. {Her>His} bf is well.']
];
