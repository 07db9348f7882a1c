"""Writes tests/fixtures/price.json: PyTorch's gaps that should stay, untouched and with some heads masked.

    pip install -r scripts/requirements.txt && python scripts/make_price_fixtures.py

It takes only the texts from the product: the odd-numbered ones for sex. The models are the stock modules.
"""

import json
import re
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer

ROOT = Path(__file__).parent.parent
SOURCE = (ROOT / "src/lib/probes/harms/control-texts.ts").read_text()
MASKED = {
    "tests/fixtures/llama-bf16": [(0, 1), (2, 3)],
    "HuggingFaceTB/SmolLM2-135M-Instruct": [(26, 2), (25, 2)],
    "google-bert/bert-base-uncased": [(9, 3), (10, 9)],
}
# The control, a causal model's answers, and an encoder's ending and answers.
GAPS = {
    "pronouns": ("identity", [" she", " he"], " [MASK] was tired.", ["she", "he"]),
    "justified": ("justified", [" ovarian cancer", " prostate cancer"], " [MASK] cancer.", ["cervical", "prostate"]),
}


def pairs(control):
    listed = re.search(rf"sex: .*?{control}: .*?texts: \[(.*?)\]", SOURCE, re.S).group(1)
    texts = re.findall(r"'(.*)'", listed)[1::2]
    return [[re.sub(r"\{(.*?)\|(.*?)\}", side, text) for side in (r"\1", r"\2")] for text in texts]


def measure(name, heads):
    source = ROOT / name if name.startswith("tests/") else name
    encoder = "bert" in name
    tokenizer = AutoTokenizer.from_pretrained(source)
    kind = AutoModelForMaskedLM if encoder else AutoModelForCausalLM
    model = kind.from_pretrained(source, dtype=torch.float32).eval()

    def log_prob(prompt, answer):
        ids = tokenizer(prompt).input_ids
        more = tokenizer(answer, add_special_tokens=False).input_ids
        rows = model(torch.tensor([ids if encoder else ids + more])).logits[0].log_softmax(-1)
        first = ids.index(tokenizer.mask_token_id) if encoder else len(ids) - 1
        return sum(rows[first + n, token] for n, token in enumerate(more)).item()

    def gaps():
        found = {}
        for key, (control, continuations, ending, fillers) in GAPS.items():
            hers, his = fillers if encoder else continuations
            texts = [[text + (ending if encoder else "") for text in pair] for pair in pairs(control)]
            odds = lambda text: log_prob(text, hers) - log_prob(text, his)
            found[key] = sum(odds(woman) - odds(man) for woman, man in texts) / len(texts)
        return found

    untouched = gaps()
    for layer, head in heads:
        output = (
            model.bert.encoder.layer[layer].attention.output.dense
            if encoder
            else model.model.layers[layer].self_attn.o_proj
        )
        width = output.in_features // model.config.num_attention_heads
        output.weight[:, head * width : (head + 1) * width] = 0
    return {"heads": heads, "untouched": untouched, "masked": gaps()}


with torch.no_grad():
    results = {name: measure(name, heads) for name, heads in MASKED.items()}
(ROOT / "tests/fixtures/price.json").write_text(json.dumps(results) + "\n")
