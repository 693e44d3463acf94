"""An HTML mail as the plain text that its reader sees."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

_DEEPEST_QUOTE = 8
_UNSEEN = frozenset("-comment del head noscript script style template title".split())
_PARAGRAPHS = frozenset("h1 h2 h3 h4 h5 h6 p".split())
_BLOCKS = _PARAGRAPHS | frozenset(
    """address article aside blockquote caption center dd div dl dt fieldset figure footer form header hr li main nav
    ol pre section table tr ul""".split()
)
# Not font-size:0, which lays out columns whose children are visible.
_HIDING_STYLE = re.compile(r"display:none|visibility:hidden|mso-hide:all|line-through|(?:^|;)opacity:0(?![.\d]*[1-9])")
_NO_SIZE = re.compile(r"font-size:0(?![.\d]*[1-9])")
# The parser reopens these in every later paragraph where they are left open, so that memory grows with the square.
_FORMATTING = re.compile(r"(</?)(?:b|big|code|em|font|i|nobr|small|strong|tt|u)(?=[\s/>])", re.I)
_STRUCK_OUT = re.compile(r"(</?)s(?:trike)?(?=[\s/>])", re.I)  # a time that is struck out is no longer on offer
_QUOTE_CLASSES = frozenset({"gmail_quote", "protonmail_quote", "yahoo_quoted"})
# Outlook does not wrap what it quotes: all that follows this header is history.
_OUTLOOK_HEADER_IDS = frozenset({"divRplyFwdMsg", "x_divRplyFwdMsg"})
_BOOKING_WORDS = re.compile(r"\bbook|canbook|schedul|calend|cal\.co|doodle|when2meet|meetings[.-]|chilipiper", re.I)
_ZERO_WIDTH = re.compile("[\u00ad\u034f\u200b\u2060\ufeff]")


class _Layout:
    """Text as it is laid out in lines."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.quote_depth = 0
        self.in_history = False
        self.preformatted = 0
        self._pieces: list[str] = []

    def write(self, text: str) -> None:
        first, *rest = text.split("\n") if self.preformatted else [text]
        self._pieces.append(first)
        for line in rest:
            self.end_line(even_if_empty=True)
            self._pieces.append(line)

    def end_line(self, *, even_if_empty: bool = False) -> None:
        line = " ".join(_ZERO_WIDTH.sub("", "".join(self._pieces)).split())
        if line == "-" and not even_if_empty:
            return  # a bullet waits for the paragraph inside its item
        self._pieces.clear()
        if line or even_if_empty:
            self.lines.append(("> " * min(self.quote_depth + self.in_history, _DEEPEST_QUOTE) + line).rstrip())


def html_to_text(html: str) -> str:
    layout = _Layout()
    root = LexborHTMLParser(_STRUCK_OUT.sub(r"\1del", _FORMATTING.sub(r"\1span", html))).root
    # A stack of generators, as mail can nest deeper than Python can recurse.
    stack = [_lay_out(root, layout)] if root else []
    while stack:
        if (child := next(stack[-1], None)) is None:
            stack.pop()
        elif child.tag == "-text":
            layout.write(child.text_content or "")
        elif not _is_hidden(child):
            stack.append(_lay_out(child, layout))
    layout.end_line()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(layout.lines)).strip()


def _lay_out(node: LexborNode, layout: _Layout) -> Iterator[LexborNode]:
    """Open the element, hand out its children, then close it."""
    tag, attributes = node.tag, node.attributes
    classes = (attributes.get("class") or "").split()
    quotes = _is_quote(node, classes)
    if tag in _BLOCKS or tag == "br":
        layout.end_line(even_if_empty=tag == "br")
    layout.in_history |= attributes.get("id") in _OUTLOOK_HEADER_IDS
    layout.quote_depth += quotes
    layout.preformatted += tag == "pre"
    layout.write({"li": "- ", "td": " ", "th": " "}.get(tag or "", ""))
    yield from node.iter(include_text=True)
    if tag == "a":
        layout.write(_booking_target(node))
    if tag in _BLOCKS:
        # Word makes a paragraph of every line, and writes the gaps between them as empty paragraphs.
        is_word_line = any(name.startswith(("Mso", "x_Mso")) for name in classes)
        layout.end_line(even_if_empty=is_word_line and tag == "p" and not node.text().strip())
        if tag in _PARAGRAPHS and not is_word_line and node.parent and node.parent.tag != "li":
            layout.end_line(even_if_empty=True)
    layout.preformatted -= tag == "pre"
    layout.quote_depth -= quotes


def _is_hidden(node: LexborNode) -> bool:
    if node.tag in _UNSEEN or not node.is_element_node:
        return True
    style = "".join((node.attributes.get("style") or "").lower().split())
    has_no_size = _NO_SIZE.search(style) and next(node.iter(), None) is None
    return bool("hidden" in node.attributes or has_no_size or _HIDING_STYLE.search(style))


def _is_quote(node: LexborNode, classes: list[str]) -> bool:
    """Where a container holds a blockquote, what stands beside that is the attribution, or an answer."""
    if node.tag == "blockquote":
        return "border:none" not in (node.attributes.get("style") or "").replace(" ", "")  # else Gmail's indent
    return not _QUOTE_CLASSES.isdisjoint(classes) and all(child.tag != "blockquote" for child in node.iter())


def _booking_target(link: LexborNode) -> str:
    target, words = (link.attributes.get("href") or "").strip(), link.text()
    is_booking = target.startswith("http") and _BOOKING_WORDS.search(f"{target} {words}")
    return f" <{target}>" if is_booking and target not in words else ""
