/** Text that would end a string, become code or vanish if a script did not keep it as data. */
export const AWKWARD = [
	`it's "quoted" ''' """ """" end"`,
	'back\\slash \\n \\u0041 \\N{DASH} \\""" \\',
	'"""\nraise SystemExit(7)\n"""',
	'one\n# coding: latin-1\nimport os\r\nfrom .x import y\n\n\n\n\ntwo',
	'nul \0 del \x7f feed \f escape \x1b',
	'lines \u2028 \u2029 \u0085 mark \ufeff bidi \u202e \u2066',
	'emoji 😀👩‍⚕️ naïve 患者 half \ud83d',
	"{braces} {0} {{ 7 * 7 }} %s ${x} $& $1 $` $'"
];
