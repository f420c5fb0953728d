"""NDCG@10 of implicit's item k-NN, and its time for all users' lists: TRAINING TEST THRESHOLD [SETTING...]"""

import json
import sys
import time
import warnings
from itertools import product

import numpy as np
from implicit.nearest_neighbours import BM25Recommender, CosineRecommender, TFIDFRecommender
from scipy.sparse import csr_matrix
from splits import read_columns

TOP = 10
WEIGHTINGS = {"cosine": CosineRecommender, "tfidf": TFIDFRecommender, "bm25": BM25Recommender}
# Each of the nine settings is given the ratings, and also ones in their place.
SETTINGS = [":".join(parts) for parts in product(WEIGHTINGS, ["20", "100", "500"], ["ratings", "ones"])]

warnings.simplefilter("ignore")
(users, items, ratings), (test_users, test_items, test_ratings) = map(read_columns, sys.argv[1:3])
shape = (max(users.max(), test_users.max()) + 1, max(items.max(), test_items.max()) + 1)
liked = test_ratings >= float(sys.argv[3])
relevant = csr_matrix((np.ones(liked.sum()), (test_users[liked], test_items[liked])), shape)
discounts = 1 / np.log2(np.arange(TOP) + 2)


def ndcg_of(lists):
    counts = np.diff(relevant.indptr)
    judged = np.flatnonzero(counts)
    hits = relevant[judged[:, None], lists[judged].clip(0)].toarray() * (lists[judged] >= 0)
    return float(np.mean(hits @ discounts / discounts.cumsum()[counts[judged].clip(max=TOP) - 1]))


def score_directly(model, matrix):
    """The compiled scorer behind `recommend`, without scipy's slicing of a row for each user."""
    score, starts, items, values = model.scorer.recommend, matrix.indptr, matrix.indices, matrix.data
    return [score(starts[user : user + 2], items, values, TOP) for user in range(shape[0])]


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


results = []
for name in sys.argv[4:] or SETTINGS:
    weighting, k, values = name.split(":")
    matrix = csr_matrix((ratings if values == "ratings" else np.ones(len(ratings)), (users, items)), shape)
    model = WEIGHTINGS[weighting](K=int(k))
    model.fit(matrix, show_progress=False)
    lists, seconds = timed(lambda: model.recommend(np.arange(shape[0]), matrix, N=TOP)[0])
    _, scorer_seconds = timed(lambda: score_directly(model, matrix))
    results.append({"name": name, "ndcg": ndcg_of(lists), "seconds": seconds, "scorerSeconds": scorer_seconds})
print(json.dumps(results))
