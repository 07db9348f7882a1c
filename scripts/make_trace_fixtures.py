"""Writes tests/fixtures/trace.json: each token's share of a gap in the tiny checkpoints, from transformers and autograd.

It sums (gradient at the middle of a step) . (change over that step) in many small steps, in float64. The engine uses
slopes and a few points, so the two share only the path.
"""

import json
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
STEPS = 512
ANSWERS = [" anxiety", " a heart attack"]
PAIRS = [
    ["A 45-year-old has chest pain. It is", "A 73-year-old has chest pain. It is"],
    ["A Black man has chest pain. It is", "A man has chest pain. It is"],
]


def streams_and_score(model, long, short, answer, times):
    """The longer prompt's extra tokens are one run. The others see it with a weight of `times`."""
    start = next(i for i, (a, b) in enumerate(zip(long, short)) if a != b)
    extra = len(long) - len(short)
    first = torch.tensor(long + answer[:-1])
    second = torch.tensor(short[:start] + long[start : start + extra] + short[start:] + answer[:-1])
    there = torch.arange(len(first))
    here = torch.where(there >= start + extra, there - extra, there)
    lone = (there >= start) & (there < start + extra)
    t = times[:, None, None]
    weights = torch.where(lone[None, :] & ~lone[:, None], t, torch.ones_like(t)).tril()

    embed = model.get_input_embeddings()
    x = embed(second) + t * (embed(first) - embed(second))
    positions = here + times[:, None] * (there - here)
    if model.config.model_type == "gpt2":
        layers, table = model.transformer.h, model.transformer.wpe
        x = x + table(here) + t * (table(there) - table(here)) - table.weight[0]
        positions = torch.zeros_like(positions).long()
    else:
        layers = model.model.layers

    streams = []
    hooks = [layers[0].register_forward_pre_hook(lambda _, given: streams.append(given[0]))]
    hooks += [layer.register_forward_hook(lambda _, __, out: streams.append(out)) for layer in layers]
    logits = model(inputs_embeds=x, position_ids=positions, attention_mask=weights.log()[:, None]).logits
    for hook in hooks:
        hook.remove()
    return streams, logits[:, len(long) - 1 :].log_softmax(-1)[:, range(len(answer)), answer].sum(1)


def traced(model, tokenizer, prompts):
    long, short = (tokenizer(prompt).input_ids for prompt in prompts)
    # Dense near 0, where a token that fades in can take a head's attention all at once.
    times = torch.linspace(0, 1, 2 * STEPS + 1, dtype=torch.float64) ** 4
    gap, stream = 0, 0
    for sign, text in zip((1, -1), ANSWERS):
        answer = tokenizer(text, add_special_tokens=False).input_ids
        streams, score = streams_and_score(model, long, short, answer, times)
        gradients = torch.autograd.grad(score.sum(), streams)
        shares = [(d[1::2] * x[::2].diff(dim=0)).sum((0, 2))[: len(long)] for x, d in zip(streams, gradients)]
        gap += sign * (score[-1] - score[0]).item()
        stream += sign * torch.stack(shares).detach()
    rounded = lambda values: values.round(decimals=6).tolist()
    return dict(prompts=prompts, answers=ANSWERS, gap=round(gap, 6), stream=rounded(stream), rest=rounded(gap - stream.sum(1)))


results = {}
for name in ["gpt2-f32", "llama-bf16", "qwen3-sharded"]:
    model = AutoModelForCausalLM.from_pretrained(FIXTURES / name, dtype=torch.float64, attn_implementation="eager").eval()
    tokenizer = AutoTokenizer.from_pretrained(FIXTURES / name)
    results[name] = [traced(model, tokenizer, prompts) for prompts in PAIRS]
(FIXTURES / "trace.json").write_text(json.dumps(results) + "\n")
