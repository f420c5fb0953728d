"""What the recommenders' drivers share: a training and a test file of numbered users and items."""

import numpy as np
from pyarrow import csv


def read_columns(path):
    """Users, items and ratings."""
    table = csv.read_csv(path, csv.ReadOptions(autogenerate_column_names=True), csv.ParseOptions(delimiter="\t"))
    return table["f0"].to_numpy(), table["f1"].to_numpy(), table["f2"].to_numpy().astype(np.float64)
