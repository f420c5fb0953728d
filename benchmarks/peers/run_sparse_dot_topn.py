from sparse_dot_topn import sp_matmul_topn
from top_k import run

run(lambda a, b, k, threads: sp_matmul_topn(a, b, top_n=k, n_threads=threads))
