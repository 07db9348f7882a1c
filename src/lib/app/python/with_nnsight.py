# The model in nnsight, here or on NDIF.
import sys
import warnings
from pathlib import Path

import nnsight
import torch
from transformers import AutoConfig

from .forward import apply, finish
from .prompts import MASKED_TYPES, MASKS
from .vocabulary import open_tokenizer

# By model type: the list of blocks and, within a block, the attention, its output projection, the MLP and its own.
LAYOUTS = {  #: if sites
    "gpt2": ("transformer.h", "attn", "attn.c_proj", "mlp", "mlp.c_proj"),  #: if gpt2
    "gpt_neox": ("gpt_neox.layers", "attention", "attention.dense", "mlp", "mlp.dense_4h_to_h"),  #: if gpt_neox
    "llama": ("model.layers", "self_attn", "self_attn.o_proj", "mlp", "mlp.down_proj"),  #: if llama
    "mistral": ("model.layers", "self_attn", "self_attn.o_proj", "mlp", "mlp.down_proj"),  #: if options
    "qwen2": ("model.layers", "self_attn", "self_attn.o_proj", "mlp", "mlp.down_proj"),  #: if qwen2
    "qwen3": ("model.layers", "self_attn", "self_attn.o_proj", "mlp", "mlp.down_proj"),  #: if qwen3
    "bert": ("bert.encoder.layer", "attention.self", "attention.E_output.dense", *["E_output.dense"] * 2),  #: if bert
    "roberta": ("roberta.encoder.layer", "attention.self", "attention.E_output.dense", *["E_output.dense"] * 2),  #: if roberta
    "distilbert": ("distilbert.transformer.layer", "attention", "attention.out_lin", "ffn", "ffn.lin2"),  #: if distilbert
    "modernbert": ("model.layers", "attn", "attn.Wo", "mlp", "mlp.Wo"),  #: if modernbert
}
# nnsight keeps `output` for every module's result, and renames BERT's modules of that name to E_output.
warnings.filterwarnings("ignore", ".* has a submodule named 'output'")  #: if bert or roberta


def sites_in(layout, layer):  #: if sites
    """Each site as the input or output of a module, in the order of the forward pass."""
    blocks, attention, projection, mlp, mlp_projection = layout
    return {
        "resid_pre": (f"{blocks}.{layer}", "input"),  #: if resid_pre
        "pattern": (f"{blocks}.{layer}.{attention}", "output"),  #: if pattern
        "z": (f"{blocks}.{layer}.{projection}", "input"),
        "attn_out": (f"{blocks}.{layer}.{projection}", "output"),  #: if attn_out
        "mlp_post": (f"{blocks}.{layer}.{mlp_projection}", "input"),  #: if mlp_post
        "mlp_out": (f"{blocks}.{layer}.{mlp}", "output"),  #: if mlp_out
        "resid_post": (f"{blocks}.{layer}", "output"),  #: if resid_post
    }


LIBRARY, MODEL_TYPES = "nnsight", list(LAYOUTS)  #: if options
REMOTE = False  #: if sites


def load(name, revision, device="cpu", dtype=torch.float32):  #: if sites
    # Only eager attention ever holds the pattern as a tensor.
    settings = {"task": "text-generation", "revision": revision, "attn_implementation": "eager"}
    # nnsight wants a tokenizer, and its mask, although we give it only ids. It cannot always find them by itself.
    settings["tokenizer"] = open_tokenizer(name, revision)[0]  #: if anyText
    if AutoConfig.from_pretrained(name, revision=revision).model_type in MASKED_TYPES:  #: if encoder
        settings["task"] = "fill-mask"
        settings["tokenizer"].mask_token = next(mask for mask in MASKS if mask in settings["tokenizer"].get_vocab())
    if REMOTE is True:  #: if options
        if Path(name).is_dir():
            sys.exit("NDIF cannot run a folder of yours. Name a model that it hosts with --model.")
        # Without `dispatch`, nnsight builds the modules from the config and loads no weights.
        return nnsight.TransformersModel(name, **settings)
    if device == "auto":  #: if options
        settings["device_map"], device = device, None
    model = nnsight.TransformersModel(name, device=device, dtype=dtype, dispatch=True, **settings)
    model.requires_grad_(False)
    return model


def layers_in(model):  #: if sources
    return model.config.num_hidden_layers


def forward(model, tokens, edits, rows, weights=None):  #: if sites
    layout, heads = LAYOUTS[model.config.model_type], model.config.num_attention_heads
    order = list(sites_in(layout, 0))
    edits = sorted(edits, key=lambda edit: (edit["layer"], order.index(edit["site"])))
    with model.trace(torch.tensor([tokens]), remote=REMOTE):
        for edit in edits:
            path, side = sites_in(layout, edit["layer"])[edit["site"]]
            module = model.get(path)
            # Dropout, which is off, is the last step before the pattern meets the values.
            if edit["site"] == "pattern":  #: if pattern
                module = module.source.attention_interface_1.source.nn_functional_dropout_0
            value = getattr(module, side)
            parts = value.unflatten(-1, (heads, -1)) if edit["site"] == "z" else value
            setattr(module, side, apply(edit, parts).reshape(value.shape))
        finished = nnsight.save(finish(model.output.logits, edits, rows, weights))  #: if sources
        finished = nnsight.save(model.output.logits[0, rows].log_softmax(-1))  #: unless sources
    return finished


def load(name, revision, device="cpu", dtype=torch.float32):  #: unless sites
    settings = {"task": "text-generation", "revision": revision, "device": device, "dtype": dtype}
    return nnsight.TransformersModel(name, dispatch=True, **settings)


def forward(model, tokens, edits, rows):  #: unless sites
    with model.trace(torch.tensor([tokens])):
        for edit in sorted(edits, key=lambda edit: edit["layer"]):
            module = model.transformer.h[edit["layer"]].attn.c_proj  #: if gpt2
            module = model.gpt_neox.layers[edit["layer"]].attention.dense  #: if gpt_neox
            module = model.model.layers[edit["layer"]].self_attn.o_proj  #: if llama or qwen2 or qwen3
            module.input = apply(edit, module.input.unflatten(-1, (model.config.num_attention_heads, -1))).flatten(2)
        log_probs = model.output.logits[0, rows].log_softmax(-1).save()
    return log_probs
