"""`diagnose explain`: read or search the knowledge base."""

import click

from sparktriage.cli.completion import complete_ids
from sparktriage.cli.options import kb_option
from sparktriage.cli.output import echo_json, notify
from sparktriage.knowledge.load import load_knowledge
from sparktriage.reference.lookup import look_up
from sparktriage.report.answer import render
from sparktriage.report.console import echo, terminal_width
from sparktriage.report.explain import article_of, explain, listing

_SHOWN = 10


@click.command("explain")
@click.argument("words", nargs=-1, required=True, metavar="ID | WORDS...", shell_complete=complete_ids)
@click.option("--format", type=click.Choice(["text", "json"]), default="text")
@click.option("--spark-version", metavar="X.Y.Z", help="Give a setting's default for this version.")
@kb_option
@click.pass_context
def command(
    ctx: click.Context, words: tuple[str, ...], format: str, spark_version: str | None, kb: tuple[str, ...]
) -> None:
    """Show a cause, playbook, setting, term or code, or search for one by words.

    Exit status: 0 found, 1 nothing matches, 2 wrong usage.
    """
    knowledge = load_knowledge(kb)
    for problem in knowledge.problems:
        notify(f"Skipped {problem}")
    query = " ".join(words).strip()
    answer, ids = look_up(knowledge, query, spark_version)
    ids = ids[:_SHOWN]
    if format == "json":
        echo_json({"format": 1, "results": [article_of(knowledge, id) for id in ids], "reference": answer})
    elif answer or ids:
        width, others = terminal_width(), ids if answer else ids[1:]
        echo(render(answer, width) if answer else explain(knowledge, ids[0], width))
        if others:
            echo(f"\n{click.style('Also matching', bold=True)}\n{listing(knowledge, others)}")
    if not (answer or ids):
        notify(f"nothing in the knowledge base matches `{query[:80]}`")
    ctx.exit(0 if answer or ids else 1)
