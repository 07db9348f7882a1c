// A lesson's text is plain, but for `[[word]]` or `[[word|term]]`, which open the glossary, and `{claim}`.
import { GLOSSARY } from '../shipped/glossary';

export interface ProsePiece {
	text: string;
	term?: string;
	claim?: string;
}

export function prosePiecesOf(text: string): ProsePiece[] {
	return text.split(/(\[\[[^[\]]+\]\]|\{[^{}]+\})/).map((piece, i) => {
		if (i % 2 === 0) return { text: piece };
		if (piece[0] === '{') return { text: piece, claim: piece.slice(1, -1) };
		const [word, term = word] = piece.slice(2, -2).split('|');
		return { text: word, term: GLOSSARY.has(term.toLowerCase()) ? term.toLowerCase() : undefined };
	});
}

export const termTitle = (term: string): string =>
	['mlp', 'mri'].includes(term) ? term.toUpperCase() : term[0].toUpperCase() + term.slice(1);
