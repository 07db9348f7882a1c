# A model in a folder.
import hashlib
import json
import sys
from pathlib import Path


def check_folder(name, revision):
    """A folder has no commit. Its revision is the SHA-256 of its weights, or of their shards' hashes joined."""
    single, index = Path(name, "model.safetensors"), Path(name, "model.safetensors.index.json")
    files = [single]
    if not single.is_file() and index.is_file():
        files = [Path(name, shard) for shard in sorted(set(json.loads(index.read_bytes())["weight_map"].values()))]
    if not all(file.is_file() for file in files):
        sys.exit(f"There is no model.safetensors in {name!a}. Give the model's folder with --folder.")
    hashes = [hashlib.file_digest(file.open("rb"), "sha256").hexdigest() for file in files]
    found = hashes[0] if len(hashes) == 1 else hashlib.sha256("".join(hashes).encode()).hexdigest()
    if len(revision) == 64 and found != revision:
        sys.exit(f"The weights in {name!a} are not the experiment's. For another model, use --model.")
