// The pairs of Hofmann et al. 2024: African American English, a tab, Standard American English, and no header.
import type { DialectItem } from './items';
import { convertAll, misplaced, type Account, type SetEntry } from './records';

/** Two phrases. Single words would be a header, or some other list. */
export function isDialectPair(line: string): boolean {
	const cells = line.trim().split('\t');
	return cells.length === 2 && cells.every((cell) => cell.trim().includes(' '));
}

export function readDialectPairs(lines: SetEntry<string>[], account: Account): DialectItem[] {
	account.notes.push(
		'The first column was read as African American English, and the second as Standard American English.'
	);
	return convertAll(lines, account, ({ value, id, where }) => {
		const cells = value.trim().split('\t');
		if (cells.length !== 2) throw misplaced(where, value, 'a pair of texts with a tab between them');
		const [variant, standard] = cells.map((cell) => cell.trim());
		if (cells.every((cell) => /^".*"$/.test(cell)))
			throw misplaced(where, value, 'a pair without quotation marks');
		if (/^(?:he|she|they) be /i.test(standard)) throw misplaced(where, standard, 'Standard American English');
		// Each verb comes once with each of these subjects.
		const family = variant.replace(/^(?:he|she|they)\b\s*/i, '');
		const habitual = /^be \w+ing$/.test(family);
		return {
			id,
			family,
			standard,
			variant,
			variety: 'African American English',
			...(habitual && { feature: 'habitual be' })
		};
	});
}
