"""Writes Surprise's predictions in the form that `sparsecf verify --predictions` reads.

Usage: python surprise-predictions.py TRAIN TEST K > predictions.csv
The files are tab-separated: user, item, rating from 1 to 5.
"""

import csv
import sys

from surprise import Dataset, KNNWithMeans, Reader

train_path, test_path, k = sys.argv[1:]
reader = Reader(line_format="user item rating", sep="\t", rating_scale=(1, 5))
model = KNNWithMeans(k=int(k), sim_options={"name": "pearson"}, verbose=False)
model.fit(Dataset.load_from_file(train_path, reader).build_full_trainset())

out = csv.writer(sys.stdout)
out.writerow(["user", "item", "prediction"])
for user, item, _, _ in Dataset.load_from_file(test_path, reader).raw_ratings:
    prediction = model.predict(user, item)
    # Where nobody votes, Surprise falls back on a mean.
    is_covered = prediction.details.get("actual_k", 0) > 0
    out.writerow([user, item, prediction.est if is_covered else ""])
