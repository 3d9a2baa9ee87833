"""An answer from the reference, for a terminal."""

from click import style

from sparktriage.base.terminal import harmless
from sparktriage.reference.answer import Answer
from sparktriage.report.console import wrapped
from sparktriage.report.drawing import table

_WIDEST = 100


def render(answer: Answer, width: int) -> str:
    blocks, room = [], max(20, min(width, _WIDEST))
    for paragraph in answer.paragraphs:
        prose, *to_copy = harmless(paragraph).rstrip("\n").split("\n")
        blocks += ["\n".join(wrapped(prose, room)), "\n".join(style(line, fg="green") for line in to_copy)]
    if answer.title:
        title = [style(line, bold=True) for line in wrapped(answer.title, room)]
        blocks[:1] = ["\n".join([*title, *blocks[:1]])]
    blocks += [table(answer.details, width)] if answer.details else []
    return "\n\n".join(filter(None, blocks))
