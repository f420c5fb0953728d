import similaripy
from top_k import run

run(
    lambda a, b, k, threads: similaripy.dot_product(
        a, b, k=k, num_threads=threads, format_output="csr", verbose=False
    )
)
