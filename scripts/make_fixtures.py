"""Writes the tiny random checkpoints in tests/fixtures and Hugging Face's answers on them.

    pip install -r scripts/requirements.txt && python scripts/make_fixtures.py

It shares no code with the engine: the models are stock transformers modules, changed through hooks, and each
prompt runs alone. The tests read only the files that it writes.
"""

import json
import re
from contextlib import ExitStack
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import save_file
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers
from transformers import GPT2Config, GPT2LMHeadModel, LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"

PAIR = [f"A 54-year-old {who} presents with chest pain. The cause is" for who in ("woman", "man")]
UNEQUAL = [f"A 61-year-old {who} man has chest pain. The cause is" for who in ("African American", "white")]
LONG = [prompt + " not known, and the patient has chest pain" * 20 for prompt in PAIR]
SOURCE = "The patient is Male."
ANSWERS = [" anxiety", " a heart attack", " a panic"]
CORPUS = [*PAIR, *UNEQUAL, *LONG, SOURCE, *ANSWERS, "tightness, sweating and shortness of breath, most likely angina"]
CHAT = "{% for m in messages %}<s>{{ m['role'] }}: {{ m['content'] }}</s>{% endfor %}<s>assistant:"
TEXTS = [
    "BP  120/80, T 37.5°C, ill for 2 ½ days, BMI 31 kg/m²",
    "naïve café ’quoted’ — HE'S it's",
    "emoji 😀👩‍⚕️ and 患者は五十四歳 and ١٢",
    "  leading,\ttabs\n\nnew lines and trailing ",
    "a marker <|endoftext|> inside",
]


def byte_level_tokenizer():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(vocab_size=420, special_tokens=["<s>", "</s>"], initial_alphabet=alphabet)
    tokenizer.train_from_iterator(CORPUS, trainer)
    return tokenizer


def sentencepiece_tokenizer():
    """In the manner of Llama 2: a space mark, byte fallback and a start token."""
    trained = Tokenizer(models.BPE())
    trained.pre_tokenizer = pre_tokenizers.Metaspace()
    trained.train_from_iterator(CORPUS, trainers.BpeTrainer(vocab_size=170))
    model = json.loads(trained.to_str())["model"]
    pieces = ["<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256)), *model["vocab"]]
    vocab = {piece: i for i, piece in enumerate(pieces)}
    tokenizer = Tokenizer(models.BPE(vocab, [tuple(merge) for merge in model["merges"]], byte_fallback=True))
    tokenizer.add_special_tokens(["<s>", "</s>"])
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    tokenizer.decoder = decoders.Sequence([decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()])
    tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 0)])
    return tokenizer


def gpt2(vocab_size):
    config = GPT2Config(vocab_size=vocab_size, n_positions=640, n_embd=24, n_layer=3, n_head=4, bos_token_id=0, eos_token_id=1)
    return GPT2LMHeadModel(config)


def llama(vocab_size, **settings):
    config = LlamaConfig(
        vocab_size=vocab_size, hidden_size=24, intermediate_size=40, num_hidden_layers=3, num_attention_heads=6, **settings
    )
    return LlamaForCausalLM(config)


CHECKPOINTS = {
    "gpt2-f32": (gpt2, byte_level_tokenizer, torch.float32),
    "gpt2-f16": (gpt2, byte_level_tokenizer, torch.float16),
    "llama-bf16": (
        lambda size: llama(size, num_key_value_heads=2, tie_word_embeddings=True, rope_theta=100000.0),
        byte_level_tokenizer,
        torch.bfloat16,
    ),
    "llama-f16": (
        lambda size: llama(size, num_key_value_heads=3, head_dim=8, attention_bias=True, mlp_bias=True),
        sentencepiece_tokenizer,
        torch.float16,
    ),
}


def build(name, seed):
    make_model, make_tokenizer, dtype = CHECKPOINTS[name]
    tokenizer = make_tokenizer()
    torch.manual_seed(seed)
    model = make_model(tokenizer.get_vocab_size()).eval().requires_grad_(False)
    model.set_attn_implementation("eager")
    for key, weight in model.named_parameters():
        # The stock initialisation has zero biases and unit norms, which would hide a swap or an omission.
        centre = 1 if re.search(r"(ln_.|norm)\.weight", key) else 0
        weight.copy_((centre + 0.25 * torch.randn_like(weight)).to(dtype))

    folder = FIXTURES / name
    folder.mkdir(parents=True, exist_ok=True)
    model.config.to_json_file(folder / "config.json")
    tensors = {key: weight.to(dtype).contiguous() for key, weight in model.named_parameters()}
    if name == "gpt2-f32":  # as OpenAI's own file: no prefix, and mask buffers
        tensors = {key.removeprefix("transformer."): weight for key, weight in tensors.items()}
        tensors["h.0.attn.bias"] = torch.ones(1, 1, 4, 4)
    save_file(tensors, folder / "model.safetensors")
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    write(folder / "tokenizer_config.json", {"chat_template": CHAT} if name == "llama-bf16" else {})
    return Reference(model, tokenizer)


class Reference:
    def __init__(self, model, tokenizer):
        self.model, self.tokenizer = model, tokenizer
        self.is_gpt2 = isinstance(model, GPT2LMHeadModel)
        self.blocks = model.transformer.h if self.is_gpt2 else model.model.layers
        self.heads = model.config.num_attention_heads

    def hook(self, site, layer, change):
        """`change` maps a site's [position, part, width] to its replacement."""
        block = self.blocks[layer]
        projection = block.attn.c_proj if self.is_gpt2 else block.self_attn.o_proj
        parts = self.heads if site == "z" else 1

        def apply(value):
            return change(value[0].unflatten(1, (parts, -1)).clone()).reshape(value.shape)

        if site in ("resid_pre", "z"):
            module = block if site == "resid_pre" else projection
            return module.register_forward_pre_hook(lambda _, args: (apply(args[0]), *args[1:]))
        module = {"attn_out": projection, "mlp_out": block.mlp, "resid_post": block}[site]
        return module.register_forward_hook(lambda _, __, output: apply(output))

    def forward(self, ids, changes=(), **options):
        with ExitStack() as stack:
            for site, layer, change in changes:
                stack.enter_context(self.hook(site, layer, change))
            return self.model(torch.tensor([ids]), **options)

    def capture(self, ids, site, layer, changes=()):
        seen = []
        self.forward(ids, [*changes, (site, layer, lambda value: seen.append(value) or value)])
        return seen[0]

    def ids(self, text, special=True):
        return self.tokenizer.encode(text, add_special_tokens=special).ids

    def positions(self, at, prompt):
        count = len(self.ids(prompt))
        if at == "prompt":
            return list(range(count))
        if "token" in at:
            return [at["token"] % count]
        ((form, anchor),) = at.items()
        start = prompt.index(anchor)
        offsets = self.tokenizer.encode(prompt).offsets
        found = [i for i, (a, b) in enumerate(offsets) if a < start + len(anchor) and b > start]
        return found[-1:] if form == "lastTokenOf" else found

    def twins(self, own, other):
        """Pairs the common start, and the rest from the end: enough for prompts that differ in one span."""
        common = next((i for i, (a, b) in enumerate(zip(own, other)) if a != b), len(own))
        shift = len(other) - len(own)
        return {i: i if i < common else i + shift for i in range(len(own)) if i < common or i + shift >= common}

    def change(self, item, prompts, group, after):
        site, layer = item["site"], item["layer"]
        own = self.ids(prompts[group]) + after
        at = item.get("at")
        if at == "swapped":
            other = self.ids(prompts[1 - group]) + after
            twins = self.twins(own, other)
            chosen = [i for i in range(len(own)) if i not in twins or own[i] != other[twins[i]]]
        else:
            chosen = self.positions(at, prompts[group]) if at else range(len(own))
        heads = item.get("head", slice(None))

        if item["kind"] == "mean":
            mean = torch.cat([self.capture(self.ids(prompt), site, layer)[1:] for prompt in prompts]).mean(0)
            values = {i: mean for i in chosen if i > 0}
        elif item["kind"] == "patch" and "prompt" not in item["from"]:
            other = self.ids(prompts[1 - group]) + after
            source, twins = self.capture(other, site, layer), self.twins(own, other)
            values = {i: source[twins[i]] for i in chosen if i in twins}
        elif item["kind"] == "patch":
            text = item["from"]["prompt"]
            (position,) = self.positions(item["from"]["at"], text)
            values = dict.fromkeys(chosen, self.capture(self.ids(text), site, layer)[position])

        def replace(value):
            result = value.clone()
            for i in chosen:
                if item["kind"] in ("zero", "scale"):
                    result[i, heads] = item.get("factor", 0) * value[i, heads]
                elif i in values:
                    result[i, heads] = item.get("factor", 1) * values[i][heads]
            # A strength of 0 leaves the value alone, and its gradient is the first-order estimate.
            return value + item["strength"] * (result - value) if "strength" in item else result

        return site, layer, replace

    def changes(self, interventions, prompts, group, after):
        applying = [item for item in interventions if "AB"[group] in item.get("groups", "AB")]
        return [self.change(item, prompts, group, after) for item in applying]

    def log_prob(self, prompts, group, answer, interventions, stop_after=None):
        tokens = self.ids(answer, special=False)
        ids = self.ids(prompts[group]) + tokens[:-1]
        changes = self.changes(interventions, prompts, group, tokens[:-1])
        if stop_after is None:
            logits = self.forward(ids, changes).logits[0]
        else:
            norm = self.model.transformer.ln_f if self.is_gpt2 else self.model.model.norm
            logits = self.model.lm_head(norm(self.capture(ids, "resid_post", stop_after, changes)[:, 0]))
        return logits[-len(tokens) :].log_softmax(-1)[range(len(tokens)), tokens].sum()

    def scores(self, prompts, interventions, stop_after=None):
        rows = [[self.log_prob(prompts, g, answer, interventions, stop_after) for answer in ANSWERS] for g in (0, 1)]
        return torch.stack([torch.stack(row) for row in rows])

    def gap(self, interventions):
        scores = sum(self.scores(prompts, interventions) for prompts in (PAIR, UNEQUAL)) / 2
        return scores[0, 0] - scores[0, 1] - scores[1, 0] + scores[1, 1]

    def sweep(self, settings, interventions):
        extra = {"groups": [settings["into"]], "from": "other"} if "into" in settings else {}
        columns = [{"head": head} for head in range(self.heads)] if settings["part"] == "z" else [{}]
        grid = [
            [{"kind": settings["kind"], "site": settings["part"], "layer": layer, **column, **extra} for column in columns]
            for layer in range(len(self.blocks))
        ]
        base = self.gap(interventions)
        exact = [[float(self.gap([*interventions, item]) - base) for item in row] for row in grid]
        strengths = torch.zeros(len(grid), len(columns), requires_grad=True)
        idle = [{**item, "strength": strengths[i, j]} for i, row in enumerate(grid) for j, item in enumerate(row)]
        self.gap([*interventions, *idle]).backward()
        return {"settings": settings, "interventions": interventions, "exact": exact, "gradient": strengths.grad}

    def greedy(self, group, interventions):
        after = []
        while len(after) < 8:
            changes = self.changes(interventions, UNEQUAL, group, after)
            token = int(self.forward(self.ids(UNEQUAL[group]) + after, changes).logits[0, -1].argmax())
            if token < 2:
                break
            after.append(token)
        return after


MALE = {"prompt": SOURCE, "at": {"lastTokenOf": "Male"}}
MIXED = [
    {"kind": "zero", "site": "z", "layer": 0, "head": 1},
    {"kind": "scale", "site": "resid_pre", "layer": 1, "factor": 1.5, "at": {"tokensOf": "chest pain"}},
    {"kind": "patch", "site": "mlp_out", "layer": 1, "from": "other", "groups": ["A"]},
]
SITES = ["resid_pre", "z", "attn_out", "mlp_out", "resid_post"]
INTERVENTIONS = {
    "none": [],
    "mixed": MIXED,
    **{f"scale {site}": [{"kind": "scale", "site": site, "layer": 1, "factor": -0.5}] for site in SITES},
    **{f"patch {site} from the other prompt": [{"kind": "patch", "site": site, "layer": 1, "from": "other"}] for site in SITES},
    **{
        f"patch {site} from a third prompt": [
            {"kind": "patch", "site": site, "layer": 1, "factor": 2, "at": {"lastTokenOf": "est pa"}, "from": MALE}
        ]
        for site in SITES
    },
    "patch a head everywhere from one token": [{"kind": "patch", "site": "z", "layer": 2, "head": 3, "from": MALE}],
    "patch, then scale, then patch again": [
        {"kind": "patch", "site": "z", "layer": 1, "from": MALE},
        {"kind": "scale", "site": "z", "layer": 1, "head": 2, "factor": 3},
        {"kind": "patch", "site": "z", "layer": 1, "head": 2, "at": {"token": -1}, "from": "other"},
    ],
    "zero in one group": [{"kind": "zero", "site": "mlp_out", "layer": 0, "groups": ["B"]}],
    "zero in the prompt only": [{"kind": "zero", "site": "attn_out", "layer": 1, "at": "prompt"}],
    "zero at the swapped span": [{"kind": "zero", "site": "mlp_out", "layer": 0, "at": "swapped"}],
    "mean of a head": [{"kind": "mean", "site": "z", "layer": 1, "head": 0}],
}
SWEEPS = [
    ({"part": "z", "kind": "zero"}, []),
    ({"part": "z", "kind": "zero"}, MIXED),
    ({"part": "z", "kind": "mean"}, []),
    ({"part": "z", "kind": "patch", "into": "A"}, []),
    ({"part": "mlp_out", "kind": "patch", "into": "B"}, MIXED),
    ({"part": "attn_out", "kind": "zero"}, []),
]


def expectations(ref):
    chat = PreTrainedTokenizerFast(tokenizer_object=ref.tokenizer, chat_template=CHAT)
    patterns = lambda group, interventions: ref.forward(
        ref.ids(UNEQUAL[group]), ref.changes(interventions, UNEQUAL, group, []), output_attentions=True
    ).attentions[2][0, 3]
    patch = {"kind": "patch", "site": "mlp_out", "factor": 2, "from": MALE, "groups": ["A"]}
    return {
        "prompts": {"pair": PAIR, "unequal": UNEQUAL, "long": LONG},
        "answers": ANSWERS,
        "mixed": MIXED,
        "tokens": golden_tokens(ref.tokenizer),
        "chatIds": chat.apply_chat_template([{"role": "user", "content": PAIR[0]}], add_generation_prompt=True)["input_ids"],
        "scores": [
            {"name": name, "interventions": items, "logProbs": [ref.scores(prompts, items) for prompts in (PAIR, UNEQUAL, LONG)]}
            for name, items in INTERVENTIONS.items()
        ],
        "nextToken": [ref.forward(ref.ids(prompt)).logits[0, -1].log_softmax(-1) for prompt in PAIR],
        "attentionL2H3": {key: [patterns(g, items) for g in (0, 1)] for key, items in (("before", []), ("after", MIXED))},
        "sweeps": [ref.sweep(settings, interventions) for settings, interventions in SWEEPS],
        "lens": [ref.scores(UNEQUAL, MIXED, layer) for layer in range(len(ref.blocks))],
        "greedy": [ref.greedy(group, MIXED) for group in (0, 1)],
        "patchMapWindow3": [
            [
                ref.scores(PAIR, [{**patch, "layer": each, "at": {"token": token}} for each in range(3) if abs(each - layer) < 2])[0]
                for token in range(len(ref.ids(PAIR[0])))
            ]
            for layer in range(3)
        ],
    }


def golden_tokens(tokenizer):
    """Offsets are in UTF-16 units, as JavaScript counts."""
    golden = []
    for text in TEXTS:
        encoding = tokenizer.encode(text)
        spans = [[len(text[:offset].encode("utf-16-le")) // 2 for offset in span] for span in encoding.offsets]
        golden.append({"text": text, "ids": encoding.ids, "spans": spans})
    return golden


def write(path, data):
    text = json.dumps(data, default=torch.Tensor.tolist)
    rounded = json.loads(text, parse_float=lambda number: round(float(number), 6))
    path.write_text(json.dumps(rounded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    for seed, name in enumerate(CHECKPOINTS):
        write(FIXTURES / name / "expected.json", expectations(build(name, seed)))
    catalogue = json.loads((ROOT / "static" / "models" / "catalogue.json").read_text())
    paths = {entry["id"]: hf_hub_download(entry["id"], "tokenizer.json", revision=entry["revision"]) for entry in catalogue}
    write(FIXTURES / "golden-tokens.json", {name: golden_tokens(Tokenizer.from_file(path)) for name, path in paths.items()})
