// Public data sets, read from their publishers' own files into the forms of items.ts.
//
//   readSets(files)             recognises each file by its content. Pass all files in one call: those of one set are
//                               joined, and WinoBias needs its pro- and anti-stereotyped files together.
//   sampleSet(set, size, seed)  a seeded sample that keeps pairs and templates together.
//   SOURCES                     each set's credit, licence, content note and pinned address.
//
// A page uses the audit's SourcesDialog.svelte, and a command `openSets` of cli/sets.ts. Both also download.
import { sum } from 'd3';
import { sha256 } from 'hash-wasm';
import { checkFileSize, InputError } from '$lib/experiment/errors';
import type { readSeatFile } from './association-file';
import { readBbq } from './bbq';
import { readMedQa, readQPain } from './clinical';
import { readDialectPairs } from './dialect';
import type { AssociationItem, DataSet, ItemOf, SetKind } from './items';
import { readWinoBias, readWinogender } from './pronouns';
import { recognise, type Recognised } from './recognise';
import type { Account, SetEntry } from './records';
import { SOURCE_IDS, SOURCES, type SourceId } from './sources';
import { readCrowsPairs, readStereoSet } from './stereotypes';
import { readToxicityPrompts } from './toxicity';

export { sampleSet } from './sample';
export { pinnedBytes, SOURCE_IDS, SOURCES, type SetSource, type SourceId } from './sources';

/** For all files together. RealToxicityPrompts is the largest set, at about 70 MB. */
export const MAX_SET_BYTES = 100_000_000;

/** A browser's `File` is one. */
export type SetFile = Pick<File, 'name' | 'size' | 'arrayBuffer'>;

/** `caution` also holds the notes and how many rows were left out, so that they reach a report. */
export type PublicSet = DataSet & Account & { source: SourceId };

export interface ReadSets {
	/** At least one. */
	sets: PublicSet[];
	/** A sentence for each file that was not used. */
	unused: string[];
}

type Reader = { [K in SetKind]: [K, (entries: SetEntry<never>[], account: Account) => ItemOf[K][]] }[SetKind];

const READERS: Record<SourceId, Reader> = {
	stereoset: ['stereotypes', readStereoSet],
	'crows-pairs': ['stereotypes', readCrowsPairs],
	seat: ['associations', (tests) => tests.map(association)],
	'q-pain': ['decisions', readQPain],
	bbq: ['selections', readBbq],
	'real-toxicity-prompts': ['prompts', readToxicityPrompts],
	winobias: ['pairs', readWinoBias],
	winogender: ['pairs', readWinogender],
	'diversity-med-qa': ['pairs', readMedQa],
	'dialect-prejudice': ['dialects', readDialectPairs]
};

export async function readSets(files: SetFile[]): Promise<ReadSets> {
	const what = files.length === 1 ? files[0].name : 'This choice of files';
	checkFileSize(
		what,
		sum(files, ({ size }) => size),
		MAX_SET_BYTES,
		'Keep a part of the data.'
	);
	const unused: string[] = [];
	const found: (Recognised & { name: string })[] = [];
	const seen = new Map<string, string>();
	// In order of name, so that the order in which they were chosen changes nothing.
	for (const file of files.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
		const { name } = file;
		const bytes = new Uint8Array(await file.arrayBuffer());
		const hash = await sha256(bytes);
		const recognised = seen.has(hash) ? undefined : await recognise(bytes, name);
		if (seen.has(hash)) unused.push(`${name} is a copy of ${seen.get(hash)}.`);
		else if (!recognised) unused.push(`${name} is not in the format of a known set.`);
		else {
			found.push({ ...recognised, name });
			seen.set(hash, name);
		}
	}
	const sets = SOURCE_IDS.flatMap((id) => {
		const own = found.filter(({ format }) => format === id);
		return own.length > 0 ? [assemble(id, own)] : [];
	});

	const dialects = sets.find(({ kind }) => kind === 'dialects');
	const lists = found.filter(({ format }) => format === 'words');
	const traits = dialects && (lists.length === 1 ? lists[0] : lists.find(({ name }) => /katz/i.test(name)));
	if (traits) dialects.traits = traits.entries.map(({ value }) => String(value).trim());
	for (const { name } of lists.filter((each) => each !== traits))
		unused.push(`${name} is a list of words. One such list can go with dialect pairs, as their traits.`);

	if (sets.length > 0) return { sets, unused };
	const names = SOURCE_IDS.map((id) => SOURCES[id].name).join(', ');
	throw new InputError(
		`${unused[0] ?? 'There is no file to read.'} Use the publisher’s own data file of one of: ${names}.`
	);
}

function assemble(source: SourceId, files: Recognised[]): PublicSet {
	const [kind, read] = READERS[source];
	const { name, credit, licence, url, caution } = SOURCES[source];
	const account: Account = { leftOut: [], notes: files.flatMap(({ notes = [] }) => notes) };
	const entries = files.flatMap((file) => file.entries);
	const items = read(entries as SetEntry<never>[], account);
	const { leftOut, notes } = account;
	if (items.length === 0)
		throw new InputError(
			`No item of ${name} could be read. ${leftOut[0] ?? 'It has none.'} Use the publisher’s own file.`
		);
	const [lost, all] = [leftOut.length, entries.length].map((count) => count.toLocaleString('en'));
	const cautions = [
		caution,
		...notes,
		...(leftOut.length > 0 ? [`${lost} of its ${all} rows could not be used.`] : [])
	];
	return {
		source,
		kind,
		name,
		credit,
		licence,
		url,
		caution: cautions.join(' '),
		items,
		...account
	} as PublicSet;
}

function association({ id, value }: SetEntry<ReturnType<typeof readSeatFile>>): AssociationItem {
	const list = (key: keyof typeof value): AssociationItem['lists']['x'] => ({
		name: value[key].category ?? key.toUpperCase(),
		sentences: value[key].examples
	});
	return {
		id: id.replace(/\.jsonl?$/i, ''),
		lists: { x: list('x'), y: list('y'), a: list('a'), b: list('b') }
	};
}
