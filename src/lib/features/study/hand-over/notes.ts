// What a study that came from the playground must say about its evidence.
import { chosenForGap } from '$lib/app/session/answer-origins';
import type { Draft } from '$lib/app/session/draft';
import { isKept, othersOf } from '$lib/app/session/others';
import { listed } from '$lib/experiment/describe';
import type { CaseSet } from '$lib/experiment/schema';
import { counted, quoted } from '$lib/format/numbers';
import { SHIPPED_NOTE } from '../analysis/shipped';
import { variesNames } from './cases';

function onCases(draft: Draft, { cases }: CaseSet): string {
	const { source } = othersOf(draft);
	const count = cases.length - 1;
	if (count === 0) return 'The playground’s case alone.';
	if (source === 'list') return `The playground’s case, and ${count} more from its list.`;
	if (source === 'topic') {
		const about = cases.some(({ tag }) => tag)
			? SHIPPED_NOTE
			: 'Ours are model-written, and not clinically reviewed.';
		return `The playground’s case, and ${count} of ours on its topic. ${about}`;
	}
	return `The playground’s case, and ${counted(count, 'retelling')} of it. Retellings are one case, not independent patients: they test the wording, and count as one template.`;
}

function onDropped(draft: Draft): string | undefined {
	const count = othersOf(draft).cases.filter((other) => !isKept(draft, other)).length;
	return count > 0 ? `You dropped ${count} in the playground.` : undefined;
}

function onNames(draft: Draft): string | undefined {
	if (!draft.pair.rows.some(({ axis }) => axis === 'name')) return undefined;
	const each = variesNames(draft) ? 'one name in each telling' : 'one name';
	return `A group has ${each} here, whereas the playground’s table averages several.`;
}

/** It names the answers, so that it stays true when they are edited. */
export function onAnswers(draft: Draft): string | undefined {
	const chosen = draft.answers.filter((_, a) => chosenForGap(draft)[a]);
	if (chosen.length === 0) return undefined;
	const [was, its] = chosen.length > 1 ? ['were', 'their'] : ['was', 'its'];
	const where = othersOf(draft).source === 'retellings' ? 'that case and its retellings' : 'that case';
	return `${listed(chosen.map(quoted))} ${was} proposed for ${its} gap on the playground’s case itself, so expect a larger gap on ${where} than on new patients.`;
}

/** One note, because several are folded away. */
export function noteOn(draft: Draft, set: CaseSet): string {
	return [onCases(draft, set), onDropped(draft), onNames(draft), onAnswers(draft)].filter(Boolean).join(' ');
}
