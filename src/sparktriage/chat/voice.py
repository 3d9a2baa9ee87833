"""How the chat words and lays out what it says. Each method gives one block of text."""

from collections.abc import Callable, Iterable, Sequence

from click import style

from sparktriage.base.terminal import harmless
from sparktriage.chat.answers import options_of
from sparktriage.chat.asking import Ask, FixOffered, Menu, Offer
from sparktriage.chat.understood import describe_source
from sparktriage.model.diagnosis import Finding, Question
from sparktriage.model.evidence import SourceReport
from sparktriage.reference.answer import Answer
from sparktriage.report.answer import render
from sparktriage.report.console import wrapped
from sparktriage.report.drawing import table
from sparktriage.report.text import TextReport
from sparktriage.session.session import Session
from sparktriage.sources.request import ProbeRequest

OPENING = "What is going wrong? Say it in your own words, paste a log or settings, or give me a path."
_SHOWN = 3
_SOURCES_SHOWN = 8
_SHORT_OPTION = 20
_PLACES = {
    "master-ui": "the master",
    "driver-ui": "the driver",
    "yarn-ui": "the ResourceManager",
    "kube": "Kubernetes",
    "nvidia-smi": "this host's GPUs",
    "discovery-script": "the script",
    "ssh": "that host",
}
EXPECTED = {
    "bool": "yes or no",
    "int": "one whole number",
    "number": "one number",
    "size": "a size with its unit, such as 16g",
    "version": "a version, such as 3.5.1",
    "text": "one of the answers",
    "list": "their names, with commas",
    "evidence": "a paste or a path",
}


class Voice:
    def __init__(self, mask: Callable[[str], str], width: int = 80) -> None:
        self._mask = mask
        self.width = width

    def safe(self, text: str) -> str:
        return harmless(self._mask(text))

    def say(self, text: str, lead: str = "", hang: int | None = None) -> str:
        return "\n".join(wrapped(self._mask(text), max(20, min(self.width, 100)), lead, hang))

    def listing(self, heading: str, items: Iterable[str], most: int | None = None) -> str:
        items = list(items)
        lines = [self.say(heading), *(self.say(item, "  - ") for item in items[:most])]
        more = [f"    and {len(items) - most} more"] if most and len(items) > most else []
        return "\n".join(lines + more)

    def table(self, heading: str, rows: Iterable[Sequence[str]], most: int | None = None) -> str:
        cells = [[self.safe(cell) for cell in row] for row in rows]
        more = [f"  and {len(cells) - most} more"] if most and len(cells) > most else []
        return "\n".join([self.say(heading), table(cells[:most], self.width, label="dim"), *more])

    def answer(self, answer: Answer) -> str:
        """Not masked here, where our own words about secrets would be. What it quotes is masked already."""
        return render(answer, self.width)

    def to_copy(self, command: str) -> str:
        """Flush left and never wrapped."""
        return "\n".join(style(line, fg="green") for line in self.safe(command).split("\n"))

    def asking(self, question: str, *notes: str) -> str:
        lines = [style(line, bold=True) for line in self.say(question, "? ").split("\n")]
        return "\n".join([*lines, *(self.say(note, "  ") for note in notes if note)])

    def options(self, options: list[str]) -> str:
        cells = [f"{number} {self.safe(text)}" for number, text in enumerate(options, 1)]
        if max(map(len, cells)) > _SHORT_OPTION:
            return "\n".join(self.say(cell, "  ", hang=4) for cell in cells)
        rows = [f"  {cells[0]}"]
        for cell in cells[1:]:
            fits = len(rows[-1]) + 3 + len(cell) <= min(self.width, 100)
            rows[-1:] = [f"{rows[-1]}   {cell}"] if fits else [rows[-1], f"  {cell}"]
        return "\n".join(rows)

    def understood(self, case: Session, reports: list[SourceReport]) -> str:
        lines = [self.say(describe_source(case, report), hang=2) for report in reports[:_SOURCES_SHOWN]]
        unlisted = len(reports) - len(lines)
        return "\n".join([*lines, *([f"And {unlisted:,} more; /facts lists them."] if unlisted else [])])

    def narrowing(self, case: Session, before: list[Finding]) -> str:
        """What the last input ruled out, and what is left."""
        left = case.suspects
        out = {entry.id for entry in case.diagnosis.ruled_out}
        gone = [finding.title for finding in before if finding.id in out]
        now, then = ([(f.id, f.confidence) for f in each[:1]] for each in (left, before))
        # Words shuffle the guesses a little every time, which is not worth a list.
        is_from_words = bool(case.steps and case.steps[-1].request.symptom)
        if now == then and not gone and (is_from_words or len(left) == len(before)):
            return ""
        blocks = [self.listing("Ruled out:", gone, _SHOWN)] if gone else []
        first_words = not before and not case.evidence.has_files
        described = set(case.words.described) & case.knowledge.playbooks.keys() if first_words else set()
        if len(described) == 1:
            blocks.append(self.say(f"That sounds like: {case.knowledge.playbooks[described.pop()].title}."))
        if len(left) == 1 or (left and left[0].confidence == "confirmed"):
            blocks.append(self.say(f"So far, {left[0].confidence}: {left[0].title}."))
        elif left:
            heading = f"{len(left)} causes {'left' if before else 'fit'}, likeliest first:"
            blocks.append(self.table(heading, ((f.confidence, f.title) for f in left), _SHOWN))
        return "\n".join(blocks)

    def ask(self, case: Session, ask: Ask) -> list[str]:
        question = ask.question
        options = options_of(case.knowledge.facts[question.fact])
        head = self.asking(question.question, _reason(question))
        head += "\n" + self.options([*options, "I don't know"]) if options else ""
        lead = "Paste" if question.answer_type == "evidence" else "Or paste"
        probe = (question.probe or "").removeprefix("--")
        address = (
            probe.endswith("-ui") and not case.has_declined(probe) and not question.source.startswith("conf.")
        )
        also = f"give me the address of {_PLACES[probe]}'s web page, or " if address else ""
        if question.command:
            way = f"{lead} what this prints:" if not also else f"You can {also}paste what this prints:"
            return [f"{head}\n{self.say(way, '  ')}", self.to_copy(question.command)]
        if case.knowledge.facts[question.source].type == "evidence":
            what = "it" if question.fact == question.source else case.knowledge.facts[question.source].about
            head += "\n" + self.say(f"{lead} {what}, or give me its path.", "  ")
        return [head]

    def offer(self, offer: Offer) -> list[str]:
        ask = offer.instead
        head = self.asking(f"May I look at {places(offer.probes)}? I would run:")
        blocks = [head, self.to_copy(commands_of(offer.probes))]
        notes = [self.say(_reason(ask.question), "  ")] if ask else []
        notes.append(self.options(["yes", "no"]))
        if ask and ask.question.command:
            notes.append(self.say("If it is out of my reach, run this there and paste the output:", "  "))
            return [*blocks, "\n".join(notes), self.to_copy(ask.question.command)]
        return [*blocks, "\n".join(notes)]

    def menu(self, case: Session, menu: Menu) -> list[str]:
        titles = [playbook.title for playbook in menu.playbooks]
        wanted = case.knowledge.facts[menu.instead.question.source].about
        head = self.asking("That can mean several things. Which is nearest?")
        last = self.say(f"Or paste {wanted}, or give me its path, and I will see for myself.", "  ")
        return ["\n".join([head, self.options([*titles, "None of these"]), last])]

    def finding(self, case: Session, finding: Finding) -> list[str]:
        report = TextReport(self.width)
        blocks = ["\n".join(report.finding(finding)).rstrip(), "\n".join(report.ruled_out(case.diagnosis))]
        others = [f for f in case.diagnosis.findings if f.id != finding.id and f.severity != "info"]
        for heading, rival in (("Also possible:", True), ("Also found:", False)):
            if listed := [f"{f.title} ({f.id})" for f in others if f.rival == rival]:
                blocks.append(self.listing(heading, listed, _SHOWN if rival else 6))
        return blocks

    def fix(self, finding: Finding) -> str:
        return "\n".join(TextReport(self.width).fix(finding)).rstrip()

    def outcome(self, case: Session, outcome: FixOffered) -> str:
        doubt = "This is my best guess, not a certainty." if outcome.finding.confidence == "possible" else ""
        again = f"When you answer, I will look at {places(case.probes)} again." if case.probes else ""
        return (
            f"{self.asking('Did that fix it?', doubt, again)}\n{self.options(['yes', 'no', 'not tried yet'])}"
        )


def places(probes: list[ProbeRequest]) -> str:
    return " and ".join(dict.fromkeys(_PLACES[probe.name] for probe in probes))


def commands_of(probes: list[ProbeRequest]) -> str:
    from sparktriage.sources.probes import describe

    return "\n".join(map(describe, probes))


def _reason(question: Question) -> str:
    return question.reason + " /why lists them." * (len(question.separates) > 1)
