"""Print to the terminal."""

import os
import shutil
import textwrap

import click

from sparktriage.base.terminal import harmless


def echo(text: str) -> None:
    """Print text that may hold our own colour codes."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    click.echo(text, color=False if plain else None)


def wrapped(text: str, width: int, lead: str = "", hang: int | None = None) -> list[str]:
    """Keys and paths stay whole. Later lines are indented by `hang`, or else as far as `lead`."""
    return textwrap.wrap(
        harmless(text),
        width,
        initial_indent=lead,
        subsequent_indent=" " * (len(lead) if hang is None else hang),
        break_long_words=False,
        break_on_hyphens=False,
    )


def terminal_width() -> int:
    return shutil.get_terminal_size((100, 24)).columns
