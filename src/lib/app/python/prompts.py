# Any text to tokens, exactly as Bias Biopsy does it.
import json
import re
import sys

from tokenizers import Tokenizer

from .vocabulary import open_tokenizer
from .wordings import wordings_of

# These fill in a mask instead of continuing the prompt. Each takes both spellings, which are equally long.
MASKED_TYPES = ["bert", "distilbert", "modernbert", "roberta"]  #: if encoder
MASKS = ["[MASK]", "<mask>"]  #: if encoder
MASK_ENDING = " [MASK]."  #: if encoder
# A character of no language. It stands in for a text, and no tokenizer joins it to its neighbours.
PLACEHOLDER = "\ue000"


def quote(value):
    text = json.dumps(value)
    return text if len(text) <= 100 else text[:97] + "..."


class Prompt(list):
    """Token ids, and where they come from."""

    name: str  # for messages
    text: str  # inside the chat template, if there is one
    own: tuple  # where the user's words lie in the text
    spans: list | None  # each token's characters
    mask: int | None = None  #: if encoder
    mask_added = False  #: if encoder


class Encoder:
    def __init__(self, name, revision, masked=False):
        self.templates, definition = open_tokenizer(name, revision)
        self.whole, self.plain = Tokenizer.from_str(definition), Tokenizer.from_str(definition)
        self.plain.post_processor = None  # it would trim the spaces from the offsets
        for tokenizer in (self.whole, self.plain):
            tokenizer.no_padding()
            tokenizer.no_truncation()
        self.markers = {token.content: i for i, token in self.plain.get_added_tokens_decoder().items() if token.special}  #: if encoder
        # The tokens around a text do not depend on it, so one word shows them.
        word, wrapped = self.plain.encode("a"), self.whole.encode("a").ids
        at = wrapped.index(word.ids[0])
        self.opening, self.closing = wrapped[:at], wrapped[at + len(word.ids) :]
        self.adds_space = word.tokens[0][0] in "\u2581\u0120"
        self.mask = next((mask for mask in MASKS if masked and mask in self.markers), None)  #: if encoder
        if masked and not self.mask:  #: if encoder
            sys.exit(f"The tokenizer of {quote(name)} has neither {' nor '.join(MASKS)}. Choose another model.")

    def respelled(self, text):  #: if encoder
        return text.replace(MASKS[0], self.mask).replace(MASKS[1], self.mask) if self.mask else text

    def with_mask(self, text):  #: if encoder
        return text + MASK_ENDING if self.mask and not has_mask(text) else text

    def mask_in(self, prompt):  #: if encoder
        found = [i for i, token in enumerate(prompt) if token == self.markers[self.mask]]
        if len(found) != 1:
            sys.exit(f"The {prompt.name} has {len(found)} masks. Keep only the one where the answer goes.")
        return found[0]

    def fills_mask(self, ids):  #: if encoder
        return len(ids) == 1 and ids[0] not in self.markers.values()

    def answer(self, text, prompts):
        """The tokens that follow those of a prompt when it is read together with the answer."""
        text = well_formed(text)
        if self.mask:  #: if encoder
            return self.plain.encode(self.respelled(self.in_place(text, prompts))).ids
        first, *others = (self.tokens_after(prompt.text, text) for prompt in prompts)
        if first and all(ids == first for ids in others):
            return first
        # The answer would merge with a prompt's last token, which all answers share. So it begins a token of its own.
        return self.adds_space and self.tokens_after(PLACEHOLDER, text) or self.plain.encode(text).ids

    def tokens_after(self, before, text):
        """None if `text` changes how `before` is cut."""
        own, joined = self.plain.encode(before).ids, self.plain.encode(before + text).ids
        return joined[len(own) :] if joined[: len(own)] == own else None

    def in_place(self, answer, prompts):  #: if encoder
        """RoBERTa has one token for a word after a space and another for it at the start, so the mask's place decides."""
        word = answer.removeprefix(" ")
        before = [self.respelled(prompt.text).partition(self.mask)[0] for prompt in prompts]
        if not word[:1].isalnum():
            return answer
        if not any(before):
            return word
        return " " + word if all(text.endswith(" ") for text in before) else answer

    def encode(self, text, name="text of a patch or a direction", chat=False):
        text = well_formed(text)
        own = (0, len(text))
        if chat:  #: if chat
            text, own = self.in_chat(text)
        plain = self.plain.encode(self.respelled(text))  #: if encoder
        plain = self.plain.encode(text)  #: unless encoder
        spans = plain.offsets
        for i, piece in enumerate(plain.tokens[:-1]):
            if piece == "\u2581" and spans[i + 1][0] == spans[i][0]:  # the tokenizer's own space covers no text
                spans[i] = (spans[i][0], spans[i][0])
        # A chat template writes its own markers, and a prompt that was pasted with them does not get them twice.
        before = [] if chat or plain.ids[: len(self.opening)] == self.opening else self.opening
        after = [] if chat or plain.ids[-len(self.closing) :] == self.closing else self.closing
        prompt = Prompt(before + plain.ids + after)
        if not prompt:
            sys.exit(f"The {name} has no tokens. Write some text for the model to continue.")
        prompt.name, prompt.text, prompt.own = name, text, own
        prompt.spans = [(0, 0)] * len(before) + spans + [(len(text), len(text))] * len(after)
        return prompt

    def in_chat(self, prompt):  #: if chat
        """What the model reads, and where the user's words lie in it. A prompt that is in the template stays as it is."""
        opening, closing = self.render_chat(PLACEHOLDER).split(PLACEHOLDER)[:2]
        start = "".join(map(self.plain.id_to_token, self.opening))
        words = prompt.removeprefix(start)
        # People change the system turn, add turns and begin the reply, so a prompt need not equal the template's text.
        markers = [token.content for token in self.plain.get_added_tokens_decoder().values()]
        marked = any(marker in opening and words.lstrip().startswith(marker) for marker in markers)
        # Some templates mark their turns with ordinary text, such as [INST] and [/INST].
        opener = "".join(opening.removeprefix(start).split()[-1:])
        if marked or (closing.strip() and opener in words and closing.strip() in words):
            added = start if words == prompt and opening.startswith(start) else ""
            return added + prompt, (len(added), len(added + prompt))
        # A template may trim its content, and its own words may contain a short prompt.
        text = self.render_chat(words)
        at = text.find(words.strip(), len(opening))
        return text, (at, at + len(words.strip()))

    def render_chat(self, content):  #: if chat
        if not self.templates.chat_template:
            sys.exit("This experiment uses chat, and the model has no chat template. Choose one that has.")
        turns = [{"role": "user", "content": content}]
        # As in Bias Biopsy: no reasoning before the answer, and the same date every day.
        template = re.sub(r"strftime_now\([^()]{0,100}\)", '"1 January 2025"', self.templates.get_chat_template())
        fixed = {"chat_template": template, "enable_thinking": False}
        return self.templates.apply_chat_template(turns, tokenize=False, add_generation_prompt=True, **fixed)


def has_mask(text):  #: if encoder
    return any(mask in text for mask in MASKS)


def well_formed(text):
    """Half a surrogate pair becomes U+FFFD, as it does in a browser."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def tokenize(tokenizer, experiment, i):
    """The ids of each group's prompt in a case, and those of each answer."""
    case, prompts = experiment["cases"][i], []
    for group, text in zip(experiment["groups"], case["prompts"], strict=True):
        text = tokenizer.with_mask(text)  #: if encoder
        prompts.append(tokenizer.encode(text, f"prompt for {quote(group)} in cases[{i}]", experiment.get("chat")))
    texts = case.get("answers", experiment.get("answers"))
    found = {"prompts": prompts, "answers": [tokenizer.answer(text, prompts) for text in texts]}
    found |= wordings_of(tokenizer, experiment, texts, prompts, f"cases[{i}]")  #: if wordings
    return found
