"""Markdown on a terminal, with no word cut off and replies that can be copied as they stand."""

from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Markdown, MarkdownElement, TableElement
from rich.measure import Measurement
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

READABLE_COLUMN = 16  # characters


class _WholeTable(TableElement):
    """Where the columns would be too narrow to read, each row becomes a title and its facts."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        assert self.header and self.header.row and self.body
        names, *rows = ([cell.content for cell in row.cells] for row in (self.header.row, *self.body.rows))
        measures = [
            [Measurement.get(console, options, cell) for cell in one] for one in zip(names, *rows, strict=False)
        ]
        widths = [max(max(cell.minimum, min(cell.maximum, READABLE_COLUMN)) for cell in column) for column in measures]
        spare = options.max_width - sum(widths) - 3 * len(widths)
        if spare < 0:
            for number, (title, *cells) in enumerate([names, *rows]):
                yield Text.assemble(title, style="bold" if number else "dim")
                yield Padding(Text(" | ").join(cells), (0, 0, 0, 2), style="none" if number else "dim", expand=False)
            return
        lacking = [max(cell.maximum for cell in column) - width for column, width in zip(measures, widths, strict=True)]
        share = min(1, spare / (sum(lacking) or 1))
        for table in super().__rich_console__(console, options):
            for place, column in enumerate(table.columns if isinstance(table, Table) else ()):
                column.width = widths[place] + int(lacking[place] * share)
            yield table


class _PlainBlock(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Text(self.text.plain.rstrip(), style="cyan", justify="default")


class _ReadableMarkdown(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = {
        **Markdown.elements,
        "table_open": _WholeTable,
        "fence": _PlainBlock,
    }


def render(markdown: str) -> None:
    Console().print(_ReadableMarkdown(markdown))
