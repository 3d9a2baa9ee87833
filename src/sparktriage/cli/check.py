"""`diagnose check`: will this run, and how?"""

import shlex
from typing import Any

import click

from sparktriage.base.errors import InputError
from sparktriage.cli.options import input_options, report_options, request_from, settings_from
from sparktriage.cli.output import show
from sparktriage.model.evidence import problems_in
from sparktriage.report.console import echo, terminal_width
from sparktriage.report.plan import render
from sparktriage.session.session import Session
from sparktriage.session.steps import Step
from sparktriage.sources.document import Document

_MARKDOWN_WIDTH = 100
_NO_CONFIGURATION = "no Spark configuration to check: give --conf FILE, or the command after `--`"


@click.command("check", options_metavar="[INPUTS]")
@input_options
@report_options
@click.option("--suggest", is_flag=True, help="Compute a starting configuration for the nodes instead.")
@click.argument("submit", nargs=-1, metavar="[-- spark-submit ...]")
@click.pass_context
def command(ctx: click.Context, /, submit: tuple[str, ...], suggest: bool, **options: Any) -> None:
    """Say whether a job will start, and what it will get. Nothing is submitted.

    \b
    diagnose check --conf spark-defaults.conf --bundle master.json
    diagnose check -- spark-submit --master yarn --executor-memory 16g job.py
    diagnose check --suggest --symptom "4 nodes with 64 cores, 512 GB and 2 A100 each"
    """
    request, settings = request_from(options), settings_from(options)
    if suggest and settings.format in ("html", "brief"):
        raise InputError("--suggest writes text, json or markdown")
    if request.is_empty() and not (submit or suggest):
        raise InputError(_NO_CONFIGURATION)
    session = Session(settings)
    session.add_request(request)
    if submit:
        program_left_out = submit[0].startswith("-") or submit[0].endswith((".py", ".jar"))
        words = ["spark-submit", *submit] if program_left_out else submit
        line = Document("command line", shlex.join(words).encode(errors="replace"), "conf")
        session.add(Step(documents=[line]))
    if suggest:
        from sparktriage.cli.suggest import show_suggestion

        if session.evidence.sources:
            session.require_readable()
        ctx.exit(show_suggestion(session))
    session.require_readable()
    diagnosis = session.diagnosis
    if diagnosis.plan is None:
        problems = problems_in(diagnosis.sources)
        raise InputError("\n".join([*problems, _NO_CONFIGURATION]))
    # A job that has not run has no logs to ask for.
    diagnosis.next = [question for question in diagnosis.next if not question.source.startswith("log.")]
    picture = (
        render(diagnosis.plan, _MARKDOWN_WIDTH, settings.everything) if settings.format == "markdown" else ""
    )
    status = show(diagnosis, settings, session, click.unstyle(picture))
    if settings.format == "text":
        echo("\n" + render(diagnosis.plan, terminal_width(), settings.everything))
    ctx.exit(status)
