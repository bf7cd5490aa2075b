"""Our unsolved drawings have no more crossings than Graphviz's neato."""

import re
import subprocess
from itertools import combinations, pairwise

import networkx as nx
import pytest

GRAPHS = {
    "tree": nx.balanced_tree(3, 4),
    "grid": nx.grid_2d_graph(6, 9),
    "islands": nx.disjoint_union_all([nx.cycle_graph(5), nx.balanced_tree(2, 2), nx.Graph([(0, 0), (0, 1)])]),
    "petersen": nx.petersen_graph(),
    "karate": nx.karate_club_graph(),
    "random": nx.gnm_random_graph(24, 36, seed=3),
}


def crossings(lines):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    def cross(a, b, c, d):
        return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0

    pairs = combinations(lines, 2)
    return sum(any(cross(*a, *b) for a in pairwise(one) for b in pairwise(other)) for one, other in pairs)


def by_neato(edges):
    source = "graph {" + "".join(f"{a} -- {b};" for a, b in edges) + "}"
    plain = subprocess.run(["neato", "-Tplain"], input=source, capture_output=True, text=True, check=True).stdout
    places = {int(node): (float(x), float(y)) for node, x, y in re.findall(r"^node (\d+) (\S+) (\S+)", plain, re.M)}
    return [[places[a], places[b]] for a, b in edges]


@pytest.mark.parametrize("name", GRAPHS)
def test_no_more_crossings_than_neato(homefun, name):
    edges = list(nx.convert_node_labels_to_integers(GRAPHS[name]).edges)
    text = "".join(f"{a} {b}\n" for a, b in edges)
    svg = homefun("draw", "-", "--undirected", "--unsolved", "-o", "-", stdin=text)
    paths = re.findall(r'data-look="a\d+"[^>]*><path class="edge" d="([^"]*)', svg)
    ours = [[(int(x), int(y)) for x, y in re.findall(r"(\d+) (\d+)", path)] for path in paths]
    assert len(ours) == len(edges)
    assert crossings(ours) <= crossings(by_neato(edges))


def test_crossings_are_counted():
    assert crossings(by_neato(list(nx.complete_graph(5).edges))) > 0
