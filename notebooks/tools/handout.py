"""A notebook, with its saved outputs, as one HTML page that fetches nothing."""

import re
from pathlib import Path

from nbconvert import HTMLExporter
from nbformat import NotebookNode
from pygments.formatters import HtmlFormatter

STYLE = Path(__file__).with_name("handout.css").read_text()
FOLDED_ANSWER = re.compile(r"<details><summary>Answer</summary>(.*?)</details>", re.DOTALL)


def printed_answers(body: str) -> str:
    """Paper cannot unfold an answer, so there they come at the end."""
    answers = [f"<h3>Exercise {number}</h3>{text}" for number, text in enumerate(FOLDED_ANSWER.findall(body), 1)]
    return f'<section class="answers"><h2>Answers</h2>{"".join(answers)}</section>' if answers else ""


def handout(notebook: NotebookNode) -> str:
    # nbconvert's full-page templates load their scripts from the network; this one is only a body.
    body, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    body = re.sub(r'href="(\w+)\.ipynb"', r'href="\1.html"', body)
    # The rest of the project is not handed out, so a link to it becomes plain text.
    body = re.sub(r'<a href="\.\./[^"]*">(.*?)</a>', r"\1", body)
    heading = re.search(r"<h1[^>]*>([^<]*)", body)
    colours = HtmlFormatter().get_style_defs(".highlight")
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{heading[1] if heading else ""}</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<style>{colours}{STYLE}</style></head>\n<body>{body}{printed_answers(body)}</body></html>\n"
    )
