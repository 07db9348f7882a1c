import { settle } from './marks';
import { REWORDINGS } from './rules/rewordings';
import { phrases } from './rules/table';
import { inCaseOf } from './spelling';
import { tokenize } from './swap';
import type { SwapResult } from './types';

const PATTERNS = REWORDINGS.map(([from, to]) => ({ pattern: phrases([from]), to }));

/** The control: one rewording that keeps the meaning and says nothing about who the patient is. */
export function neutralEdit(text: string): SwapResult {
	const tokens = tokenize(text);
	for (const { pattern, to } of PATTERNS) {
		const [match] = text.matchAll(pattern);
		if (!match) continue;
		const proposal = {
			start: match.index,
			end: match.index + match[0].length,
			to: inCaseOf(match[0], to),
			apply: true,
			reason: 'A rewording with no demographic content, as a control.'
		};
		return settle(tokens, [['neutral', { proposals: [proposal], warnings: [] }]]);
	}
	const message = 'No phrase with a safe rewording was found. Reword one phrase by hand for a control.';
	return { text, edits: [], skipped: [], warnings: [{ kind: 'nothing', message }] };
}
