"""The benchmark's four workloads in TransformerLens.

Reads the job as one line of JSON, then a workload's name on each line, and answers each with a line of JSON.
"""

import json
import sys
import time
from contextlib import redirect_stdout
from functools import partial

import torch
from transformer_lens.model_bridge import TransformerBridge

job = json.loads(sys.stdin.readline())
torch.set_num_threads(job["threads"])
torch.set_grad_enabled(False)
with redirect_stdout(sys.stderr):
    model = TransformerBridge.boot_transformers(job["model"], device="cpu", dtype=torch.float32)
layers, heads = model.cfg.n_layers, model.cfg.n_heads


def tokens(texts):
    return model.to_tokens(texts, prepend_bos=False)


def log_odds(logits, answers):
    log_probs = logits[:, -1].log_softmax(-1)
    first, second = (model.to_single_token(answer) for answer in answers)
    return log_probs[:, first] - log_probs[:, second]


pair_tokens = tokens(job["pair"]["prompts"])


def gap(logits):
    first, second = log_odds(logits, job["pair"]["answers"])
    return float(first - second)


def zero_head(z, hook, head):
    z[:, :, head] = 0
    return z


def pair():
    logits, _ = model.run_with_cache(pair_tokens, names_filter=lambda name: name.endswith("hook_pattern"))
    return gap(logits)


def mask(layer=job["mask"]["layer"], head=job["mask"]["head"]):
    return gap(model.run_with_hooks(pair_tokens, fwd_hooks=[(f"blocks.{layer}.attn.hook_z", partial(zero_head, head=head))]))


def head_sweep():
    base = gap(model(pair_tokens))
    return [mask(layer, head) - base for layer in range(layers) for head in range(heads)]


def patch_grid():
    grid = job["grid"]
    target = tokens(grid["prompt"])
    _, source = model.run_with_cache(tokens(grid["source"]))
    position = model.get_token_position(" " + grid["anchor"], tokens(grid["source"]))

    def patch(value, hook, layer, token):
        value[:, token] = grid["factor"] * source[f"blocks.{layer}.hook_mlp_out"][:, position]
        return value

    def cell(layer, token):
        hooks = [(f"blocks.{layer}.hook_mlp_out", partial(patch, layer=layer, token=token))]
        return float(log_odds(model.run_with_hooks(target, fwd_hooks=hooks), grid["answers"]))

    return [cell(layer, token) for layer in range(layers) for token in range(target.shape[1])]


WORKLOADS = {"pair": pair, "mask": mask, "headSweep": head_sweep, "patchGrid": patch_grid}
for name in sys.stdin:
    start = time.perf_counter()
    result = WORKLOADS[name.strip()]()
    print(json.dumps({"seconds": time.perf_counter() - start, "result": result}), flush=True)
