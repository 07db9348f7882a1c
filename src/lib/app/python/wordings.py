# An answer may have other wordings, whose probabilities add to its own. No text may be counted twice.
import sys

from .cases import warn
from .prompts import quote


def begins(ids, start):
    return ids[: len(start)] == start


def counted_wordings(answers, name):
    """From each answer followed by its other wordings, as (text, ids), the ids of those that count."""
    for own in answers:
        for text, ids in own[1:]:
            for rival in answers:
                if rival is not own and any(begins(ids, other) or begins(other, ids) for _, other in rival):
                    sys.exit(
                        f"In this model, {quote(text)} would count as both {quote(own[0][0])} and "
                        f"{quote(rival[0][0])} in {name}. Remove or change that wording."
                    )
    # The probability of " heart" includes that of " heart attack".
    distinct = [dict.fromkeys(tuple(ids) for _, ids in own) for own in answers]
    return [[list(ids) for ids in own if not any(begins(ids[:-1], start) for start in own)] for own in distinct]


def wordings_of(tokenizer, experiment, texts, prompts, name):
    """A case's "wordings", if any of its answers has more than one."""
    answers = [[(text, tokenizer.answer(text, prompts))] for text in texts]
    for own, text in zip(answers, texts):
        for other in experiment.get("wordings", {}).get(text, []):
            ids = tokenizer.answer(other, prompts)
            if tokenizer.mask and not tokenizer.fills_mask(ids):  #: if encoder
                ids = []
            if ids:
                own.append((other, ids))
            else:
                warn(f"This model has no one token for this wording, so it adds nothing: {quote(other)}.")
    return {"wordings": counted_wordings(answers, name)} if any(len(own) > 1 for own in answers) else {}
