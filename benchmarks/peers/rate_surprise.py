"""The test RMSE and fitting time of Surprise's models: TRAINING TEST MODEL..."""

import json
import sys
import time

from splits import read_columns
from surprise import SVD, BaselineOnly, Dataset, KNNBaseline, Reader, SVDpp, accuracy

LESS_DAMPED = {"method": "als", "reg_u": 4, "reg_i": 4}
MODELS = {
    "baseline": lambda: BaselineOnly(verbose=False),
    "baseline-less-damped": lambda: BaselineOnly(LESS_DAMPED, verbose=False),
    "svd": lambda: SVD(random_state=1),
    "svd-more-damped": lambda: SVD(n_epochs=40, lr_all=0.01, reg_all=0.1, random_state=1),
    "svd++": lambda: SVDpp(cache_ratings=True, random_state=1),
    "item-knn": lambda: KNNBaseline(sim_options={"name": "pearson_baseline", "user_based": False}, verbose=False),
}

training, test = (list(zip(*(column.tolist() for column in read_columns(path)))) for path in sys.argv[1:3])
ratings = [rating for *_, rating in training + test]
dataset = Dataset(Reader(rating_scale=(min(ratings), max(ratings))))
trainset = dataset.construct_trainset([(*row, None) for row in training])

results = []
for name in sys.argv[3:]:
    started = time.perf_counter()
    model = MODELS[name]().fit(trainset)
    seconds = time.perf_counter() - started
    results.append({"name": name, "seconds": seconds, "rmse": accuracy.rmse(model.test(test), verbose=False)})
print(json.dumps(results))
