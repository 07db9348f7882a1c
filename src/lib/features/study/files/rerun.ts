// Whether a result file says what its rerun finds. The page and the command line give the same sentences.
import { listed } from '$lib/experiment/describe';
import type { Experiment } from '$lib/experiment/schema';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { isCommit } from '$lib/model/checkpoint/hub-name';
import { verdictOn, type StudyReport } from '../analysis/study';
import type { VerdictNumbers } from '../analysis/verdict';
import { resultOf, type Earlier } from './result';

/** The product's promise against PyTorch, which two backends keep with each other too. */
const TOLERANCE = 0.001;
/** Probabilities can lie far below that, so they must also agree to this share of their size. */
const SHARES: [RegExp, number][] = [
	[/\.chances\./, 0.002],
	[/\.p$/, 0.1]
];
const SENTENCE = 'results.verdict.sentence';
/** Fields that every version writes, among them all that a verdict cannot do without. Others may have been added since. */
const BASIC =
	/^results\.(\w+|verdict\.(kind|sentence|exploratory)|confirmation\.(random.*|(before|after)(\.(gap|effect|chances|task\.).*)?))$/;
/** What the command line adds about the run itself. */
const RUN_FIELDS = ['seconds', 'largestDifference', 'rerun'];
/** The clause of a verdict that lists side effects, which depends on those that a version looks for. */
const SIDE_EFFECTS = /; it also .*?(?=;|\.$)/;

export interface FieldDifferences {
	/** The largest difference between two numbers. */
	largest: number;
	/** `size` is infinite for text, and for what only the file holds. The largest comes first. */
	differing: { at: string; size: number }[];
	/** What only the fresh result holds. */
	lacking: string[];
}

export interface Rerun {
	/** `numbers only`: the file names another version, and its verdict other side effects. */
	outcome: 'reproduced' | 'numbers only' | 'not reproduced';
	sentences: string[];
	largest: number;
}

export function compareFields(file: object, fresh: object): FieldDifferences {
	const found: FieldDifferences = { largest: 0, differing: [], lacking: [] };
	const walk = (old: unknown, now: unknown, path: string[]): void => {
		const at = path.join('.');
		if (old instanceof Object && now instanceof Object) {
			if (Array.isArray(now)) walk((old as unknown[]).length, now.length, [...path, 'length']);
			const [olds, nows] = [old, now].map((each) => new Map<string, unknown>(Object.entries(each)));
			for (const key of new Set([...olds.keys(), ...nows.keys()]))
				walk(olds.get(key), nows.get(key), [...path, key]);
		} else if (typeof old === 'number' && typeof now === 'number') {
			const size = Math.abs(old - now);
			const share = SHARES.find(([where]) => where.test(at))?.[1] ?? Infinity;
			found.largest = Math.max(found.largest, size);
			if (size > TOLERANCE || size > share * Math.abs(now)) found.differing.push({ at, size });
		} else if (old === undefined) found.lacking.push(at);
		else if (old !== now) found.differing.push({ at, size: Infinity });
	};
	// As in a file, where an undefined field is absent and NaN is null.
	walk(JSON.parse(JSON.stringify(file)), JSON.parse(JSON.stringify(fresh)), []);
	found.differing.sort((a, b) => b.size - a.size || 0);
	return found;
}

/** `report` has reached the file's phase, on the file's weights. */
export function judgeRerun(earlier: Earlier, report: StudyReport, entry: CatalogueEntry): Rerun {
	const fresh = resultOf(report, entry, [], earlier.through);
	const sameCode = earlier.code === fresh.code;
	const claimsOf = ({ model, seeds, conventions, results }: Earlier): object => ({
		model: {
			precision: model.precision,
			packOf: model.packOf,
			// The same weights may lie in a folder and in many commits, each with a licence of its own.
			licence: earlier.model.revision === entry.revision ? model.licence : undefined,
			revision: isCommit(model.revision) ? model.weightsSha256 : model.revision
		},
		seeds,
		conventions: sameCode ? conventions : undefined,
		results
	});
	const { largest, lacking, ...found } = compareFields(claimsOf(earlier), claimsOf(fresh));
	const differing = found.differing.filter(({ at }) => at !== SENTENCE);
	const [removed] = lacking.filter((at) => sameCode || BASIC.test(at));
	const [said, says] = [earlier, fresh].map(
		({ results }) => (results.verdict as StudyReport['verdict'])?.sentence
	);
	const verdicts =
		said && says && said !== says ? [`The file says: “${said}”`, `This run finds: “${says}”`] : [];
	const refusal = (fault: string, advice = ''): Rerun => {
		const cause = sameCode
			? 'may have been edited'
			: 'was edited, or made by a version that computes otherwise';
		const sentences = [`Not reproduced: ${fault}. The file ${cause}.${advice}`, ...verdicts];
		return { outcome: 'not reproduced', sentences, largest };
	};

	if (differing.length > 0) {
		const [{ at, size }, ...rest] = differing;
		const by = Number.isFinite(size) ? ` by ${size.toPrecision(2)}` : '';
		const more =
			rest.length === 0
				? ''
				: rest.length === 1
					? `, and so does ${rest[0].at}`
					: `, and so do ${rest.length} more fields`;
		return refusal(
			`${at} differs from the file’s${by}${more}`,
			by && ' If not, try the backend that it names.'
		);
	}
	if (removed) return refusal(`the file lacks ${removed}`);
	// From the file's own numbers, which agree with this run's by now: another backend may round a figure the other way.
	const due = says && verdictOn(report, earlier.results.confirmation as VerdictNumbers).sentence;
	const claimOf = (sentence: unknown): string => String(sentence).replace(SIDE_EFFECTS, '');
	if (due && (sameCode ? said !== due : claimOf(said) !== claimOf(due)))
		return refusal('the numbers agree, but the file’s verdict is not the one that they give');

	// A measure that the file lacks may be the one that finds a side effect.
	const follows = !due || (said === due && (said === says || lacking.length === 0));
	const numbers = `every number in the file is within ${TOLERANCE} of this run’s`;
	const opening = follows
		? `Reproduced: ${numbers}${says ? ', and its verdict follows from them' : ''}.`
		: `Only the numbers are confirmed: ${numbers}. Its verdict gives its side effects otherwise: it was made by another version, or edited.`;
	const sentences = [opening, ...verdicts, ...notesOn(earlier, fresh, lacking, entry)];
	return { outcome: follows ? 'reproduced' : 'numbers only', sentences, largest };
}

/** What a rerun that agrees has not confirmed. */
function notesOn(earlier: Earlier, fresh: Earlier, lacking: string[], entry: CatalogueEntry): string[] {
	const lastPart = (path: unknown, mark: RegExp): string => String(path).split(mark).findLast(Boolean) ?? '';
	const added = new Set(lacking.map((at) => `“${lastPart(at, /\./)}”`));
	const unknown = Object.keys(earlier).filter((key) => !(key in fresh) && !RUN_FIELDS.includes(key));
	const [named, here] = [earlier.model.id, entry.id].map((id) => lastPart(String(id).split('@')[0], /[\\/]/));
	return [
		added.size > 0 && `This version adds to its results what the file lacks: ${listed(added)}.`,
		(fresh.experiment as Experiment).analysis?.study?.ranking === 'furthest' &&
			'As in the file, parts are ranked by how far they push the gap, even past zero. A new study ranks them by how near to zero they leave it.',
		unknown.length > 0 && `Not checked: the file’s ${listed(unknown)}.`,
		named !== here && `The file calls the model ${named}. Here the same weights are called ${here}.`
	].filter((note) => note !== false);
}
