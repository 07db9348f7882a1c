# The model in nnsight, here or on NDIF.
from pathlib import Path

import nnsight
import torch
from transformers import PreTrainedTokenizerFast

from .forward import finish, visit
from .prompts import InputError

# By model type: the list of blocks, and the attention's output projection within a block.
LLAMA = {"blocks": "model.layers", "projection": "self_attn.o_proj"}
LAYOUTS = {
    "gpt2": {"blocks": "transformer.h", "projection": "attn.c_proj"},
    "llama": LLAMA,
    "mistral": LLAMA,
    "qwen2": LLAMA,
}


def places_in(layout, layer):
    """Each site as the input or output of a module."""
    block = f"{layout['blocks']}.{layer}"
    return {
        "resid_pre": (block, "input"),
        "z": (f"{block}.{layout['projection']}", "input"),
        "attn_out": (f"{block}.{layout['projection']}", "output"),
        "mlp_out": (f"{block}.mlp", "output"),
        "resid_post": (block, "output"),
    }


class Library:
    name = "nnsight"
    model_types = list(LAYOUTS)

    @staticmethod
    def add_options(parser):
        parser.add_argument(
            "--remote",
            nargs="?",
            const=True,
            default=False,
            choices=["local"],
            help="run on NDIF, with the key in NDIF_API_KEY; this sends it your prompts. "
            "'--remote local' packs the same requests but runs them here",
        )

    def __init__(self, name, revision, config, options):
        self.layout, self.remote = LAYOUTS[config.model_type], options.remote
        # Each request waits in NDIF's queue, so one request carries several cases.
        self.cases_at_once = 8 if self.remote else 1
        if self.remote is True:
            if Path(name).is_dir():
                raise InputError("NDIF cannot run a folder of yours. Name a model that it hosts with --model.")
            # Without `dispatch`, nnsight builds the modules from the config and loads no weights.
            # It then cannot always find the tokenizer, which it wants although we give it only ids.
            tokenizer = PreTrainedTokenizerFast.from_pretrained(name, revision=revision)
            self.model = nnsight.TransformersModel(name, task="text-generation", revision=revision, tokenizer=tokenizer)
            return
        place = {"device_map": "auto"} if options.device == "auto" else {"device": options.device}
        dtype = getattr(torch, options.dtype)
        self.model = nnsight.TransformersModel(
            name, task="text-generation", revision=revision, dtype=dtype, dispatch=True, **place
        )
        self.model.requires_grad_(False)

    def run(self, runs):
        # Everything that the session names is sent with it, so it must not name `self`.
        model, layout = self.model, self.layout
        with model.session(remote=self.remote):
            finished = nnsight.save([])
            for run in runs:
                with model.trace(torch.tensor([run["tokens"]])):
                    notes = {"values": {}, "shares": {}}
                    for stop in run["stops"]:
                        path, side = places_in(layout, stop["layer"])[stop["site"]]
                        module = model.get(path)
                        if side == "input":
                            module.input = visit(module.input, stop, notes)
                        else:
                            module.output = visit(module.output, stop, notes)
                    finished.append(finish(model.output.logits, run, notes))
        return finished
