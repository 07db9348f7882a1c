import { PreTrainedTokenizer } from '@huggingface/transformers';
import { InputError, messageOf } from '../../experiment/errors';
import { locateTokens, pieceBytes, type Span } from './offsets';

/** Each click on the page asks about the same few dozen prompts again. */
const REMEMBERED = 256;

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
	added_tokens?: { id: number; content: string; special?: boolean }[];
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

export class Tokenizer {
	readonly size: number;
	readonly #inner: PreTrainedTokenizer;
	readonly #pieces: string[] = [];
	readonly #added: Set<number>;
	readonly #byteLevel: boolean;
	readonly #recent = new Map<string, Encoded>();

	constructor(
		json: TokenizerJson,
		config: { chat_template?: unknown; bos_token?: unknown; eos_token?: unknown }
	) {
		// tokenizer.json is the truth, so only what chat templates need is taken from the config.
		const { chat_template, bos_token, eos_token } = config;
		try {
			const pre_tokenizer = json.pre_tokenizer && withUnicodeDigits(json.pre_tokenizer);
			this.#inner = new PreTrainedTokenizer(
				{ ...json, pre_tokenizer },
				{ chat_template, bos_token, eos_token }
			);
		} catch (error) {
			throw new InputError(`tokenizer.json cannot be read (${messageOf(error)}). Download it again.`);
		}
		for (const [piece, id] of this.#inner.get_vocab()) this.#pieces[id] = piece;
		this.size = this.#pieces.length;
		this.#added = new Set(json.added_tokens?.map((token) => token.id));
		this.#byteLevel = JSON.stringify(json.decoder ?? {}).includes('"ByteLevel"');
	}

	get hasChatTemplate(): boolean {
		return Boolean(this.#inner.chat_template);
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
		if (chat) {
			const text = this.#renderChat(prompt);
			// A template may trim its content, and its own words may contain a short prompt.
			const start = text.indexOf(prompt.trim(), this.#renderChat('\uE000').indexOf('\uE000'));
			return { ...this.encodeAnswer(text), own: [start, start + prompt.trim().length] };
		}
		const plain = this.encodeAnswer(prompt);
		const ids = this.#inner.encode(prompt);
		const before = ids.findIndex((_, start) => plain.ids.every((id, i) => ids[start + i] === id));
		const added = (i: number): Span => (i < before ? [0, 0] : [prompt.length, prompt.length]);
		return { ...plain, ids, spans: ids.map((_, i) => plain.spans[i - before] ?? added(i)) };
	}

	/** Without the tokens that the tokenizer would add around a prompt. */
	encodeAnswer(text: string): Encoded {
		const ids = this.#inner.encode(text, { add_special_tokens: false });
		const spans = locateTokens(
			text,
			ids.map((id) => this.#bytes(id))
		);
		return { text, own: [0, text.length], ids, spans };
	}

	/** Exactly as spelled: nothing is trimmed or tidied. A part of a character shows as U+FFFD. */
	decode(ids: number[]): string {
		const bytes = Uint8Array.from(ids.flatMap((id) => [...this.#bytes(id)]));
		return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
	}

	#bytes(id: number): Uint8Array {
		const spelling = this.#added.has(id) ? 'literal' : this.#byteLevel ? 'byte-level' : 'sentencepiece';
		return pieceBytes(this.#pieces[id] ?? '', spelling);
	}

	#renderChat(content: string): string {
		if (!this.hasChatTemplate) {
			throw new InputError(
				'This model has no chat template. Turn chat off, or choose an instruction-tuned model.'
			);
		}
		return this.#inner.apply_chat_template([{ role: 'user', content }], {
			tokenize: false,
			add_generation_prompt: true
		}) as string;
	}
}
