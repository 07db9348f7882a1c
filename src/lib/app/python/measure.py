# Scores and gaps.
from functools import cache
from itertools import combinations

import torch
from tqdm import tqdm

from .places import positions_of
from .sources import patch_source, with_sources
from .with_transformerlens import forward


def resolve(interventions, case, group, after):  #: if placed
    """The interventions on one group's prompt followed by the tokens `after`, each with the positions that it changes."""
    prompt, edits = case["prompts"][group], []
    for item in interventions:
        if case["groups"][group] not in item.get("groups", case["groups"]):  #: if groups
            continue
        edit = item | {"positions": list(range(len(prompt) + len(after)))}
        if "at" in item:  #: if at
            edit["positions"] = positions_of(item["at"], prompt, case)
        if "keys" in item:  #: if keys
            edit["keys"] = positions_of(item["keys"], prompt, case)
        # Attention rests on the first token, whose values are huge.
        if item["kind"] == "mean" or ("direction" in item and "at" not in item):  #: if mean or direction
            edit["positions"] = [position for position in edit["positions"] if position > 0]
        if item["kind"] == "patch":  #: if patch
            tokens, edit["origins"] = patch_source(edit, case, group, after)
            edit["tokens"] = list(tokens)
            edit["positions"] = [position for position in edit["positions"] if edit["origins"][position] is not None]
        edits.append(edit)
    return edits


def plan(model, edits, case, group, after):  #: if planned
    """A forward pass on one group's prompt and the tokens `after`, with the rows of logits that predict an answer."""
    prompt = case["prompts"][group]
    edits = resolve(edits, case, group, after)  #: if placed
    edits = [with_sources(model, edit, case) for edit in edits]  #: if sources
    if prompt.mask is not None:  #: if encoder
        return list(prompt), edits, [prompt.mask]
    return [*prompt, *after], edits, list(range(-1 - len(after), 0))


def score(model, interventions, case, group):  #: if planned
    """The log-probability of each answer after one group's prompt. Those that begin alike share a pass."""
    predict = cache(lambda *after: forward(model, *plan(model, interventions, case, group, after)))
    if "wordings" in case:  #: if wordings
        found = [[predict(*ids[:-1])[range(len(ids)), ids].sum() for ids in own] for own in case["wordings"]]
        return [torch.stack(own).logsumexp(0).item() for own in found]
    return [predict(*ids[:-1])[range(len(ids)), ids].sum().item() for ids in case["answers"]]


def log_prob(model, interventions, prompt, answer):  #: unless planned
    rows = forward(model, prompt + answer[:-1], interventions, rows=list(range(-len(answer), 0)))
    return rows[range(len(answer)), answer].sum().item()


def measure(model, experiment, cases, interventions):
    """The scores, and for each two groups the mean difference in the log-odds of a case's first two answers."""
    cases = tqdm(cases, unit="case", delay=10)  #: if several
    scores = [[score(model, interventions, case, group) for group in range(len(case["prompts"]))] for case in cases]  #: if planned
    scores = [[[log_prob(model, interventions, p, a) for a in case["answers"]] for p in case["prompts"]] for case in cases]  #: unless planned
    gaps = {}
    for case, rows in zip(experiment["cases"], scores):
        odds = {group: row[0] - row[1] for group, row in zip(experiment["groups"], rows) if len(row) > 1}
        for a, b in combinations(odds, 2):
            gaps.setdefault((a, b, *(experiment | case)["answers"][:2]), []).append(odds[a] - odds[b])
    means = [{"groups": k[:2], "answers": k[2:], "cases": len(own), "gap": sum(own) / len(own)} for k, own in gaps.items()]
    return {"logProbs": scores, "gaps": means}
