"""Parsers that are not ours, to read back what Muse has printed."""

import io

import html5lib
from markdown_it import MarkdownIt
from screenplain.parsers import fountain


def parse_html(text):
    return html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(text)


def parse_markdown(text):
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return html5lib.parse(reader.render(text), namespaceHTMLElements=False)


def parse_fountain(text):
    return fountain.parse(io.StringIO(text))


def shape(tree):
    """A page without its words."""
    return [(element.tag, sorted(element.attrib)) for element in tree.iter()]
