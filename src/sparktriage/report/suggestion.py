"""A suggested configuration, for a terminal or a ticket."""

import re

import click

from sparktriage.base.terminal import harmless
from sparktriage.model.suggestion import Row, Suggestion
from sparktriage.report.console import wrapped
from sparktriage.report.drawing import table
from sparktriage.report.markdown import fenced

_WIDEST = 160
_VALUE_COLUMN = 10
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$#]")


def as_text(suggestion: Suggestion, width: int) -> str:
    """With colour codes, which `echo` drops where they do not belong."""
    width = max(40, min(width, _WIDEST))
    parts = [_wrapped(suggestion.summary, width), _table(suggestion.rows, width)]
    parts.append("\n".join(_wrapped(note, width, "  - ") for note in suggestion.notes))
    for caption, text in suggestion.to_copy:
        parts += [click.style(_wrapped(f"{caption}:", width), bold=True), harmless(text)]
    return "\n\n".join(filter(None, parts))


def as_markdown(suggestion: Suggestion) -> str:
    parts = ["## A starting configuration", _literal(suggestion.summary)]
    if suggestion.rows:
        lines = ["| Setting | Value | Reason |", "| --- | --- | --- |"]
        lines += (
            f"| `{row.key}` | {_literal(row.value)} | {_literal(row.reason)} |" for row in suggestion.rows
        )
        parts.append("\n".join(lines))
    parts.append("\n".join(f"- {_literal(note)}" for note in suggestion.notes))
    for caption, text in suggestion.to_copy:
        parts += [f"{_literal(caption)}:", fenced(text)]
    return "\n\n".join(filter(None, parts))


def _table(rows: list[Row], width: int) -> str:
    """A long value would squeeze the reasons, and stands in full in the text to copy."""
    cells = [
        (row.key, row.value if len(row.value) <= _VALUE_COLUMN else "(below)", row.reason) for row in rows
    ]
    return table(cells, width, ("Setting", "Value", "Reason"), label="cyan") if rows else ""


def _wrapped(text: str, width: int, lead: str = "") -> str:
    return "\n".join(wrapped(text, width, lead))


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(harmless(text).split()))
