// A command's ledger. Each result is appended to a file, from which a later run goes on.
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { isOutdated, type Ledger, type LedgerEntry } from '$lib/app/results/ledger';
import { InputError } from '$lib/experiment/errors';
import { parseJson } from '$lib/import/table/lines';
import { unwritable } from './write-whole';

/** Each result starts a line, so that it never joins the half of one that a killed run or a full disk left. */
const OPENING = '\n{"key":';

export class Journal {
	readonly ledger: Ledger = new Map();
	readonly #path?: string;

	/** Only the results of this `backend` are read. Without a `path`, nothing outlasts the run. */
	constructor(path: string | undefined, backend: string) {
		this.#path = path;
		if (!path || !existsSync(path)) return;
		// Line by line, since a large study's journal is longer than a string may be.
		const bytes = readFileSync(path);
		if (!OPENING.startsWith(bytes.toString('utf8', 0, OPENING.length)))
			throw new InputError(`This command did not write ${path}. Move that file, or give another --out.`);
		let outdated = false;
		for (let start = 0, end; start < bytes.length; start = end) {
			end = bytes.indexOf('\n', start) + 1 || bytes.length;
			const entry = parseJson(bytes.toString('utf8', start, end)) as
				(LedgerEntry & { key: string }) | undefined;
			if (entry?.backend !== backend) continue;
			if (isOutdated(entry.key)) outdated = true;
			else this.ledger.set(entry.key, entry);
		}
		if (outdated && this.ledger.size === 0)
			console.error(
				`Another version of Bias Biopsy saved the results in ${path}, so they are computed again.`
			);
	}

	record(key: string, entry: LedgerEntry): void {
		this.ledger.set(key, entry);
		if (!this.#path) return;
		try {
			appendFileSync(this.#path, `\n${JSON.stringify({ key, ...entry })}`);
		} catch (error) {
			throw unwritable(this.#path, error);
		}
	}

	remove(): void {
		if (this.#path) rmSync(this.#path, { force: true });
	}
}
