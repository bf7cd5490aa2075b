"""The loop-free countdown with numpy and scipy. Prints the seconds taken, imports excluded."""

import sys
import timeit

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra


def solve(n):
    numbers = np.arange(1, n + 1, dtype=np.int32)
    movable = numbers[numbers % 3 != 0]
    sources = np.concatenate([movable, movable[1:]])
    targets = np.concatenate([movable - 1, movable[1:] - 2])
    reversed_graph = csr_array((np.ones(len(sources)), (targets, sources)), shape=(n + 1, n + 1))
    assert dijkstra(reversed_graph, indices=0)[n] == n // 3 * 2, "n must be 3k + 1"


# The best of three: on a virtual machine, the first use of 500 MB can cost more than the work.
print(min(timeit.repeat(lambda: solve(int(sys.argv[1])), number=1, repeat=3)))
