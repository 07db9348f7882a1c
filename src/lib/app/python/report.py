# The output, and the comparison with Bias Biopsy's numbers.
import json
import sys


def report(job, output):
    if job.get("fromPack"):  #: if pack
        output["warnings"].append("Bias Biopsy ran an 8-bit pack, and this script runs other weights: the exact ones.")
    if "expected" in job:
        rows = zip(sum(output["logProbs"], []), sum(job["expected"], []))
        output["largestDifference"] = max(abs(x - y) for found, ours in rows for x, y in zip(found, ours))
    print(json.dumps({"model": job["experiment"]["model"], "revision": job["revision"]} | output, allow_nan=False))
    sys.stderr.writelines(f"Warning: {warning}\n" for warning in output["warnings"])
    if job.get("fromPack"):  #: if pack
        return
    if output.get("largestDifference", 0) > 0.001:
        sys.exit('Scores are beyond the tolerance of 0.001 for float32. Delete "expected" if you changed the experiment.')
