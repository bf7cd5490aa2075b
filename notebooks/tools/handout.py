"""The notebooks, with their saved outputs, as a site. Each page is one file that fetches nothing."""

import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from nbconvert import HTMLExporter
from nbformat import NotebookNode
from places import PROJECT, read
from pygments.formatters import HtmlFormatter

STYLE = Path(__file__).with_name("handout.css").read_text()
FOLDED_ANSWER = re.compile(r"<details><summary>Answer</summary>(.*?)</details>", re.DOTALL)
# nbconvert's full-page templates load their scripts from the network; this one is only a body.
# Code that the slides hide is folded, and so is not printed.
TEMPLATE = """{% extends "basic/index.html.j2" %}{% block input %}
{% if "hide-input" in cell.metadata.get("tags", []) %}
<details class="plumbing"><summary>The code for this</summary>{{ super() }}</details>
{% else %}{{ super() }}{% endif %}{% endblock %}"""
WELCOME = """<h1>homefun</h1>
<p>How far is every state of a puzzle from the goal? One search finds out for all of them: start at the goal, and
follow the moves backwards. Every step-through and game on these pages works, with nothing to install.
To change the code and run it, get the notebooks themselves from whoever gave you this site.</p>
<p>This is teaching and reference material, and is not to be handed in as coursework.</p>"""


def headings(level: str, body: str) -> list[str]:
    """Those of the notebook's own prose, which are the ones with an anchor."""
    return re.findall(rf'<{level} id[^>]*>(.*?)<a class="anchor-link"', body)


def with_printed_answers(body: str) -> str:
    """Paper cannot unfold an answer, so there they are numbered and come at the end."""
    parts, answers = FOLDED_ANSWER.split(body), ""
    for number, place in enumerate(range(1, len(parts), 2), 1):
        heading = headings("h[12]", "".join(parts[:place]))[-1:]
        answers += f"<h3>{number}. {''.join(heading)}</h3>{parts[place]}"
        folded = f"<details><summary>Answer</summary>{parts[place]}</details>"
        parts[place] = f'{folded}<p class="on-paper">See answer {number}.</p>'
    return "".join(parts) + (answers and f'<section class="answers"><h2>Answers</h2>{answers}</section>')


def sideways_if_wide(picture: re.Match[str]) -> str:
    """On A4, the type of a wider picture would be under 8 pt."""
    return picture[0].replace('"homefun-picture"', '"homefun-picture wide"') if int(picture[1]) > 740 else picture[0]


def body_of(notebook: NotebookNode) -> str:
    body, _ = HTMLExporter(template_name="basic", raw_template=TEMPLATE).from_notebook_node(notebook)
    body = re.sub(r'href="(?:\./)?([^"/:]+)\.ipynb(#[^"]*)?"', r'href="\1.html\2"', body)
    # The rest of the project is not handed out, so a link to it names the file.
    body = re.sub(r'<a href="\.\./([^"#]*)[^"]*">(.*?)</a>', r"\2 (the project's <code>\1</code>)", body)
    body = re.sub(r'<div class="homefun-picture" style="[^"]*--least:(\d+)px">', sideways_if_wide, body)
    return with_printed_answers(body)


def page(title: str, body: str) -> str:
    colours = HtmlFormatter().get_style_defs(".highlight")
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<style>{colours}{STYLE}</style></head>\n<body>{body}</body></html>\n"
    )


def site(notebooks: dict[str, NotebookNode]) -> dict[str, str]:
    """Each file's name and text. The notebooks come by name, in the order to read them."""
    bodies = {name: body_of(notebook) for name, notebook in notebooks.items()}
    titles = {name: (headings("h1", body) or [escape(name)])[0] for name, body in bodies.items()}
    links = [f'<a href="{quote(name)}.html">{title}</a>' for name, title in titles.items()]
    # The README's table of the notebooks says what each one teaches.
    lessons = dict(re.findall(r"\(notebooks/(\w+)\.ipynb\) \| (.*) \|", read(PROJECT / "README.md")))
    files, contents = {}, ""
    for place, (name, body) in enumerate(bodies.items()):
        onward = f" · Next: {links[place + 1]}" if place + 1 < len(links) else ""
        bar = f'<nav><a href="index.html">Contents</a>{onward}</nav>'
        files[f"{name}.html"] = page(titles[name], bar + body + bar)
        contents += f"<li><h2>{links[place]}</h2><p>{escape(lessons.get(name, ''))}</p></li>"
    return files | {"index.html": page("homefun", f"{WELCOME}<ol>{contents}</ol>")}
