"""What export writes, in the tools that it is written for."""

import json
import subprocess
from xml.etree import ElementTree

import networkx


def test_networkx_loads_the_json_and_agrees(homefun):
    data = json.loads(homefun("export", "jugs:10,7,3", "-o", "-"))
    graph = networkx.node_link_graph(data | {"links": data["edges"]})
    start, [goal] = graph.graph["start"], graph.graph["goals"]
    assert networkx.shortest_path_length(graph, target=goal) == dict(graph.nodes(data="remoteness"))
    assert (graph.number_of_edges(), networkx.shortest_path_length(graph, start, goal, "cost")) == (74, 31)


def test_what_networkx_writes_is_read(homefun):
    graph = networkx.grid_2d_graph(3, 4)
    table = homefun("table", "-", "--goal", "0,0", stdin=json.dumps(networkx.node_link_data(graph)))
    assert set(table.splitlines()) == {f"({x}, {y}): {x + y}" for x, y in graph}


def test_graphviz_renders_names_as_text(homefun, tmp_path):
    path = tmp_path / "graph.dot"
    homefun("export", "-", "--goal", "a\\N&lt;\\", "-o", path, stdin='"<b>&""x" "a\\N&lt;\\" 2.5\n')
    svg = subprocess.run(["dot", "-Tsvg", path], capture_output=True, text=True, check=True).stdout
    texts = {text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")}
    assert texts == {'<b>&"x', "a\\N&lt;\\", "remoteness 0", "remoteness 1", "cost 2.5", "goal"}
