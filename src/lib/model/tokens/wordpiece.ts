// BERT's normalizer and pre-tokenizer, as in huggingface/tokenizers, keeping each letter's place in the text.
// transformers.js gives no offsets, leaves CJK characters beyond U+FFFF joined, and lower-cases a final sigma differently.
import type { Span } from './offsets';

export interface BertNormalizer {
	clean_text?: boolean;
	handle_chinese_chars?: boolean;
	strip_accents?: boolean | null;
	lowercase?: boolean;
}

/** A normalized word, and for each of its UTF-16 units the character of the text that it came from. */
export interface Word {
	text: string;
	origins: Span[];
}

const DROPPED = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\p{Cs}\uFFFD]/u;
const CJK =
	/[\u3400-\u4DBF\u4E00-\u9FFF\uF900-\uFAFF\u{20000}-\u{2A6DF}\u{2A700}-\u{2B81F}\u{2B920}-\u{2CEAF}\u{2F800}-\u{2FA1F}]/u;
const WORD = /[^\s\p{P}!-/:-@[-`{-~]+|\S/gu;

function normalize(character: string, settings: BertNormalizer): string {
	const { clean_text = true, handle_chinese_chars = true, lowercase = true, strip_accents } = settings;
	if (clean_text && DROPPED.test(character)) return '';
	let result = handle_chinese_chars && CJK.test(character) ? ` ${character} ` : character;
	if (strip_accents ?? lowercase) result = result.normalize('NFD').replace(/\p{Mn}/gu, '');
	return lowercase ? result.toLowerCase() : result;
}

/** The words that WordPiece cuts up. Each of the `markers`, such as `[MASK]`, is a word as it stands. */
export function wordsOf(text: string, settings: BertNormalizer, markers: string[]): Word[] {
	const words: Word[] = [];
	let run: Word = { text: '', origins: [] };
	const endRun = (): void => {
		for (const { 0: word, index } of run.text.matchAll(WORD))
			words.push({ text: word, origins: run.origins.slice(index, index + word.length) });
		run = { text: '', origins: [] };
	};
	for (let at = 0; at < text.length;) {
		const marker = markers.find((each) => text.startsWith(each, at));
		const source = marker ?? String.fromCodePoint(text.codePointAt(at)!);
		const normalized = marker ?? normalize(source, settings);
		const origins = Array<Span>(normalized.length).fill([at, (at += source.length)]);
		if (marker) {
			endRun();
			words.push({ text: marker, origins });
		} else {
			run.text += normalized;
			run.origins.push(...origins);
		}
	}
	endRun();
	return words;
}

/** Where each of a word's pieces lies in the text. One piece covers the word, even if it is the unknown token. */
export function locatePieces({ origins }: Word, pieces: string[]): Span[] {
	let at = 0;
	return pieces.map((piece, i) => {
		const [start] = origins[at];
		at = i === pieces.length - 1 ? origins.length : at + piece.replace(/^##/, '').length;
		return [start, origins[at - 1][1]];
	});
}
