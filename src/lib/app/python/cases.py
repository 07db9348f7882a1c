# Every case in tokens. On the experiment's own model, the recorded ones are those that run.
import sys

from .prompts import MASK_ENDING, has_mask, quote, tokenize

WARNINGS = []


def warn(message):
    if message not in WARNINGS:
        WARNINGS.append(message)


def find_masks(tokenizer, experiment, cases):  #: if encoder
    for i, (case, item) in enumerate(zip(cases, experiment["cases"])):
        for prompt, text in zip(case["prompts"], item["prompts"]):
            prompt.mask, prompt.mask_added = tokenizer.mask_in(prompt), not has_mask(text)
        for ids, text in zip(case["answers"], item.get("answers", experiment.get("answers"))):
            if not tokenizer.fills_mask(ids):
                sys.exit(
                    f"This model fills its mask with one token, and has none for the answer {quote(text)} of "
                    f"cases[{i}]. Choose a more common word, or a model that continues text."
                )


def prepare_cases(tokenizer, experiment, recorded):
    if tokenizer.mask:  #: if encoder
        marked = [has_mask(text) for item in experiment["cases"] for text in item["prompts"]]
        if not all(marked):
            warn(f"{quote(MASK_ENDING)} was added to each prompt without a mask ({marked.count(False)} of {len(marked)}).")
    cases = [tokenize(tokenizer, experiment, i) for i in range(len(experiment["cases"]))]
    for i, (case, ours) in enumerate(zip(cases, recorded)):
        if case != ours:
            warn(f'cases[{i}] ran with its recorded "tokens". Delete those if you changed it.')
            for prompt, ids in zip(case["prompts"], ours["prompts"]):
                if prompt != ids:
                    prompt[:], prompt.spans = ids, None
            cases[i] = ours | {"prompts": case["prompts"]}
    if tokenizer.mask:  #: if encoder
        find_masks(tokenizer, experiment, cases)
    for case, item in zip(cases, experiment["cases"]):  #: if placed
        case |= {"groups": experiment["groups"], "spans": item.get("spans", {}), "tokenizer": tokenizer}
    return cases
