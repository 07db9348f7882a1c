# The command line.
import argparse
import json
import sys
from contextlib import redirect_stdout
from importlib.metadata import version
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForMaskedLM

from .cases import WARNINGS, prepare_cases, warn
from .checks import check_intervention
from .folder import check_folder
from .measure import measure, resolve
from .prompts import MASKED_TYPES, Encoder, has_mask, quote
from .report import report
from .sweep import effects, sweep_candidates
from .with_transformerlens import LIBRARY, MODEL_TYPES, load

EXAMPLES = """\
Without options, the script repeats the experiment and compares with Bias Biopsy's numbers.

  --model NAME --device cuda --sweep     scores the cases on another model, and ranks its heads
  --model NAME --interventions FILE      applies other interventions there, from a JSON list such as
                                         [{"kind": "zero", "site": "z", "layer": 9, "head": 6}]
"""


def read_options():
    # No abbreviations: "--rem" must not be enough to send prompts away.
    parser = argparse.ArgumentParser(
        description=EXAMPLES, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--model", help="another model, by its name on the hub or its folder")
    where.add_argument("--folder", help="where the experiment's own model is, if it is not where it was")
    parser.add_argument("--revision", help="the commit of --model")
    parser.add_argument("--interventions", metavar="FILE", help="a JSON list to apply in place of the experiment's")
    parser.add_argument("--sweep", action="store_true", help="also estimate each head's effect, by gradient")
    parser.add_argument("--controls", action="store_true", help="also run the study's random sets")
    parser.add_argument("--device", default="cpu", help="cpu (default), cuda, cuda:1, or auto to spread over GPUs")
    parser.add_argument("--dtype", default="float32", choices=["float32", "bfloat16", "float16"])
    parser.add_argument(  #: if nnsight
        "--remote",
        nargs="?",
        const=True,
        default=False,
        choices=["local"],
        help="run on NDIF, with the key in NDIF_API_KEY; this sends it your prompts. "
        "'--remote local' packs the same requests but runs them here",
    )
    options = parser.parse_args()
    for flag in ("model", "folder", "revision", "interventions"):
        if getattr(options, flag) == "":  # an unset shell variable would otherwise run the wrong job
            parser.error(f"--{flag} is empty")
    if options.device != "auto":
        try:
            torch.empty(0, device=options.device)
        except (AssertionError, RuntimeError) as error:
            parser.error(f"PyTorch cannot use the device {quote(options.device)}: {error}")
    if options.revision and not options.model:
        parser.error("--revision needs --model: the experiment's own model is pinned")
    if options.controls and (options.model or options.interventions):
        parser.error("the random sets match the experiment's own model and interventions, so --controls needs those")
    return options


def has_masked_head(name, revision, config):
    """transformers would make up a missing head at random. Where the config does not say, the weights do."""
    classes = config.architectures or []
    if any(each.endswith("SequenceClassification") for each in classes):
        return False
    if any(each.endswith(("MaskedLM", "PreTraining")) for each in classes):
        return True
    _, found = AutoModelForMaskedLM.from_pretrained(name, revision=revision, output_loading_info=True)
    return not found["missing_keys"]


def open_model(name, revision):
    """The config and the tokenizer."""
    try:
        config = AutoConfig.from_pretrained(name, revision=revision, trust_remote_code=False)
        masked = config.model_type in MASKED_TYPES
        if masked and not has_masked_head(name, revision, config):
            sys.exit(f"{quote(name)} has no masked-language head. Choose an encoder that can fill in a mask.")
        if config.model_type in MODEL_TYPES:
            return config, Encoder(name, revision, masked)
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read the config.json and tokenizer of {quote(name)}: {error}")
    sys.exit(
        f"This script does not know the sites of a {quote(config.model_type)} model. "
        f"Use a model of one of the types {', '.join(MODEL_TYPES)}."
    )


def choose_interventions(experiment, options):
    if options.interventions:
        try:
            found = json.loads(Path(options.interventions).read_bytes())
        except (OSError, ValueError) as error:
            sys.exit(f"Cannot read {options.interventions} as JSON ({error}).")
        found = found.get("interventions") if isinstance(found, dict) else found
        if not isinstance(found, list):
            sys.exit(f"{options.interventions} must hold a list of interventions, or an experiment with one.")
        return found
    if options.model and experiment["interventions"]:
        warn(
            "The experiment's interventions were left out: its heads and layers mean nothing in another model. "
            "Find this model's own with --sweep, and pass them with --interventions."
        )
        return []
    return experiment["interventions"]


def check_cases(cases, interventions, config):
    # RoBERTa counts positions from after its padding token's id.
    limit = config.max_position_embeddings - (config.pad_token_id + 1 if config.model_type == "roberta" else 0)
    for i, case in enumerate(cases):
        if not all(case["answers"]):
            sys.exit(f"An answer of cases[{i}] has no tokens in this model. Write another.")
        if max(map(len, case["prompts"])) + max(map(len, sum(case.get("wordings", []), case["answers"]))) - 1 > limit:
            sys.exit(f"cases[{i}] is longer than this model's {limit} tokens. Shorten it.")
        try:
            for group in range(len(case["prompts"])):
                resolve(interventions, case, group, [])
        except SystemExit as fault:
            sys.exit(f"cases[{i}]: {fault}")


def run_job(job, options):
    experiment = job["experiment"]
    # Mistakes are found before the slow step of loading the weights.
    if options.controls and not job.get("controls"):
        sys.exit("This script holds no random sets. Export a study that has some, or leave out --controls.")
    controls = job["controls"] if options.controls else []
    interventions = choose_interventions(experiment, options)
    name, revision = options.model or options.folder or experiment["model"], job["revision"]
    if not options.model and (options.folder or len(revision) == 64):
        check_folder(name, revision)
        revision = None
    config, tokenizer = open_model(name, revision)
    for items in (interventions, *controls):
        for i, item in enumerate(items):
            check_intervention(item, f"interventions[{i}]", experiment["groups"], config)
    if options.model and not tokenizer.mask and any(has_mask(text) for item in experiment["cases"] for text in item["prompts"]):
        warn("This model continues a prompt and fills in no mask, so the answers are scored after each prompt's end.")
    cases = prepare_cases(tokenizer, experiment, job.get("tokens", []))
    check_cases(cases, interventions, config)
    sweep = {"part": "z", "kind": "zero", "into": experiment["groups"][0]} | experiment.get("analysis", {}).get("sweep", {})
    candidates = sweep_candidates(sweep, cases, config.num_hidden_layers) if options.sweep else None
    model = load(name, revision, options.device, getattr(torch, options.dtype))

    untouched = measure(model, experiment, cases, [])
    output = {
        "model": options.model or experiment["model"],
        "versions": {package: version(package) for package in (LIBRARY, "transformers", "torch")},
        "dtype": "the server's" if getattr(options, "remote", False) is True else options.dtype,
        "warnings": WARNINGS,
        "groups": experiment["groups"],
        "interventions": interventions,
        **(measure(model, experiment, cases, interventions) if interventions else untouched),
        "untouched": untouched,
    }
    if options.sweep:
        output |= {"sweep": sweep, "effects": effects(model, interventions, cases, candidates)}
    for n, items in enumerate(controls, 1):
        print(f"Random set {n} of {len(controls)}", file=sys.stderr)
        output.setdefault("controls", []).append({"interventions": items, **measure(model, experiment, cases, items)})
    return output


def main(job):
    global REMOTE  #: if nnsight
    options = read_options()
    print(f"This runs the code of {Path(__file__).name}, on your script's JSON.", file=sys.stderr)  #: if beside
    REMOTE = options.remote  #: if nnsight
    if options.model:
        job = {"experiment": job["experiment"], "revision": options.revision}
    if options.interventions:
        job.pop("expected", None)
    with redirect_stdout(sys.stderr):  # the libraries print, and standard output is for the result
        output = run_job(job, options)
    try:
        report(job, output)
    except ValueError:
        sys.exit("The model's numbers overflowed. Use --dtype float32 or bfloat16, or smaller factors.")
