# The model in TransformerLens.
from functools import partial
from types import SimpleNamespace

import torch
from transformer_lens import HookedRootModule
from transformer_lens.hook_points import HookPoint
from transformer_lens.model_bridge import TransformerBridge
from transformer_lens.utilities import get_device
from transformers import AutoConfig, AutoModelForMaskedLM, BertConfig, BertForMaskedLM

from .forward import apply, finish
from .prompts import MASKED_TYPES

LIBRARY = "transformer-lens"  #: if options
MODEL_TYPES = ["gpt2", "gpt_neox", "llama", "mistral", "qwen2", "qwen3", *MASKED_TYPES]  #: if options
HOOKS = {  #: if sites
    "resid_pre": "hook_resid_pre",  #: if resid_pre or modernbert
    "pattern": "attn.hook_pattern",  #: if pattern or modernbert
    "z": "attn.hook_z",
    "attn_out": "hook_attn_out",  #: if attn_out or modernbert
    "mlp_post": "mlp.hook_post",  #: if mlp_post or modernbert
    "mlp_out": "hook_mlp_out",  #: if mlp_out or modernbert
    "resid_post": "hook_resid_post",  #: if resid_post or modernbert
}
# In BERT, hook_attn_out comes after the residual addition and its norm.
BERT_HOOKS = HOOKS | {"attn_out": "attn.o.hook_out"}  #: if berts

DISTILBERT_TO_BERT = {  #: if distilbert
    "distilbert.": "bert.",
    "transformer.": "encoder.",
    "q_lin": "self.query",
    "k_lin": "self.key",
    "v_lin": "self.value",
    "out_lin": "output.dense",
    "sa_layer_norm": "attention.output.LayerNorm",
    "ffn.lin1": "intermediate.dense",
    "ffn.lin2": "output.dense",
    "output_layer_norm": "output.LayerNorm",
    "vocab_transform": "cls.predictions.transform.dense",
    "vocab_layer_norm": "cls.predictions.transform.LayerNorm",
    "vocab_projector": "cls.predictions.decoder",
}


def as_bert(distilled):  #: if distilbert
    """TransformerLens 4.5 has no DistilBERT, which is a BERT under other names and without token types."""
    config = distilled.config
    shared = ["vocab_size", "hidden_size", "num_hidden_layers", "num_attention_heads", "max_position_embeddings"]
    sizes = {key: getattr(config, key) for key in shared} | {"intermediate_size": config.hidden_dim}
    model = BertForMaskedLM(BertConfig(**sizes, hidden_act=config.activation, tie_word_embeddings=False))
    weights = {"bert.embeddings.token_type_embeddings.weight": torch.zeros(2, config.hidden_size)}
    for key, weight in distilled.state_dict().items():
        for old, new in DISTILBERT_TO_BERT.items():
            key = key.replace(old, new)
        weights[key] = weight
    model.load_state_dict(weights | {"cls.predictions.bias": weights["cls.predictions.decoder.bias"]})
    return model


def bert_hooks(edits, heads):  #: if berts
    hooks = [hook_for(edit, BERT_HOOKS) for edit in edits if edit["site"] != "pattern"]
    for layer in {edit["layer"] for edit in edits if edit["site"] == "pattern"}:  #: if pattern
        hooks = bert_pattern_hooks(edits, layer, heads) + hooks
    return hooks


def bert_pattern_hooks(edits, layer, heads):  #: if bertPattern
    """BERT's hook_pattern fires after the pattern has been used. So it is made again from q and k, and z from it."""
    seen = {}

    def keep(value, hook, role):
        seen[role] = value.reshape(*value.shape[:2], heads, -1).transpose(1, 2)  # [1, head, position, width]

    def mix(z, hook):
        pattern = (seen["q"] @ seen["k"].transpose(2, 3) * seen["q"].shape[-1] ** -0.5).softmax(-1)
        for edit in edits:
            if (edit["layer"], edit["site"]) == (layer, "pattern"):
                pattern = apply(edit, pattern)
        return (pattern @ seen["v"]).transpose(1, 2).reshape(z.shape)

    hooks = {role: partial(keep, role=role) for role in "qkv"} | {"z": mix}
    return [(f"blocks.{layer}.attn.hook_{role}", hook) for role, hook in hooks.items()]


class HookedModernBert(HookedRootModule):  #: if modernbert
    """TransformerLens 4.5 has no ModernBERT, so this adds its hook points to the model of transformers."""

    def __init__(self, model):
        super().__init__()
        self.model, self.blocks = model, torch.nn.ModuleList(map(self.hook_points_in, model.model.layers))
        self.cfg = SimpleNamespace(device=model.device)
        self.setup()

    def forward(self, tokens):
        return self.model(tokens).logits

    @staticmethod
    def hook_points_in(layer):
        block, seen = torch.nn.Module(), {}
        block.attn, block.mlp = torch.nn.Module(), torch.nn.Module()
        at = {site: HookPoint() for site in HOOKS}
        for site, path in HOOKS.items():
            block.set_submodule(path, at[site])

        def attend(attention, _, output):
            """The module gives its pattern only after using it, so the values are mixed again."""
            pattern = at["pattern"](output[1])
            values = seen["qkv"].unflatten(-1, (3, pattern.shape[1], -1))[:, :, 2].transpose(1, 2)
            z = at["z"]((pattern @ values).transpose(1, 2))
            return at["attn_out"](attention.Wo(z.flatten(2))), pattern

        layer.register_forward_pre_hook(lambda _, args: (at["resid_pre"](args[0]), *args[1:]))
        layer.attn.Wqkv.register_forward_hook(lambda _, __, output: seen.update(qkv=output))
        layer.attn.register_forward_hook(attend)
        layer.mlp.Wo.register_forward_pre_hook(lambda _, args: at["mlp_post"](args[0]))
        layer.mlp.register_forward_hook(lambda _, __, output: at["mlp_out"](output))
        layer.register_forward_hook(lambda _, __, output: at["resid_post"](output))
        return block


def hook_for(edit, names=HOOKS):  #: if sites
    return f"blocks.{edit['layer']}.{names[edit['site']]}", lambda value, hook: apply(edit, value)


def load(name, revision, device="cpu", dtype=torch.float32):
    model_type = AutoConfig.from_pretrained(name, revision=revision).model_type  #: if encoder
    if model_type == "modernbert":  #: if modernbert
        # Only eager attention ever holds the pattern as a tensor.
        settings = {"revision": revision, "dtype": dtype, "device_map": device, "attn_implementation": "eager"}
        return HookedModernBert(AutoModelForMaskedLM.from_pretrained(name, **settings)).eval().requires_grad_(False)
    if model_type in MASKED_TYPES:  #: if berts
        bert = AutoModelForMaskedLM.from_pretrained(name, revision=revision, dtype=dtype)
        bert = as_bert(bert) if model_type == "distilbert" else bert  #: if distilbert
        bert.config.architectures = [type(bert).__name__]  # TransformerLens chooses its adapter by this
        device = get_device() if device == "auto" else device  #: if options
        model = TransformerBridge.boot_transformers(name, revision=revision, hf_model=bert, device=device, dtype=dtype)
        model.is_bert = True
        return model.requires_grad_(False).eval()
    if device == "auto":  #: if options
        model = TransformerBridge.boot_transformers(name, revision=revision, device_map=device, dtype=dtype)
        return model.requires_grad_(False).eval()
    # Compatibility mode stays off: it would fold LayerNorm and centre the weights, which changes every site.
    model = TransformerBridge.boot_transformers(name, revision=revision, device=device, dtype=dtype)  #: if causal
    return model.requires_grad_(False).eval()  #: if causal


def layers_in(model):  #: if sources
    return len(model.blocks)


def forward(model, tokens, edits, rows, weights=None):  #: if sites
    hooks = [hook_for(edit) for edit in edits]
    if getattr(model, "is_bert", False):  #: if berts
        hooks = bert_hooks(edits, model.cfg.n_heads)
    logits = model.run_with_hooks(torch.tensor([tokens], device=model.cfg.device), fwd_hooks=hooks)
    return finish(logits, edits, rows, weights)  #: if sources
    return logits[0, rows].log_softmax(-1)  #: unless sources


def forward(model, tokens, edits, rows):  #: unless sites
    hooks = [(f"blocks.{e['layer']}.attn.hook_z", lambda value, hook, e=e: apply(e, value)) for e in edits]
    logits = model.run_with_hooks(torch.tensor([tokens], device=model.cfg.device), fwd_hooks=hooks)
    return logits[0, rows].log_softmax(-1)
