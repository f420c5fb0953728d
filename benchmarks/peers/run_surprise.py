"""Surprise's KNNWithMeans: co-rated cosine in a users × users matrix, one fold to a process."""

from multiprocessing import Pool

import numpy as np
from common import parse_flags, read_ratings, report, test_masks
from surprise import Dataset, KNNWithMeans, Reader


def errors_of(job):
    k, scale, training, test = job
    dataset = Dataset(Reader(rating_scale=scale))
    model = KNNWithMeans(k=k, sim_options={"name": "cosine"}, verbose=False)
    model.fit(dataset.construct_trainset([(*row, None) for row in training]))
    return [one.est - one.r_ui for one in model.test(test) if one.details.get("actual_k")]


if __name__ == "__main__":
    flags = parse_flags()
    columns = read_ratings(flags)
    scale = (float(columns[2].min()), float(columns[2].max()))

    def rows_of(mask):
        return list(zip(*(column[mask].tolist() for column in columns)))

    jobs = ((flags.k, scale, rows_of(~test), rows_of(test)) for test in test_masks(len(columns[0])))
    with Pool(flags.threads) as pool:
        errors = np.concatenate(list(pool.imap(errors_of, jobs)))
    report(errors, len(columns[0]))
