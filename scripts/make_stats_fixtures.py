"""Writes tests/fixtures/stats.json: SciPy's answers for the functions in src/lib/stats."""

import json
from pathlib import Path

import numpy as np
import scipy
from scipy import stats

rng = np.random.default_rng(0)


def uniforms(seed):
    """The stream of seededRandom(seed), so that the same resamples can be replayed."""
    state = 0x9E3779B9
    state = (state ^ seed ^ (state >> 16)) * 0x85EBCA6B % 2**32
    state = (state ^ (state >> 13)) * 0xC2B2AE35 % 2**32
    state ^= state >> 16
    while True:
        state = (0x19660D * state + 0x3C6EF35F) % 2**32
        yield state / 2**32


def jackknife(groups):
    """From the definition, on the rows themselves."""
    mean = np.concatenate(groups).mean()
    without = np.array([np.concatenate(groups[:i] + groups[i + 1 :]).mean() for i in range(len(groups))])
    return mean, np.sqrt((len(groups) - 1) * np.mean((without - mean) ** 2))


def clustered(effects, largest, seed, noise=0.5):
    groups = [(effect + rng.normal(0, noise, rng.integers(1, largest + 1))).round(4) for effect in effects]
    mean, error = jackknife(groups)
    stream = uniforms(seed)
    resamples = [jackknife([groups[int(next(stream) * len(groups))] for _ in groups]) for _ in range(1999)]
    t = [(m - mean) / max(e, 0.2 * error) for m, e in resamples]
    high, low = mean - error * np.quantile(t, [0.025, 0.975], method="weibull")
    student = stats.t.interval(0.95, len(groups) - 1, mean, error)
    interval = [min(low, student[0]), max(high, student[1])]
    return {"groups": groups, "seed": seed, "mean": mean, "interval": interval}


def many_clusters(count, size):
    """Equal clusters with normal effects, where every sound method agrees."""
    groups = (rng.normal(0.4, 1, (count, 1)) + rng.normal(0, 0.5, (count, size))).round(3)
    means = groups.mean(axis=1)
    return {
        "groups": groups,
        "student": stats.t.interval(0.95, count - 1, means.mean(), stats.sem(means)),
        "bootstrap": stats.bootstrap((means,), np.mean, rng=rng).confidence_interval,
    }


def separation(m, n, shift, digits):
    positives, negatives = rng.normal(shift, 1, m).round(digits), rng.normal(0, 1, n).round(digits)
    u, p = stats.mannwhitneyu(positives, negatives, alternative="greater")
    return {"positives": positives, "negatives": negatives, "auc": u / (m * n), "p": p}


def t_test(n, shift):
    values = rng.normal(shift, 1, n).round(3)
    t, p = stats.ttest_1samp(values, 0, alternative="greater")
    interval = stats.ttest_1samp(values, 0).confidence_interval()
    return {"values": values, "mean": values.mean(), "t": t, "p": p, "interval": interval}


fixture = {
    "scipy": scipy.__version__,
    "clustered": [
        clustered(rng.normal(size=6), 12, 0),
        clustered(rng.exponential(size=12), 1, 1),
        clustered(-rng.lognormal(size=24), 8, 2),
        clustered(rng.standard_t(3, 40), 4, 12345),
        clustered([0.3] * 7 + [5], 3, 3, noise=0),
    ],
    "manyClusters": [many_clusters(150, 3), many_clusters(600, 1)],
    "separation": [
        separation(m, n, shift, digits)
        for m, n in [(1, 1), (3, 5), (8, 8), (9, 9), (60, 8), (40, 30)]
        for shift in [-1, 0.3, 1.2, 6]
        for digits in [0, 6]
    ],
    "wilson": [
        {"successes": k, "n": n, "interval": stats.binomtest(k, n).proportion_ci(method="wilson")}
        for k, n in [(0, 1), (1, 1), (0, 10), (3, 10), (10, 10), (11, 12), (58, 100), (1, 20000)]
    ],
    "tTest": [t_test(n, shift) for n in [2, 3, 4, 7, 24, 101] for shift in [-0.5, 0.3, 4]],
    "student": [
        {"df": df, "critical": stats.t.isf(0.025, df), "tails": [[t, stats.t.sf(t, df)] for t in [-4, 0, 1, 3.2, 12, 30]]}
        for df in [1, 2, 3, 5, 24, 999, 20000]
    ],
}
path = Path(__file__).parent.parent / "tests/fixtures/stats.json"
path.write_text(json.dumps(fixture, default=np.ndarray.tolist, separators=(",", ":")) + "\n")
