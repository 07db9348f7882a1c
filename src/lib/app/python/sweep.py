# The first-order estimate of every part's effect on the gap.
import sys
from collections import defaultdict

import torch
from tqdm import tqdm

from .measure import plan, score
from .with_transformerlens import forward


def sweep_candidates(settings, cases, layers):
    """What a sweep tries in each layer. A whole layer's replacement holds that of each of its heads."""
    groups = cases[0]["groups"]
    if len(groups) < 2 or any(len(case["answers"]) < 2 for case in cases):
        sys.exit("A gap compares two groups on two answers. A sweep needs at least two of each.")
    tried = {"kind": settings["kind"], "site": settings["part"]}
    if settings["kind"] == "patch":
        tried |= {"groups": [settings["into"]], "from": {"group": groups[1 if settings["into"] == groups[0] else 0]}}
    return [tried | {"layer": layer} for layer in range(layers)]


def gap_weights(model, interventions, case, group):
    """By the tokens after the prompt: each wording, with its sign in the gap times its share of its answer."""
    weights = defaultdict(list)
    for index in range(2):
        own, shares = case["wordings"][index] if "wordings" in case else [case["answers"][index]], [1]
        if len(own) > 1:
            alone = {key: value for key, value in case.items() if key != "wordings"} | {"answers": own}
            shares = torch.tensor(score(model, interventions, alone, group)).softmax(0).tolist()
        for ids, share in zip(own, shares):
            weights[tuple(ids[:-1])].append((ids, share if index == group else -share))
    return weights


def effects(model, interventions, cases, candidates):
    """The estimated change in the mean gap, as [layer][head]."""
    total = 0
    for case in tqdm(cases, "Sweep", unit="case", delay=10):
        for group in range(2):
            for after, weights in gap_weights(model, interventions, case, group).items():
                tokens, edits, rows = plan(model, interventions, case, group, after)
                _, tried, _ = plan(model, candidates, case, group, after)
                if tried:
                    edits += [edit | {"kind": "try", "candidate": edit} for edit in tried]
                    total = total + forward(model, tokens, edits, rows, weights)
    return (total / len(cases)).tolist()
