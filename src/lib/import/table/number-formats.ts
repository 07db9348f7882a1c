// A workbook stores 5% as 0.05 and a date as a count of days. read-excel-file does not tell a cell's format, so each
// number is passed through it with its style in front, and is formatted when it comes out.
import { parseXML } from '@borgar/simple-xml';
import { format, getFormatFromId, getFormatInfo, isValidFormat, parseValue } from 'numfmt';

/** Older Mac workbooks count their days from 1904. */
const DAYS_TO_1904 = 1462;
/** A workbook does not say which separators and month names its author saw. */
const IN_ENGLISH = { locale: 'en-US' };

/** Turns each `<c s="3"><v>0.05</v></c>` of a sheet into `<c><v>3 0.05</v></c>`. */
export function withStylesInValues(sheet: string): string {
	// The cell's tag, its formula if it has one, and the opening of its value.
	const cell = /(<(?:\w+:)?c\b[^<>]*>)((?:\s*<\/?(?:\w+:)?f\b[^<]*){0,2}\s*<(?:\w+:)?v\b[^<>]*>)(?=[^<])/g;
	return sheet.replace(cell, (whole, tag: string, upToValue: string) => {
		if (/\st=["'](?![nd]["'])/.test(tag)) return whole;
		const style = /\ss=["'](\d+)/.exec(tag)?.[1] ?? 0;
		return `${tag.replace(/\s[st]=["']\w*["']/g, '')}${upToValue}${style} `;
	});
}

/** The number format of each style. */
function formatsIn(styles: string): string[] {
	const document = parseXML(styles, { emptyDoc: true });
	const own = new Map(
		document
			.querySelectorAll('numFmts > numFmt')
			.map((each) => [each.getAttribute('numFmtId'), each.getAttribute('formatCode')])
	);
	return document.querySelectorAll('cellXfs > xf').map((style) => {
		const id = style.getAttribute('numFmtId');
		// The country in a currency sign, as in [$€-407], does not change a spreadsheet's separators.
		const pattern = own.get(id)?.replace(/(\[\$[^\]-]+)-[^\]]*\]/g, '$1]') ?? getFormatFromId(Number(id));
		return isValidFormat(pattern) ? pattern : 'General';
	});
}

/** Gives the text that a spreadsheet shows for a value of `withStylesInValues`. The arguments are parts of the workbook. */
export function formatterOf(workbook: string, styles: string): (value: string) => string {
	const formats = formatsIn(styles);
	const from1904 = /\sdate1904=["'](?:1|true)/.test(workbook);
	return (value) => {
		const [style, stored] = value.split(/\s+/);
		const pattern = formats[Number(style)] ?? 'General';
		// Strict workbooks write their dates in ISO 8601.
		if (Number.isNaN(Number(stored)))
			return format(
				pattern,
				parseValue(stored.replace('T', ' ').replace('Z', ''))?.value ?? stored,
				IN_ENGLISH
			).trim();
		// Excel would cut a long id short, to 1.23457E+11.
		if (/^(?:General|@)$/i.test(pattern) && /^-?\d+$/.test(stored)) return stored;
		const days = from1904 && getFormatInfo(pattern).type.startsWith('date') ? DAYS_TO_1904 : 0;
		// Formats pad numbers with spaces, so that they line up.
		return format(pattern, Number(stored) + days, IN_ENGLISH).trim();
	};
}
