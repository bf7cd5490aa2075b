"""A notebook, with its saved outputs, as one HTML page that fetches nothing."""

import html
import re

from nbconvert import HTMLExporter
from nbformat import NotebookNode
from pygments.formatters import HtmlFormatter

STYLE = """
body { max-width: 62em; margin: 2em auto; padding: 0 1em; font: 17px/1.5 Arial, Helvetica, sans-serif; }
pre { margin: 0; font-size: 15px; line-height: 1.35; white-space: pre-wrap; }
.prompt, .anchor-link { display: none; }
.input_area { padding: .5em .8em; background: #f4f6f8; border-left: 3px solid #0b5fd0; }
.output_area { margin: .6em 0 1em; }
table { border-collapse: collapse; }
td, th { padding: .2em .8em; border-bottom: 1px solid #ccc; text-align: left; }
summary { cursor: pointer; }
@media print { .code_cell { break-inside: avoid; } }
"""


def handout(notebook: NotebookNode, title: str) -> str:
    # nbconvert's full-page templates load their scripts from the network; this one is only a body.
    body, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    body = re.sub(r'href="(\w+)\.ipynb"', r'href="\1.html"', body)
    # The rest of the project is not handed out, so a link to it becomes plain text.
    body = re.sub(r'<a href="\.\./[^"]*">(.*?)</a>', r"\1", body)
    colours = HtmlFormatter().get_style_defs(".highlight")
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{html.escape(title)}</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<style>{colours}{STYLE}</style></head>\n<body>{body}</body></html>\n"
    )
