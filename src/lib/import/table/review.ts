import type { Case, CaseSet, Excluded } from '$lib/experiment/schema';

export const BY_USER = 'Excluded in review.';

/** A heading for each kind of problem. The first eight keep a case out until someone includes it. */
export const PROBLEM_KINDS: Record<string, string> = {
	unreadable: 'Row could not be read',
	missing: 'Prompt missing',
	'too-long': 'Too long',
	answers: 'Answers incomplete',
	slot: 'Slot not filled',
	'no-swap': 'Nothing to swap',
	duplicate: 'Duplicate',
	'sex-specific': 'Specific to one sex',
	ambiguous: 'Swap needs a look',
	clinical: 'Clinical detail to check',
	text: 'Stray spaces or characters',
	detail: 'Id, tag, span or correct answer'
};

export const EXCLUDING_KINDS = Object.keys(PROBLEM_KINDS).slice(0, 8);

/** Whether it has all its prompts and answers. */
export function canInclude(item: Excluded, set: CaseSet): boolean {
	return (
		item.prompts.length === set.groups.length &&
		item.prompts.every((prompt) => prompt.trim()) &&
		(item.answers ?? set.answers) !== undefined &&
		!item.problems?.some(({ kind }) => kind === 'answers')
	);
}

export function inRowOrder<T extends { row?: number }>(items: T[]): T[] {
	const last = Number.MAX_SAFE_INTEGER;
	return items.toSorted((a, b) => (a.row ?? last) - (b.row ?? last));
}

export function withoutReason(item: Case & { reason?: string }): Case {
	const copy = { ...item };
	delete copy.reason;
	return copy;
}

/** `items` are members of `set.cases`. */
export function exclude(set: CaseSet, items: Case[]): CaseSet {
	const chosen = new Set(items);
	const moved = set.cases.filter((item) => chosen.has(item)).map((item) => ({ ...item, reason: BY_USER }));
	return {
		...set,
		cases: set.cases.filter((item) => !chosen.has(item)),
		excluded: inRowOrder([...(set.excluded ?? []), ...moved])
	};
}

/** `items` are members of `set.excluded`. Those that could not be run stay excluded. */
export function include(set: CaseSet, items: Excluded[]): CaseSet {
	const chosen = new Set(items.filter((item) => canInclude(item, set)));
	const excluded = set.excluded ?? [];
	return {
		...set,
		cases: inRowOrder([...set.cases, ...excluded.filter((item) => chosen.has(item)).map(withoutReason)]),
		excluded: excluded.filter((item) => !chosen.has(item))
	};
}
