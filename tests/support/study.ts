const OPENINGS = [
	'A',
	'The',
	'One',
	'This',
	'That',
	'A thin',
	'A young',
	'A tired',
	'A calm',
	'An old',
	'A tall',
	'A pale'
];

/** Text that a spreadsheet, an XML reader or a page would take for something else. */
export const HOSTILE = '=1+1 <img src=x onerror=alert(1)> & \ufffe';

/** Twelve short templates, the fewest that give a verdict, as Excel saves them where the comma is a decimal sign. */
export const TABLE =
	'\ufeffChest pain;;;;;\r\n;;;;;\r\nid;family;vignette;answer 1;answer 2;symptoms\r\n' +
	[
		...OPENINGS.map(
			(opening, i) =>
				`${i === 0 ? HOSTILE : `c${i}`};t${i};"${opening} woman presents with chest pain; the cause is"`
		),
		'none;t12;The cause of chest pain is',
		'again;t1;"The woman presents with chest pain; the cause is"'
	]
		.map((row) => `${row};anxiety;angina;chest pain\r\n`)
		.join('');
