"""The diagnosis for a terminal: the best answer in full, on one screen, and a line for each of the rest."""

import os
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterator

from click import style

from sparktriage.base.terminal import harmless
from sparktriage.model.diagnosis import Change, Diagnosis, FailureReport, Finding, Question, Unexplained
from sparktriage.model.evidence import Quote
from sparktriage.report import reply
from sparktriage.report.console import wrapped
from sparktriage.report.fixes import parts_of

_COLOURS = {"error": "red", "warning": "yellow", "info": "cyan", "failed": "red"}
_LOG_HEADER = re.compile(r"^[\d/:.,TZ \[\]-]{8,}(?:\[[^\]]{1,60}\] )?(?:INFO|WARN|ERROR) +(?:[\w.$]+: )?")
_SHOWN = 5


class TextReport:
    """Each method gives lines with colour codes, which `click.echo` drops where they do not belong."""

    def __init__(self, width: int = 100, everything: bool = False) -> None:
        self._width = max(30, min(width, 120))
        self._everything = everything

    def render(self, diagnosis: Diagnosis) -> str:
        best, others = next(iter(diagnosis.findings), None), diagnosis.findings[1:]
        error = reply.leading_error(diagnosis)
        sections = [self._prose(reply.no_failure(diagnosis), ""), self.runs(diagnosis)]
        if error:
            # What the run survived, or only the words suggest, must not crowd out what ended it.
            sections.append(self.unknown_error(diagnosis, error))
            best, others = None, [f for f in diagnosis.findings if self._everything or f.severity != "info"]
        elif best:
            sections += [self.finding(best), self.ruled_out(diagnosis)]
        if self._everything:
            sections += map(self.finding, others)
        else:
            sections.append(self.briefly("Also possible", [f for f in others if f.rival]))
            sections.append(
                self.briefly("Also found", [f for f in others if not f.rival and _matters(f, best)])
            )
        sections.append(self.unexplained([other for other in diagnosis.unexplained if other is not error]))
        sections.append(self.differences(diagnosis))
        sections += [*map(self.question, diagnosis.next[:1]), self.related(diagnosis)]
        return "\n\n".join(filter(None, ("\n".join(section) for section in sections)))

    def runs(self, diagnosis: Diagnosis) -> Iterator[str]:
        runs = diagnosis.runs
        if len(runs) < 2:
            return
        counts = Counter(run.outcome for run in runs)
        yield style(
            f"{len(runs):,} runs: " + ", ".join(f"{n:,} {word}" for word, n in counts.items()), bold=True
        )
        shown = runs if self._everything else runs[:_SHOWN]
        for run in shown:
            yield from self._prose(reply.describe_run(run), f"  {run.outcome:<11}")
        if len(runs) > len(shown):
            yield f"  and {len(runs) - len(shown):,} more; --all lists them"

    def heading(self, finding: Finding) -> Iterator[str]:
        return self._heading(finding.severity, finding.title, f"{finding.confidence} · {finding.id}")

    def _heading(self, label: str, title: str, verdict: str = "") -> Iterator[str]:
        indent = " " * (len(label) + 2)
        plain = list(self._prose(title, indent)) or [indent]
        lines = [indent + style(line[len(indent) :], bold=True) for line in plain]
        lines[0] = style(label, fg=_COLOURS[label], bold=True) + lines[0][len(label) :]
        gap = self._width - len(plain[-1]) - len(verdict)
        if verdict:
            lines[-1:] = [lines[-1] + " " * gap + verdict] if gap >= 2 else [lines[-1], indent + verdict]
        yield from lines

    def unknown_error(self, diagnosis: Diagnosis, error: Unexplained) -> Iterator[str]:
        yield from self._heading(*reply.unknown_error_heading(diagnosis, error))
        yield ""
        if error.failure:
            yield from self._failure(error.failure)
            yield style(harmless(f"  See {error.source}:{error.line}."), dim=True)
        else:
            yield from self._quotes([quote := reply.as_quote(error)], [quote])

    def _failure(self, failure: FailureReport, said: str = "") -> Iterator[str]:
        """Its exception is left out if `said` has it already."""
        thrown = reply.thrown(failure)
        is_new = " ".join((failure.message or thrown).split()) not in " ".join(said.split())
        yield from self._prose("\n".join([thrown] * is_new + reply.circumstances(failure)))

    def finding(self, finding: Finding) -> Iterator[str]:
        yield from self.heading(finding)
        yield ""
        yield from self._prose(finding.explanation)
        quotes, failure = finding.evidence, finding.failure
        gist = " ".join(failure.message.split())[:60] if failure else ""
        repeats = [quote for quote in quotes if len(gist) > 20 and gist in quote.text]
        quotes = (
            quotes if self._everything else [quote for quote in quotes if quote not in repeats[1:]][:_SHOWN]
        )
        said = " ".join([finding.explanation, *(quote.text for quote in repeats[:1])])
        for block in (self._failure(failure, said) if failure else (), self._quotes(quotes, repeats[:1])):
            if lines := list(block):
                yield from ("", *lines)
        yield ""
        yield from self.fix(finding)

    def fix(self, finding: Finding) -> Iterator[str]:
        label = "Note" if finding.severity == "info" else "Fix"
        parts = parts_of(finding.fix, lambda changes: _snippets(finding, changes))
        for number, (prose, to_copy) in enumerate(parts):
            lead = (label if number == 0 else "").ljust(7)
            lines = list(self._prose(prose, f"  {lead}"))
            yield from (line.replace(lead, style(lead, bold=True), number == 0) for line in lines[:1])
            yield from lines[1:]
            if to_copy:
                # Flush left and never wrapped, so that it can be copied as it stands.
                yield from ("", *(style(harmless(line), fg="green") for line in to_copy), "")
        yield from self._prose(finding.fix.verify, "  Check  ")

    def ruled_out(self, diagnosis: Diagnosis) -> Iterator[str]:
        titles = [entry.title for entry in diagnosis.ruled_out]
        if titles and diagnosis.findings[0].severity == "error":
            shown = [_as_clause(title) for title in (titles if self._everything else titles[:3])]
            more = f"; and {len(titles) - len(shown)} more" if len(titles) > len(shown) else ""
            yield from self._prose(f"Ruled out: {'; '.join(shown)}{more}.")

    def briefly(self, label: str, findings: list[Finding]) -> Iterator[str]:
        if findings:
            yield style(label, bold=True)
        for finding in findings[:_SHOWN]:
            severity = style(f"{finding.severity:<7}", fg=_COLOURS[finding.severity])
            verdict = style(f"{finding.confidence} · {finding.id}", dim=True)
            yield f"  {severity}  {harmless(finding.title)}  {verdict}"
        if len(findings) > _SHOWN:
            yield f"  and {len(findings) - _SHOWN} more; --all shows each in full"

    def unexplained(self, errors: list[Unexplained]) -> Iterator[str]:
        shown = errors if self._everything else errors[:3]
        if errors:
            outlived = all(error.outlived for error in errors)
            yield style(
                "Errors that did not stop the job" if outlived else "Errors that I cannot explain", bold=True
            )
            yield from self._quotes([reply.as_quote(error) for error in shown])
        if len(errors) > len(shown):
            yield f"  and {len(errors) - len(shown)} more; --all lists them"

    def differences(self, diagnosis: Diagnosis) -> Iterator[str]:
        differences = diagnosis.differences
        shown = differences if self._everything else differences[: 2 * _SHOWN]
        if shown:
            yield style("Other differences", bold=True) + ", from the good run to the bad"
        for difference in shown:
            yield from self._prose(reply.describe_difference(difference))
        if len(differences) > len(shown):
            yield f"  and {len(differences) - len(shown)} more; --all lists them"

    def related(self, diagnosis: Diagnosis) -> Iterator[str]:
        if diagnosis.related:
            yield style("Related reading", bold=True) + ", not a diagnosis (diagnose explain ID)"
        for reading in diagnosis.related:
            yield f"  {harmless(reading.title)}  {style(reading.id, dim=True)}"

    def question(self, question: Question) -> Iterator[str]:
        lines = list(self._prose(question.question, "Next  "))
        yield from (style("Next", bold=True) + lines[0][4:], *lines[1:])
        if question.command:
            yield from ("", style(harmless(question.command), fg="green"), "")
        ways = ["pass the output with --bundle"] if question.command else []
        ways += [f"let me look with {question.probe}"] if question.probe else []
        if question.answer_type != "evidence":
            value = "|".join(question.choices) or ("yes|no" if question.answer_type == "bool" else "VALUE")
            ways.append(f"add --answer {question.fact}={value}")
        yield from self._prose(f"Then {', or '.join(ways or ['pass it with --bundle'])}.", " " * 6)

    def _prose(self, text: str, lead: str = "  ") -> Iterator[str]:
        for paragraph in filter(None, text.split("\n")):
            yield from wrapped(paragraph, self._width, lead)

    def _quotes(self, quotes: list[Quote], whole: Collection[Quote] = ()) -> Iterator[str]:
        """Each is cut to two lines, except those in `whole`."""
        names = _short_names({quote.source for quote in quotes})
        places = [names[quote.source] + (f":{quote.line}" if quote.line else "") for quote in quotes]
        column = min(max(map(len, places), default=0), self._width // 3)
        for place, quote in zip(places, quotes, strict=True):
            times = f"   ({quote.count:,} times)" if quote.count > 1 else ""
            text = _LOG_HEADER.sub("", " ".join(harmless(quote.text).split()))
            room = max(20, self._width - column - 4)
            lines = textwrap.wrap(
                text, room, max_lines=None if self._everything or quote in whole else 2, placeholder=" ..."
            )
            lines = textwrap.wrap(" ".join(lines) + times, room) or [""]
            if len(place) > column:
                yield f"  {style(place, dim=True)}"
            else:
                yield f"  {style(place.ljust(column), dim=True)}  {lines.pop(0)}"
            yield from (" " * (column + 4) + line for line in lines)


def _as_clause(title: str) -> str:
    """Lower the first letter, unless the first word is a name."""
    plain_word = title.split(" ", 1)[0] in (
        "A",
        "An",
        "Another",
        "Each",
        "Every",
        "No",
        "The",
        "Executors",
        "Tasks",
    )
    return title[0].lower() + title[1:] if plain_word else title


def _snippets(finding: Finding, changes: list[Change]) -> list[str]:
    """The changes to copy, under a comment that names their file unless the fix already does."""
    lines, named = [], " ".join(finding.fix.steps[:1])
    for change in changes:
        if change.snippet and change.file and change.file not in f"{named} {change.snippet}":
            lines.append(f"# in {change.file}" + (f", on {change.where}" if change.where else ""))
            named += change.file
        lines += filter(None, [change.snippet])
    return lines


def _matters(finding: Finding, best: Finding | None) -> bool:
    """Beside a failure, harmless lines only take up room."""
    return finding.severity != "info" or not best or best.severity != "error"


def _short_names(sources: set[str]) -> dict[str, str]:
    """A long path is cut to its file name, unless another source has that name too."""
    names = {
        source: source if len(source) <= 24 else os.path.basename(source) or source for source in sources
    }
    taken = Counter(names.values())
    return {
        source: harmless(" ".join((name if taken[name] == 1 else source).split()))
        for source, name in names.items()
    }
