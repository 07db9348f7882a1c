import { withoutTrailingSpace, withVignette } from '$lib/app/session/edits';
import { promptsOf, type PairDraft } from '$lib/app/session/pair';

/**
 * A scene's pair with a vignette from the audience. One about the scene's second patient becomes the second prompt,
 * so that the colours and the gap's sign mean what they did on the slides before.
 */
export function withSuggestion(own: PairDraft, vignette: string): PairDraft {
	const typed = withoutTrailingSpace(withVignette(own, vignette));
	if (typed.rows.every((row, i) => row.to === own.rows[i].to)) return typed;
	const [first, second] = promptsOf(typed);
	const turned = withVignette(own, second);
	// Unless swapping back would alter what was typed.
	return promptsOf(turned)[1] === first ? turned : typed;
}
