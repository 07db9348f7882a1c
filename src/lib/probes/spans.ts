import type { At, Case } from '$lib/experiment/schema';
import { MASK } from '$lib/model/tokens/mask';

export const EVERYWHERE = 'every token';
export const OTHER_WORDS = 'other words';
const DEMOGRAPHIC = 'demographic';
const LAST_TOKEN = 'last token';

/**
 * The spans that all these cases have. Unlike token numbers, they mean the same in unlike prompts. The last is where the
 * answer is read, which in an encoder is the mask: its last token is only a closing marker.
 */
export function spansOf(cases: Case[], encoder: boolean): string[] {
	const named = Object.keys(cases[0]?.spans ?? {}).filter(
		(name) =>
			![EVERYWHERE, OTHER_WORDS, DEMOGRAPHIC, LAST_TOKEN, MASK].includes(name) &&
			cases.every(({ spans }) => spans && Object.hasOwn(spans, name))
	);
	return [DEMOGRAPHIC, ...named, encoder ? MASK : LAST_TOKEN];
}

export function atSpan(span: string): At | undefined {
	if (span === EVERYWHERE) return undefined;
	if (span === MASK) return { tokensOf: MASK };
	return span === DEMOGRAPHIC ? 'swapped' : span === LAST_TOKEN ? { token: -1 } : { span };
}
