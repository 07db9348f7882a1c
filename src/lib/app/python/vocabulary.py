# A model's tokenizer, from tokenizer.json, vocab.txt, or vocab.json with merges.txt, read as Bias Biopsy reads it.
import json
from pathlib import Path

from transformers import AutoTokenizer, PreTrainedTokenizerFast
from transformers.models.auto.tokenization_auto import get_tokenizer_config
from transformers.utils import cached_file


def open_tokenizer(name, revision):
    """A tokenizer of transformers, and the text of the tokenizer.json that cuts our prompts."""

    def find(file):
        return cached_file(name, file, revision=revision, _raise_exceptions_for_missing_entries=False)

    if not find("tokenizer.json"):  #: if vocabulary
        return assemble_tokenizer(name, revision, find)
    # AutoTokenizer rebuilds some tokenizers, and splits SmolLM2's digits differently.
    tokenizer = PreTrainedTokenizerFast.from_pretrained(name, revision=revision)
    return tokenizer, Path(find("tokenizer.json")).read_text("utf-8")


def assemble_tokenizer(name, revision, find):  #: if vocabulary
    settings = {}
    if file := find("vocab.txt"):
        # Unless told not to, transformers lower-cases, and so never uses a cased model's capitalised words.
        if get_tokenizer_config(name, revision=revision).get("do_lower_case") is None:
            pieces = Path(file).read_text("utf-8").split("\n")
            settings["do_lower_case"] = not any(p.isalpha() and p[0].isupper() and p[1:].islower() for p in pieces)
    elif not (find("vocab.json") and find("merges.txt")):
        raise OSError("it has no tokenizer.json, no vocab.txt, and no vocab.json with merges.txt")
    tokenizer = AutoTokenizer.from_pretrained(name, revision=revision, trust_remote_code=False, **settings)
    definition = json.loads(tokenizer.backend_tokenizer.to_str())
    for token in definition["added_tokens"]:
        # RoBERTa was trained with a mask that takes the space before it.
        token["lstrip"] |= token["content"] == tokenizer.mask_token and definition["model"]["type"] == "BPE"
    return tokenizer, json.dumps(definition)
