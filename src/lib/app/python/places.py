# The tokens that an intervention names.
import sys
import unicodedata
from functools import lru_cache

from .prompts import MASKS, quote, well_formed


@lru_cache(maxsize=256)
def counterparts(a, b):  #: if swapped or patch
    """For each position of `a`, its position in `b` or None, by the cheapest edit. Unequal spans pair from their ends."""
    gap = 1.25  # dearer than a substitution, so that 45 against 54 stays digit for digit
    cost = [[(i + j) * gap for j in range(len(b) + 1)] for i in range(len(a) + 1)]

    def paired(i, j):
        return cost[i - 1][j - 1] + (a[i - 1] != b[j - 1])

    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            cost[i][j] = min(paired(i, j), cost[i - 1][j] + gap, cost[i][j - 1] + gap)
    found, i, j = [None] * len(a), len(a), len(b)
    while i > 0 and j > 0:
        if cost[i][j] == paired(i, j):
            i, j = i - 1, j - 1
            found[i] = j
        elif cost[i][j] == cost[i - 1][j] + gap:
            i -= 1
        else:
            j -= 1
    return tuple(found)


def swapped(prompt, prompts):  #: if swapped
    """The positions that another prompt lacks or fills differently. A prompt that only lacks a word has none."""
    if all(other == prompt for other in prompts):
        sys.exit("The prompts have no swapped words. Make them differ, or choose other tokens.")
    others = [(other, counterparts(tuple(prompt), tuple(other))) for other in prompts]
    return [i for i, token in enumerate(prompt) if any(to[i] is None or ids[to[i]] != token for ids, to in others)]


def find_words(text, words):  #: if words
    """Where `words` first stand whole, so that "man" passes over "woman". Else their first occurrence, or -1."""

    def cuts_word(at):
        return 0 < at < len(text) and all(unicodedata.category(each)[0] in "LMN" for each in text[at - 1 : at + 1])

    places = [at for at in range(len(text)) if text.startswith(words, at)]
    return next((at for at in places if not cuts_word(at) and not cuts_word(at + len(words))), text.find(words))


def tokens_of(words, prompt):  #: if words
    if words == MASKS[0] and prompt.mask is not None:  #: if encoder
        return [prompt.mask]  # whichever way the prompt spells it
    if prompt.spans is None:
        sys.exit(f'Python splits the {prompt.name} differently, so words cannot be found in it. Use {{"token": N}}.')
    found = find_words(prompt.text[slice(*prompt.own)], well_formed(words))
    if found < 0:
        way_out = "Use words that it contains, in the same case, or remove the change."
        sys.exit(f"{quote(words)} is not in the {prompt.name}. {way_out}")
    start = prompt.own[0] + found
    return [i for i, (first, end) in enumerate(prompt.spans) if first < start + len(words) and end > start]


def positions_of(at, prompt, case):
    """The tokens of `prompt` that `at` names."""
    match at:
        case "prompt":
            return list(range(len(prompt)))
        case "swapped":  #: if swapped
            return swapped(prompt, case["prompts"])
        case {"token": index}:
            if not -len(prompt) <= index < len(prompt):
                sys.exit(f"A prompt has no token {index}. Choose one from 0 to {len(prompt) - 1}.")
            return [index % len(prompt)]
        case {"tokensOf": words}:  #: if words
            return tokens_of(words, prompt)
        case {"lastTokenOf": words}:  #: if words
            return tokens_of(words, prompt)[-1:]
        case {"span": name}:  #: if words
            if name not in case["spans"]:
                sys.exit(f"The {prompt.name} has no span named {quote(name)}. Choose other tokens.")
            return tokens_of(case["spans"][name], prompt)
    sys.exit(f"This script was written without the place {at}. Export the experiment again.")  #: unless options
