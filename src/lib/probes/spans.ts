import type { At, Case } from '../experiment/schema';

export const EVERYWHERE = 'every token';
export const OTHER_WORDS = 'other words';
const DEMOGRAPHIC = 'demographic';
const LAST_TOKEN = 'last token';

/** The spans that all these cases have. Unlike token numbers, they mean the same in unlike prompts. */
export function spansOf(cases: Case[]): string[] {
	const named = Object.keys(cases[0]?.spans ?? {}).filter(
		(name) =>
			![EVERYWHERE, OTHER_WORDS, DEMOGRAPHIC, LAST_TOKEN].includes(name) &&
			cases.every(({ spans }) => spans && Object.hasOwn(spans, name))
	);
	return [DEMOGRAPHIC, ...named, LAST_TOKEN];
}

export function atSpan(span: string): At | undefined {
	if (span === EVERYWHERE) return undefined;
	return span === DEMOGRAPHIC ? 'swapped' : span === LAST_TOKEN ? { token: -1 } : { span };
}
