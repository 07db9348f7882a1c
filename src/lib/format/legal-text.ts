const ILLEGAL = /[^\P{Control}\t\n\r]|\p{Surrogate}|\p{Noncharacter_Code_Point}/gu;

/** Replaces the characters that XML or HTML forbids even when they are escaped. */
export function legalInMarkup(text: string): string {
	return text.replace(ILLEGAL, '\ufffd');
}
