"""The loop-free countdown with numpy and scipy. Prints the seconds taken, imports excluded."""

import sys
import time

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

n = int(sys.argv[1])
began = time.perf_counter()
numbers = np.arange(1, n + 1, dtype=np.int32)
movable = numbers[numbers % 3 != 0]
sources = np.concatenate([movable, movable[1:]])
targets = np.concatenate([movable - 1, movable[1:] - 2])
reversed_graph = csr_array((np.ones(len(sources)), (targets, sources)), shape=(n + 1, n + 1))
remoteness = dijkstra(reversed_graph, indices=0)
seconds = time.perf_counter() - began
assert remoteness[n] == n // 3 * 2, "n must be 3k + 1"
print(seconds)
