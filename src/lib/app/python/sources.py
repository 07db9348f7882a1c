# What interventions take from the untouched model.
import sys
from functools import cache, lru_cache

import torch

from .forward import part_of
from .places import counterparts, positions_of
from .with_transformerlens import forward, layers_in


@lru_cache(maxsize=16)
def read_site(model, tokens, site):
    edits = [{"kind": "read", "layer": layer, "site": site} for layer in range(layers_in(model))]
    return forward(model, list(tokens), edits, rows=[])


def untouched(model, tokens, edit):
    """The numbers that the edit is about, by position, when the untouched model reads `tokens`."""
    return part_of(read_site(model, tuple(tokens), edit["site"])[edit["layer"]], edit)


def patch_source(patch, case, group, after):  #: if patch
    """The source's tokens and, for each position of the patched sequence, the source position that it takes."""
    target = case["prompts"][group]
    origin = {"group": case["groups"][1 - group]} if patch["from"] == "other" else patch["from"]
    if "group" in origin:
        source, peers = case["prompts"][case["groups"].index(origin["group"])], case
    else:
        text = origin["prompt"]
        # A third prompt that is copied token for token must end as the patched one does.
        if target.mask_added and "at" not in origin:  #: if encoder
            text = case["tokenizer"].with_mask(text)
        source = case["tokenizer"].encode(text)
        peers = case | {"prompts": [source]}

    if "at" in origin:
        taken, length = positions_of(origin["at"], source, peers), len(target) + len(after)
        if len(taken) == 1:
            return source, taken * length
        if "at" in patch and len(patch["positions"]) == len(taken):
            return source, [dict(zip(patch["positions"], taken)).get(position) for position in range(length)]
        sys.exit(
            f"The patch on layer {patch['layer']} copies {len(taken)} tokens onto "
            f"{len(patch['positions']) if 'at' in patch else 'all'}. Copy one token, or as many as it replaces."
        )
    if "prompt" in origin and len(source) != len(target):
        way_out = 'Say which token of the source to copy ("at" inside "from").'
        if patch["site"] == "pattern":  #: if pattern
            way_out = "An attention pattern needs a source that is equally long, or a group's prompt."
        sys.exit(f"The patch on layer {patch['layer']} copies {len(source)} tokens onto {len(target)}. {way_out}")
    aligned = counterparts(tuple(target), tuple(source)) if "group" in origin else range(len(source))
    # An answer's tokens take the values of the same tokens after the source.
    return [*source, *after], [*aligned, *range(len(source), len(source) + len(after))]


def patched(model, edit):  #: if patch
    rows = untouched(model, edit["tokens"], edit)[[edit["origins"][position] for position in edit["positions"]]]
    if edit["site"] == "pattern":  #: if pattern
        # A key takes its counterpart's weight, and none if it has none. The weight of a source key that is left over
        # goes to the next counterpart, or else the last. So a row still sums to one.
        pairs = [(origin, key) for key, origin in enumerate(edit["origins"]) if origin is not None]
        owners = [next((key for origin, key in pairs if origin >= column), pairs[-1][1]) for column in range(rows.shape[-1])]
        rows = rows.new_zeros(*rows.shape[:-1], len(edit["origins"])).index_add(-1, torch.tensor(owners), rows)
    return edit.get("factor", 1) * rows


@cache
def fit_direction(model, tokenizer, pairs, part):  #: if direction
    """From the means of the first and of the second texts, at their last token."""
    a, b = (
        torch.stack([untouched(model, tokenizer.encode(text), dict(part))[-1].clone() for text in texts]).mean(0)
        for texts in zip(*pairs)
    )
    if (a - b).norm() <= 1e-5 * a.norm():  # any less is rounding
        sys.exit("A direction's first texts do not differ from its second ones. Give pairs that differ, or a later layer.")
    return {"difference": a - b, "middle": (a + b) / 2}


def with_sources(model, edit, case):
    """The edit, with what it takes from the untouched model."""
    if edit["kind"] == "mean":  #: if mean
        rows = [untouched(model, prompt, edit)[1 if len(prompt) > 1 else 0 :] for prompt in case["prompts"]]
        return edit | {"source": torch.cat(rows).mean(0)}
    if edit["kind"] == "patch":  #: if patch
        return edit | {"source": patched(model, edit)}
    if "direction" in edit:  #: if direction
        part = tuple((field, edit[field]) for field in ("layer", "site", "head") if field in edit)
        return edit | fit_direction(model, case["tokenizer"], tuple(map(tuple, edit["direction"]["pairs"])), part)
    return edit
