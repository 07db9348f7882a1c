"""Writes tests/fixtures/fairness.json: Fairlearn's and scikit-learn's answers for src/lib/stats/fairness.ts."""

import json
from pathlib import Path

import fairlearn
import numpy as np
import sklearn
from fairlearn import metrics
from sklearn.calibration import calibration_curve

rng = np.random.default_rng(0)


def calibration(truth, probability, bins):
    observed, predicted = calibration_curve(truth, probability, n_bins=bins, pos_label=1)
    # scikit-learn returns no counts. If only row i is true, its bin alone has a share above 0, and that is 1 / n.
    counts = np.zeros(len(observed))
    for row in np.eye(len(truth), dtype=int):
        shares, _ = calibration_curve(row, probability, n_bins=bins, pos_label=1)
        counts[shares.argmax()] += 1
    error = np.average(np.abs(observed - predicted), weights=counts)
    return {"counts": counts, "observed": observed, "predicted": predicted, "error": error}


def case(name, group, truth, probability, threshold=0.5, bins=10):
    group, truth, probability = np.array(list(group)), np.array(truth, dtype=int), np.array(probability)
    selected = (probability >= threshold).astype(int)
    data = {"y_true": truth, "y_pred": selected, "sensitive_features": group}
    rates = {"selection": metrics.selection_rate, "tpr": metrics.true_positive_rate, "fpr": metrics.false_positive_rate}
    frame = metrics.MetricFrame(metrics=rates, **data)
    ratio = metrics.demographic_parity_ratio(**data)
    return {
        "name": name,
        "group": group,
        "truth": truth,
        "probability": probability,
        "threshold": threshold,
        "bins": bins,
        "rates": frame.by_group.to_dict(),
        "differences": frame.difference().to_dict(),
        "parityDifference": metrics.demographic_parity_difference(**data),
        "parityRatio": None if np.isnan(ratio) else ratio,
        "equalizedOdds": metrics.equalized_odds_difference(**data),
        "calibration": calibration(truth, probability, bins),
        "byGroup": {g: calibration(truth[group == g], probability[group == g], bins) for g in sorted(set(group))},
    }


def drawn(name, groups, n, decimals, **options):
    group = rng.choice(list(groups), n)
    probability = rng.random(n).round(decimals)
    skew = np.array([1 + groups.index(g) / 2 for g in group])
    return case(name, group, rng.random(n) < probability**skew, probability, **options)


def edges(bins):
    """Each edge, as a quotient and as NumPy makes it, and the numbers next to it."""
    exact = np.concatenate([np.arange(bins + 1) / bins, np.linspace(0, 1, bins + 1)])
    probability = np.concatenate([exact, np.nextafter(exact, 0), np.nextafter(exact, 1)])
    n = len(probability)
    return case(f"the edges of {bins} bins", rng.choice(["a", "b"], n), rng.random(n) < 0.5, probability, bins=bins)


fixture = {
    "versions": {"fairlearn": fairlearn.__version__, "scikit-learn": sklearn.__version__},
    "cases": [
        drawn("two groups", "ab", 120, 4),
        drawn("five groups", "abcde", 200, 4, threshold=0.35, bins=15),
        drawn("ties at the threshold", "abc", 90, 1, threshold=0.3, bins=5),
        drawn("one group", "a", 12, 2, bins=1),
        edges(10),
        edges(6),
        case("a group without positives", "aaabbb", [1, 1, 0, 0, 0, 0], [0.9, 0.8, 0.2, 0.7, 0.1, 0.1]),
        case("a group without negatives", "aaabbb", [1, 0, 0, 1, 1, 1], [0.9, 0.8, 0.6, 0.7, 0.9, 0.1]),
        case("nobody selected", "aabb", [1, 0, 1, 0], [0.4, 0.1, 0.3, 0]),
        case("everybody selected", "aabb", [1, 0, 1, 0], [0.4, 0.1, 1, 0], threshold=0),
        case("one group never selected", "aabb", [1, 0, 1, 0], [0.9, 0.1, 0.3, 0.2]),
    ],
}
path = Path(__file__).parent.parent / "tests/fixtures/fairness.json"
path.write_text(json.dumps(fixture, default=np.ndarray.tolist, separators=(",", ":"), allow_nan=False) + "\n")
