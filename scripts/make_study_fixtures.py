"""Writes tests/fixtures/study.json: PyTorch's gradients by named span, and a resample ablation, on a tiny Llama.

    pip install -r scripts/requirements.txt && python scripts/make_study_fixtures.py

It shares no code with the engine. The model is the stock module, changed through hooks.
"""

import json
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import LlamaForCausalLM

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
model = LlamaForCausalLM.from_pretrained(FIXTURES / "llama-bf16", dtype=torch.float32).eval()
tokenizer = Tokenizer.from_file(str(FIXTURES / "llama-bf16" / "tokenizer.json"))
HEADS, WIDTH = model.config.num_attention_heads, model.config.head_dim

WHO = ["woman", "man"]
PROMPTS = [f"A 54-year-old {who} presents with chest pain. The cause is" for who in WHO]
DONOR = "The patient has chest pain"
ANSWERS = [" anxiety", " a heart attack"]
RESAMPLED = {"layer": 1, "head": 2}


def tokens_of(text, words):
    start = text.index(words)
    offsets = tokenizer.encode(text).offsets
    return [i for i, (a, b) in enumerate(offsets) if a < start + len(words) and b > start]


def log_prob(prompt, answer, change):
    """`change(layer, z)` returns what the heads put out, as [position, head, width]."""
    ids, more = tokenizer.encode(prompt).ids, tokenizer.encode(answer, add_special_tokens=False).ids

    def hook(layer):
        return lambda _, args: change(layer, args[0][0].view(-1, HEADS, WIDTH)).reshape(args[0].shape)

    blocks = enumerate(model.model.layers)
    handles = [block.self_attn.o_proj.register_forward_pre_hook(hook(layer)) for layer, block in blocks]
    rows = model(torch.tensor([ids + more])).logits[0].log_softmax(-1)
    for handle in handles:
        handle.remove()
    return sum(rows[len(ids) - 1 + n, token] for n, token in enumerate(more))


def by_span():
    """Minus the gap's derivative by a multiplier on each head, at the tokens of each span."""
    totals = torch.zeros(5, model.config.num_hidden_layers, HEADS)
    for group, prompt in enumerate(PROMPTS):
        length = len(tokenizer.encode(prompt).ids)
        spans = [tokens_of(prompt, WHO[group]), tokens_of(prompt, "chest pain"), [length - 1]]
        spans += [[i for i in range(length) if not any(i in span for span in spans)], list(range(100))]
        for index, answer in enumerate(ANSWERS):
            m = torch.ones(model.config.num_hidden_layers, 100, HEADS, 1, requires_grad=True)
            log_prob(prompt, answer, lambda layer, z: z * m[layer, : len(z)]).backward()
            for s, span in enumerate(spans):
                totals[s] -= (1 if group == index else -1) * m.grad[:, span, :, 0].sum(1)
    return totals.tolist()


@torch.no_grad()
def resampled():
    """The donor's tokens but the first, from its end and round again, go onto the prompt's but the first."""
    layer, head = RESAMPLED.values()
    kept = {}
    log_prob(DONOR, ANSWERS[0], lambda at, z: kept.setdefault(at, z))
    values = kept[layer][1 : len(tokenizer.encode(DONOR).ids), head].flip(0)

    def score(prompt, answer):
        def change(at, z):
            z = z.clone()
            if at == layer:
                for i, position in enumerate(range(len(tokenizer.encode(prompt).ids) - 1, 0, -1)):
                    z[position, head] = values[i % len(values)]
            return z

        return log_prob(prompt, answer, change).item()

    return [[score(prompt, answer) for answer in ANSWERS] for prompt in PROMPTS]


data = {"prompts": PROMPTS, "answers": ANSWERS, "bySpan": by_span(), "donor": DONOR, "part": RESAMPLED}
(FIXTURES / "study.json").write_text(json.dumps({**data, "resampled": resampled()}) + "\n")
