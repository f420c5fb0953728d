"""Mean-centred k-NN around a native top-K product of unit rows, in float32.

It does as little as the job allows: only users with a test rating get neighbours, nothing is
sorted, and the lists are made in batches so that they never all stand in memory.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from common import parse_flags, read_ratings, report, test_masks
from scipy.sparse import csr_matrix

NEIGHBOURS_PER_BATCH = 8_000_000
WEIGHTS_PER_BLOCK = 4_000_000
ROWS_PER_BLOCK = 64


def predict(neighbours, deviations, rows, items):
    """Σ s·(r − v̄) / Σ s for each (row of `neighbours`, item). NaN where nobody votes."""
    user_count = neighbours.shape[1]
    block = min(ROWS_PER_BLOCK, max(1, WEIGHTS_PER_BLOCK // user_count))
    weights = np.zeros(block * user_count, np.float32)
    ones = np.ones(user_count, np.float32)
    result = np.empty(len(rows), np.float32)
    for first in range(rows[0], rows[-1] + 1, block):
        starts = neighbours.indptr[first : first + block + 1]
        offsets = np.arange(len(starts) - 1) * user_count
        stored = slice(starts[0], starts[-1])
        places = np.repeat(offsets, np.diff(starts)) + neighbours.indices[stored]
        weights[places] = neighbours.data[stored]

        tests = slice(*np.searchsorted(rows, np.array([first, first + block], rows.dtype)))
        votes = deviations[items[tests]]
        weight = weights[np.repeat(offsets[rows[tests] - first], np.diff(votes.indptr)) + votes.indices]
        votes.data *= weight
        total = votes @ ones
        votes.data = weight
        with np.errstate(invalid="ignore"):
            result[tests] = total / (votes @ ones)
        weights[places] = 0
    return result


def run(top_k):
    """`top_k(a, b, k, threads)` gives the k largest entries of each row of a·b, as CSR."""
    flags = parse_flags()
    users, items, ratings = read_ratings(flags)
    shape = (users.max() + 1, items.max() + 1)
    low, high = ratings.min(), ratings.max()
    pool = ThreadPoolExecutor(flags.threads)
    errors = []
    for test in test_masks(len(ratings)):
        u, i, r = users[~test], items[~test], ratings[~test]
        counts = np.bincount(u, minlength=shape[0])
        starts = np.concatenate(([0], np.cumsum(counts))).astype(np.int32)
        means = (np.bincount(u, r, shape[0]) / np.maximum(counts, 1)).astype(np.float32)
        norms = np.sqrt(np.bincount(u, r * r, shape[0])).astype(np.float32)
        unit = csr_matrix((r / np.maximum(norms[u], 1e-9), i, starts), shape)
        unit_by_item = unit.T.tocsr()
        deviations = csr_matrix((r - means[u], i, starts), shape).T.tocsr()

        test_users, test_items, actual = users[test], items[test], ratings[test]
        subjects, rows = np.unique(test_users, return_inverse=True)
        batch = NEIGHBOURS_PER_BATCH // flags.k
        for first in range(0, len(subjects), batch):
            # One more than K, since each user is their own nearest neighbour.
            lists = top_k(unit[subjects[first : first + batch]], unit_by_item, flags.k + 1, flags.threads)
            tests = np.arange(*np.searchsorted(rows, [first, first + batch]))
            offsets = pool.map(
                lambda part: predict(lists, deviations, rows[part] - first, test_items[part]),
                np.array_split(tests, min(flags.threads, len(tests))),
            )
            predicted = np.clip(means[test_users[tests]] + np.concatenate(list(offsets)), low, high)
            errors.append((predicted - actual[tests])[~np.isnan(predicted)])
    report(np.concatenate(errors), len(ratings))
