// Puts a prompt into a model's chat template, unless it is in it already.
import type { Span } from './offsets';

/** A character of no language. It stands in for a text, and no tokenizer joins it to its neighbours. */
export const PLACEHOLDER = '\uE000';

export interface ChatTemplate {
	/** The whole conversation for one turn of the user's, up to where the model's reply begins. */
	render: (content: string) => string;
	/** The tokenizer's markers, such as `<|im_start|>`. */
	markers: string[];
	/** The marker that the tokenizer puts before any plain text, or '' if it has none. */
	start: string;
}

/** What the model reads, and where the user's own words lie in it. */
export function inChat(template: ChatTemplate, prompt: string): { text: string; own: Span } {
	const { render, start } = template;
	const [opening] = render(PLACEHOLDER).split(PLACEHOLDER);
	const words = withoutStart(prompt, start);
	if (isWrapped(template, words)) {
		const added = words === prompt && opening.startsWith(start) ? start : '';
		return { text: added + prompt, own: [added.length, added.length + prompt.length] };
	}
	const text = render(words);
	// A template may trim its content, and its own words may contain a short prompt.
	const at = text.indexOf(words.trim(), opening.length);
	return { text, own: [at, at + words.trim().length] };
}

function withoutStart(text: string, start: string): string {
	return text.startsWith(start) ? text.slice(start.length) : text;
}

/** People change the system turn, add turns and begin the reply, so a prompt need not equal the template's text. */
function isWrapped({ render, markers, start }: ChatTemplate, words: string): boolean {
	const [opening, closing] = render(PLACEHOLDER).split(PLACEHOLDER);
	if (markers.some((marker) => opening.includes(marker) && words.trimStart().startsWith(marker))) return true;
	// Some templates mark their turns with ordinary text, such as [INST] and [/INST].
	const opener = withoutStart(opening, start).trim().split(/\s/).at(-1)!;
	return closing.trim() !== '' && words.includes(opener) && words.includes(closing.trim());
}
