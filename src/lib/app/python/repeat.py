# The short script's main function.
import runpy
import sys
from pathlib import Path

from transformers import PreTrainedTokenizerFast

from .cases import WARNINGS, prepare_cases
from .folder import check_folder
from .measure import measure
from .plain_text import tokenize_plain
from .prompts import Encoder
from .report import report
from .with_transformerlens import load


def main(job):
    if sys.argv[1:]:  # options are run by the longer script, which takes this one's JSON and none of its code
        path = Path(__file__).with_name("$OPTIONS_FILE")
        return runpy.run_path(path)["main"](job) if path.exists() else sys.exit(f"Options need {path}. Export it too.")
    experiment, revision, recorded = job["experiment"], job["revision"], job.get("tokens", [])
    used = [word for item in experiment["interventions"] for word in (*item, item["kind"], item["site"])]
    if unknown := {*used, *filter(experiment.get, ["chat", "wordings"])} - set("$KNOWN_WORDS".split()):
        sys.exit(f"This script was written without {unknown}. Export it again, or give it an option: --device cpu.")
    check_folder(experiment["model"], revision)  #: if folder
    revision = None  #: if folder
    tokenizer = Encoder(experiment["model"], revision)  #: if causalText
    tokenizer = Encoder(experiment["model"], revision, masked=True)  #: if encoder
    cases, warnings = prepare_cases(tokenizer, experiment, recorded), WARNINGS  #: if anyText
    tokenizer = PreTrainedTokenizerFast.from_pretrained(experiment["model"], revision=revision)  #: unless anyText
    cases = [tokenize_plain(tokenizer, experiment | case) for case in experiment["cases"]]  #: unless anyText
    warnings = [f'cases[{i}] ran as its recorded "tokens".' for i, (a, b) in enumerate(zip(cases, recorded)) if a != b]  #: unless anyText
    cases[: len(recorded)] = recorded  #: unless anyText
    cases = [case | {"groups": experiment["groups"], "tokenizer": tokenizer} for case in cases]  #: if plainPlaced
    model = load(experiment["model"], revision)
    changed, untouched = (measure(model, experiment, cases, each) for each in (experiment["interventions"], []))
    report(job, {"interventions": experiment["interventions"], **changed, "untouched": untouched, "warnings": warnings})
