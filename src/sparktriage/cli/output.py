"""Results go to standard output, notices to standard error."""

import click
import msgspec

from sparktriage.base.terminal import harmless, harmless_json
from sparktriage.model.diagnosis import Diagnosis
from sparktriage.model.evidence import problems_in
from sparktriage.redact import redact_text
from sparktriage.report.console import echo, terminal_width
from sparktriage.report.text import TextReport
from sparktriage.session.session import Session
from sparktriage.session.settings import Settings


def notify(message: str) -> None:
    click.echo("diagnose: " + harmless(redact_text(message)).replace("\n", " "), err=True)


def echo_json(value: object, indent: int = 2) -> None:
    text = msgspec.json.format(msgspec.json.encode(value), indent=indent).decode()
    click.echo(harmless_json(text).encode())


def notify_of_problems(diagnosis: Diagnosis) -> None:
    for notice in (*problems_in(diagnosis.sources), *diagnosis.notices):
        notify(notice)


def echo_brief(session: Session) -> None:
    from sparktriage.report.brief import brief_of

    if not session.settings.redact:
        notify("a brief is made to be passed on, so its secrets are masked despite --no-redact")
    click.echo(brief_of(session).encode())


def _page(diagnosis: Diagnosis, session: Session) -> str:
    from sparktriage.report import html

    if session.is_comparing or not session.measured_runs:
        return html.render(diagnosis, session.knowledge)
    from sparktriage.report.profile.html import page_values
    from sparktriage.session.profile import profile_of

    return html.render(diagnosis, session.knowledge, **page_values(profile_of(session, with_findings=False)))


def show(diagnosis: Diagnosis, settings: Settings, session: Session, plan: str = "") -> int:
    """Print a diagnosis and give the exit status. A reply includes `plan`, the picture that `check` draws."""
    notify_of_problems(diagnosis)
    if settings.format == "json":
        echo_json(diagnosis)
    elif settings.format == "text":
        echo(TextReport(terminal_width(), settings.everything).render(diagnosis))
    elif settings.format == "brief":
        echo_brief(session)
    elif settings.format == "markdown":
        from sparktriage.report import markdown

        click.echo(markdown.render(diagnosis, markdown.ticket_of(session), plan).encode())
    else:
        click.echo(_page(diagnosis, session).encode())
    return diagnosis.exit_status(settings.strict)
