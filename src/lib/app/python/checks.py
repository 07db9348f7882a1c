# Interventions from a file have not been through Bias Biopsy's checks.
import sys

from .prompts import quote

# `pattern` is the attention weights, `z` the heads' outputs before the output projection.
SITES = ["resid_pre", "pattern", "z", "attn_out", "mlp_post", "mlp_out", "resid_post"]
HEAD_SITES = ["pattern", "z"]
# Each kind's own fields: those that it needs, and those that it may have.
KINDS = {
    "zero": ([], []),
    "scale": (["factor"], []),
    "mean": ([], []),
    "patch": (["from"], ["factor"]),
    "erase": (["direction"], []),
    "steer": (["direction", "factor"], []),
}
MAX_FACTOR = 1000


def check_intervention(item, name, groups, config):
    def require(condition, fault):
        if not condition:
            sys.exit(f"{name} {fault}. It is {quote(item)}.")

    def is_place(at):
        if not isinstance(at, dict) or len(at) != 1:
            return at in ("prompt", "swapped")
        ((form, value),) = at.items()
        if form == "token":
            return type(value) is int
        return form in ("tokensOf", "lastTokenOf", "span") and isinstance(value, str) and value != ""

    def is_source(source):
        if not isinstance(source, dict):
            return source == "other" and len(groups) == 2
        named = source.get("group") in groups or isinstance(source.get("prompt"), str)
        return named and len(source.keys() - {"at"}) == 1 and is_place(source.get("at", "prompt"))

    def is_direction(direction):
        match direction:
            case {"pairs": [_, *_] as pairs, **others} if not others:
                return all(isinstance(pair, list) and list(map(type, pair)) == [str, str] for pair in pairs)

    require(isinstance(item, dict) and item.get("kind") in list(KINDS), f"needs one of the kinds {', '.join(KINDS)}")
    needed, optional = KINDS[item["kind"]]
    fields = ["kind", "site", "layer", "head", "neuron", "at", "keys", "groups", *needed, *optional]
    require(item.get("site") in SITES, f"needs one of the sites {', '.join(SITES)}")
    require(item.keys() <= set(fields), f"may have only the fields {', '.join(fields)}")
    for field in ["layer", *needed]:
        require(field in item, f'needs a "{field}"')
    sizes = (getattr(config, key, None) for key in ("intermediate_size", "hidden_dim", "n_inner"))
    neurons = next(filter(None, sizes), 4 * config.hidden_size)
    for field, count in (("layer", config.num_hidden_layers), ("head", config.num_attention_heads), ("neuron", neurons)):
        index = item.get(field, 0)
        require(type(index) is int and 0 <= index < count, f"needs one of this model's {field}s, 0 to {count - 1}")
    require("head" not in item or item["site"] in HEAD_SITES, 'may name a head only at site "z" or "pattern"')
    require("neuron" not in item or item["site"] == "mlp_post", 'may name a neuron only at site "mlp_post"')
    require("keys" not in item or item["site"] == "pattern", 'may have "keys" only at site "pattern"')
    if "direction" in item:
        require(is_direction(item["direction"]), 'needs a "direction" of {"pairs": [[text, text], ...]}')
        require(item["site"] != "pattern" and "neuron" not in item, "cannot fit a direction in a pattern or one neuron")
    factor = item.get("factor", 1)
    require(type(factor) in (int, float) and abs(factor) <= MAX_FACTOR, f"needs a factor within {MAX_FACTOR} of 0")
    chosen = item.get("groups", groups)
    require(isinstance(chosen, list) and chosen and all(g in groups for g in chosen), f"needs groups from {quote(groups)}")
    places = '"prompt", "swapped", {"token": N}, {"tokensOf": text}, {"lastTokenOf": text} or {"span": name}'
    require(is_place(item.get("at", "prompt")), f'needs an "at" of {places}')
    require(is_place(item.get("keys", "prompt")), f'needs "keys" of {places}')
    sources = '"other" (of two groups), {"group": name} or {"prompt": text}'
    require("from" not in item or is_source(item["from"]), f'needs a "from" of {sources}')
    if item["site"] == "pattern":  # its rows are weights on particular tokens, and mean nothing in another token's place
        require(item["kind"] != "mean", 'cannot average a pattern. Zero, scale or patch it, or average site "z"')
        origin = item.get("from")
        require(not isinstance(origin, dict) or "at" not in origin, 'copies a pattern, so its "from" can have no "at"')
