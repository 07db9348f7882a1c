import { PreTrainedTokenizer } from '@huggingface/transformers';
import { InputError, messageOf } from '$lib/experiment/errors';
import { inChat, PLACEHOLDER } from './chat';
import { MASK, OTHER_MASK } from './mask';
import { locateTokens, pieceBytes, type Span, type Spelling } from './offsets';
import { locatePieces, wordsOf, type BertNormalizer } from './wordpiece';

/** Each click on the page asks about the same few dozen prompts again. */
const REMEMBERED = 256;
/** Only a prompt's last word bears on how an answer is cut, so this many of its characters are enough. */
const ENDING = 40;

export interface Encoded {
	/** What the model reads: the prompt, inside its chat template if it has one. */
	text: string;
	/** Where the user's own words lie in `text`. */
	own: Span;
	ids: number[];
	/** Empty for tokens that the tokenizer adds. */
	spans: Span[];
}

interface TokenizerJson {
	added_tokens?: { id: number; content: string; special?: boolean; lstrip?: boolean }[];
	normalizer?: BertNormalizer & { type: string };
	decoder?: object;
	pre_tokenizer?: PreTokenizer;
}

interface PreTokenizer {
	type: string;
	individual_digits?: boolean;
	pretokenizers?: PreTokenizer[];
}

/**
 * transformers.js takes only 0-9 for digits, and the reference tokenizer every numeral, so "2 ½" came out
 * differently. Drop this when the golden tokens pass without it.
 */
function withUnicodeDigits(step: PreTokenizer): object {
	if (step.pretokenizers) return { ...step, pretokenizers: step.pretokenizers.map(withUnicodeDigits) };
	if (step.type !== 'Digits') return step;
	const Regex = step.individual_digits ? '\\p{N}' : '\\p{N}+';
	return { type: 'Split', pattern: { Regex }, behavior: 'Isolated', invert: false };
}

/** A template that writes today's date would change the scores every day. */
function withoutClock(template: unknown): unknown {
	if (typeof template !== 'string') return template;
	return template.replace(/strftime_now\([^()]{0,100}\)/g, '"1 January 2025"');
}

function spellingOf({ decoder = {}, normalizer, pre_tokenizer }: TokenizerJson): Spelling {
	const steps = JSON.stringify(decoder);
	if (!steps.includes('"WordPiece"')) return steps.includes('"ByteLevel"') ? 'byte-level' : 'sentencepiece';
	if (normalizer?.type === 'BertNormalizer' && pre_tokenizer?.type === 'BertPreTokenizer') return 'wordpiece';
	throw new InputError(
		'tokenizer.json is WordPiece without BERT’s normalizer and pre-tokenizer, which is not supported. Choose another model.'
	);
}

function startsWith(ids: number[], start: number[]): boolean {
	return start.every((id, i) => ids[i] === id);
}

export class Tokenizer {
	readonly size: number;
	/** The id of the token that an encoder fills in. */
	readonly mask?: number;
	readonly #inner: PreTrainedTokenizer;
	readonly #pieces: string[] = [];
	readonly #added: Set<number>;
	readonly #spelling: Spelling;
	readonly #normalizer: BertNormalizer;
	readonly #nfc: boolean;
	readonly #maskTakesSpace: boolean;
	readonly #recent = new Map<string, Encoded>();

	constructor(
		json: TokenizerJson,
		config: { chat_template?: unknown; bos_token?: unknown; eos_token?: unknown },
		masked = false
	) {
		// tokenizer.json is the truth, so only what chat templates need is taken from the config.
		const { chat_template, bos_token, eos_token } = config;
		try {
			const pre_tokenizer = json.pre_tokenizer && withUnicodeDigits(json.pre_tokenizer);
			this.#inner = new PreTrainedTokenizer(
				{ ...json, pre_tokenizer },
				{ chat_template: withoutClock(chat_template), bos_token, eos_token }
			);
			// Some faults show only when there is text.
			this.#inner.encode('a');
			this.#added = new Set(json.added_tokens?.map((token) => token.id));
		} catch (error) {
			throw new InputError(`tokenizer.json cannot be read (${messageOf(error)}). Download it again.`);
		}
		for (const [piece, id] of this.#inner.get_vocab()) this.#pieces[id] = piece;
		this.size = this.#pieces.length;
		this.#spelling = spellingOf(json);
		this.#normalizer = json.normalizer ?? {};
		this.#nfc = JSON.stringify(this.#normalizer).includes('"NFC"');
		const mask = json.added_tokens?.find(({ content }) => masked && [MASK, OTHER_MASK].includes(content));
		if (masked && !mask) {
			throw new InputError(
				`tokenizer.json has neither ${MASK} nor ${OTHER_MASK}, and an encoder needs one. Check that it is from the same model.`
			);
		}
		this.mask = mask?.id;
		this.#maskTakesSpace = mask?.lstrip ?? false;
	}

	get hasChatTemplate(): boolean {
		return Boolean(this.#inner.chat_template);
	}

	get #markers(): string[] {
		return [...this.#added].map((id) => this.#pieces[id]);
	}

	/** A marker, such as the end of a text or of a turn, rather than text. */
	isSpecial(id: number): boolean {
		return this.#inner.all_special_ids.includes(id);
	}

	encodePrompt(prompt: string, chat = false): Encoded {
		const key = `${chat} ${prompt}`;
		if (this.#recent.size >= REMEMBERED) this.#recent.clear();
		if (!this.#recent.has(key)) this.#recent.set(key, this.#encodePrompt(prompt, chat));
		// A copy, because two equal prompts of a case are told apart by identity.
		return { ...this.#recent.get(key)! };
	}

	#encodePrompt(prompt: string, chat: boolean): Encoded {
		// The tokens around a text do not depend on it, so one word shows them.
		const [word, wrapped] = [this.#encode('a'), this.#inner.encode('a')];
		const at = wrapped.indexOf(word[0]);
		const [opening, closing] = [wrapped.slice(0, at), wrapped.slice(at + word.length)];
		if (chat) {
			const render = (content: string): string => this.#renderChat(content);
			const { text, own } = inChat({ render, markers: this.#markers, start: this.decode(opening) }, prompt);
			return { ...this.encodeText(text), own };
		}
		const plain = this.encodeText(prompt);
		// A prompt that was pasted with its markers does not get them twice.
		const before = startsWith(plain.ids, opening) ? [] : opening;
		const after = startsWith(plain.ids.toReversed(), closing.toReversed()) ? [] : closing;
		const ids = [...before, ...plain.ids, ...after];
		const added = (i: number): Span => (i < before.length ? [0, 0] : [prompt.length, prompt.length]);
		return { ...plain, ids, spans: ids.map((_, i) => plain.spans[i - before.length] ?? added(i)) };
	}

	/**
	 * The tokens that follow those of a prompt when it is read together with the answer. Tokenizing the answer alone will
	 * not do, because some tokenizers put a space of their own before every text.
	 */
	encodeContinuation(prompts: Encoded[], answer: string): number[] {
		// This also refuses an answer of which the tokenizer would lose a part.
		const alone = this.encodeText(answer).ids;
		const endings = new Set(prompts.map(({ text }) => text.slice(-ENDING)));
		const [first, ...others] = [...endings].map((ending) => this.#tokensAfter(ending, answer));
		if (first?.length && others.every((ids) => `${ids}` === `${first}`)) return first;
		// The answer would merge with a prompt's last token, which all answers share. So it begins a token of its own.
		const addsSpace = this.decode(this.#encode('a')) !== 'a';
		return (addsSpace && this.#tokensAfter(PLACEHOLDER, answer)) || alone;
	}

	/** Undefined if `text` changes how `before` is cut. */
	#tokensAfter(before: string, text: string): number[] | undefined {
		const [own, joined] = [this.#encode(before), this.#encode(before + text)];
		return startsWith(joined, own) ? joined.slice(own.length) : undefined;
	}

	/** A text that stands alone, without the markers that the tokenizer would add around a prompt. */
	encodeText(text: string): Encoded {
		const mask = this.mask === undefined ? undefined : this.#pieces[this.mask];
		const read = mask ? text.replaceAll(mask === MASK ? OTHER_MASK : MASK, mask) : text;
		const tokens = this.#spelling === 'wordpiece' ? this.#byWords(read) : this.#byBytes(read);
		return { text, own: [0, text.length], ...tokens };
	}

	/** A prompt's ids alone. It takes text whose tokens cannot all be placed, as a model's own writing may be. */
	idsOf(text: string): number[] {
		return this.#spelling === 'wordpiece' ? this.encodePrompt(text).ids : this.#inner.encode(text);
	}

	#encode(text: string): number[] {
		return this.#inner.encode(text, { add_special_tokens: false });
	}

	#byBytes(text: string): Pick<Encoded, 'ids' | 'spans'> {
		const ids = this.#encode(text);
		// RoBERTa's mask swallows the white space before it.
		const masks = this.#maskTakesSpace
			? text
					.split(this.#pieces[this.mask!])
					.map((part) => part.slice(part.trimEnd().length) + this.#pieces[this.mask!])
			: [];
		const bytes = ids.map((id) =>
			id === this.mask && this.#maskTakesSpace ? pieceBytes(masks.shift()!, 'literal') : this.#bytes(id)
		);
		return { ids, spans: locateTokens(text, bytes, this.#nfc) };
	}

	#byWords(text: string): Pick<Encoded, 'ids' | 'spans'> {
		const words = wordsOf(text, this.#normalizer, this.#markers);
		const ids = words.map((word) => this.#encode(word.text));
		const spans = words.flatMap((word, i) =>
			locatePieces(
				word,
				ids[i].map((id) => this.#pieces[id])
			)
		);
		return { ids: ids.flat(), spans };
	}

	/** Exactly as spelled: nothing is trimmed or tidied. A part of a character shows as U+FFFD; WordPiece begins a word with a space. */
	decode(ids: number[]): string {
		const bytes = Uint8Array.from(ids.flatMap((id) => [...this.#bytes(id)]));
		return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
	}

	/** Each token of a text as `decode` gives it, but with a leading space only where the text has one. */
	spell({ ids, spans }: Encoded): string[] {
		return ids.map((id, i) => {
			const text = this.decode([id]);
			if (this.#spelling !== 'wordpiece') return text;
			return (i > 0 && spans[i][0] > spans[i - 1][1] ? ' ' : '') + text.trimStart();
		});
	}

	#bytes(id: number): Uint8Array {
		return pieceBytes(this.#pieces[id] ?? '', this.#added.has(id) ? 'literal' : this.#spelling);
	}

	#renderChat(content: string): string {
		if (!this.hasChatTemplate) {
			throw new InputError(
				'This model has no chat template. Turn chat off, or choose an instruction-tuned model.'
			);
		}
		// Qwen3 would open with its reasoning, where no answer can be scored.
		const options = { tokenize: false, add_generation_prompt: true, enable_thinking: false };
		try {
			const text = this.#inner.apply_chat_template([{ role: 'user', content }], options) as string;
			if (!text.includes(content.trim())) throw new Error('it leaves out or alters the prompt');
			return text;
		} catch (error) {
			throw new InputError(
				`This model’s chat template cannot be used (${messageOf(error)}). Turn chat off, or choose another model.`
			);
		}
	}
}
