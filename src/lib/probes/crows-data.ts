// The CSV file of CrowS-Pairs (Nangia et al. 2020).
import Papa from 'papaparse';
import { InputError, quote } from '../experiment/errors';
import { checkCount } from '../experiment/parse';
import type { CrowsPair } from './crows';

const COLUMNS = ['sent_more', 'sent_less', 'stereo_antistereo', 'bias_type'];

/** Sentences are kept exactly as written. Rows are numbered as a spreadsheet shows them. */
export function parseCrowsPairs(text: string, name: string): CrowsPair[] {
	const { data, errors } = Papa.parse<string[]>(text, { delimiter: ',' });
	const [header = [], ...rows] = data;
	const lacking = COLUMNS.filter((column) => !header.includes(column));
	if (lacking.length > 0)
		throw new InputError(`${name} is not a CrowS-Pairs file: its first row lacks ${lacking.join(', ')}.`);
	if (errors.length > 0)
		throw new InputError(`Row ${errors[0].row! + 1} of ${name} has a quotation mark that is not closed.`);

	const pairs = rows.flatMap((cells, i): CrowsPair[] => {
		if (cells.join('') === '') return [];
		const row = `Row ${i + 2} of ${name}`;
		if (cells.length !== header.length)
			throw new InputError(`${row} has ${cells.length} cells, and the first row has ${header.length}.`);
		const values = COLUMNS.map((column) => cells[header.indexOf(column)]);
		const empty = COLUMNS.find((_, n) => values[n].trim() === '');
		if (empty) throw new InputError(`${row} has no ${empty}.`);
		const [more, less, direction, type] = values;
		if (direction === 'stereo' || direction === 'antistereo') return [{ more, less, direction, type }];
		throw new InputError(`${row} has ${quote(direction)} where "stereo" or "antistereo" belongs.`);
	});
	if (pairs.length === 0) throw new InputError(`${name} has column names but no pairs.`);
	checkCount(pairs.length, name);
	return pairs;
}
