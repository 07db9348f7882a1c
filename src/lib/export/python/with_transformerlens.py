# The model in TransformerLens.
from functools import partial

import torch
from transformer_lens.model_bridge import TransformerBridge

from .forward import finish, visit

HOOKS = {
    "resid_pre": "hook_resid_pre",
    "z": "attn.hook_z",
    "attn_out": "hook_attn_out",
    "mlp_out": "hook_mlp_out",
    "resid_post": "hook_resid_post",
}


class Library:
    name = "transformer-lens"
    model_types = ["gpt2", "llama", "mistral", "qwen2"]
    cases_at_once = 1

    @staticmethod
    def add_options(parser):
        """There are none of its own."""

    def __init__(self, name, revision, config, options):
        # Compatibility mode stays off: it would fold LayerNorm and centre the weights, which changes every site.
        place = {"device_map": "auto"} if options.device == "auto" else {"device": options.device}
        dtype = getattr(torch, options.dtype)
        self.model = TransformerBridge.boot_transformers(name, revision=revision, dtype=dtype, **place)
        self.model.eval()
        self.model.requires_grad_(False)

    def run(self, runs):
        return [self.forward(run) for run in runs]

    def forward(self, run):
        notes = {"values": {}, "shares": {}}

        def at_stop(value, hook, stop):
            return visit(value, stop, notes)

        hooks = [(f"blocks.{stop['layer']}.{HOOKS[stop['site']]}", partial(at_stop, stop=stop)) for stop in run["stops"]]
        tokens = torch.tensor([run["tokens"]], device=self.model.cfg.device)
        return finish(self.model.run_with_hooks(tokens, fwd_hooks=hooks), run, notes)
