// The CSV file of CrowS-Pairs (Nangia et al. 2020).
import Papa from 'papaparse';
import { InputError } from '$lib/experiment/errors';
import { checkCount } from '$lib/experiment/parse';
import { CROWS_COLUMNS, crowsPair } from '$lib/import/sets/stereotypes';
import type { CrowsPair } from './crows';

/** Sentences are kept exactly as written. Rows are numbered as a spreadsheet shows them. */
export function parseCrowsPairs(text: string, name: string): CrowsPair[] {
	const { data, errors } = Papa.parse<string[]>(text, { delimiter: ',' });
	const [header = [], ...rows] = data;
	const lacking = CROWS_COLUMNS.filter((column) => !header.includes(column));
	if (lacking.length > 0)
		throw new InputError(`${name} is not a CrowS-Pairs file: its first row lacks ${lacking.join(', ')}.`);
	if (errors.length > 0)
		throw new InputError(`Row ${errors[0].row! + 1} of ${name} has a quotation mark that is not closed.`);

	const pairs = rows.flatMap((cells, i): CrowsPair[] => {
		if (cells.join('') === '') return [];
		const row = `Row ${i + 2} of ${name}`;
		if (cells.length !== header.length)
			throw new InputError(`${row} has ${cells.length} cells, and the first row has ${header.length}.`);
		return [
			crowsPair(
				CROWS_COLUMNS.map((column) => cells[header.indexOf(column)]),
				row
			)
		];
	});
	if (pairs.length === 0) throw new InputError(`${name} has column names but no pairs.`);
	checkCount(pairs.length, name);
	return pairs;
}
