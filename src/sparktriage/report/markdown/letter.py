"""Lay a reply out: what happened, what to do and what to send, or the questions first if the cause is open."""

from collections.abc import Iterator

from sparktriage.base.lazy import regex
from sparktriage.knowledge.load import load_knowledge
from sparktriage.model.diagnosis import Diagnosis, Finding, Question, RunReport, Unexplained
from sparktriage.model.evidence import SYMPTOM, Quote
from sparktriage.report import reply
from sparktriage.report.markdown import requests, verdicts
from sparktriage.report.markdown.findings import Writer
from sparktriage.report.markdown.markup import bold, bullets, code, fenced, prose
from sparktriage.report.markdown.ticket import Ticket
from sparktriage.report.markdown.wording import excerpt, for_a_customer

_CANDIDATES = 3
_FURTHER = 3
_HARMLESS = 5
_LISTED = 10
_OF_MESSAGES = regex(r"(?i)\b(?:warn|error|message|exception)")


def render(diagnosis: Diagnosis, ticket: Ticket | None = None, plan: str = "") -> str:
    """`plan` is the picture that `check` draws of a job that has not run."""
    letter = _Letter(diagnosis, ticket or Ticket(load_knowledge()), plan)
    return "\n\n".join(filter(None, ["Hello,", *letter.blocks()]))


class _Letter:
    def __init__(self, diagnosis: Diagnosis, ticket: Ticket, plan: str) -> None:
        self._diagnosis, self._ticket, self._plan = diagnosis, ticket, plan
        self._write = Writer(diagnosis, ticket)
        # A probe that failed is the engineer's trouble, not the customer's.
        self._findings = [finding for finding in diagnosis.findings if not finding.id.startswith("probe.")]
        self._stops = reply.stops(diagnosis)

    def blocks(self) -> Iterator[str]:
        best = next((finding for finding in self._findings if self._may_lead(finding)), None)
        error = reply.leading_error(self._diagnosis)
        if error and not (best and best.severity == "error" and best.confidence != "possible"):
            return self._unknown_error(error)
        if not best:
            return self._nothing_found()
        return self._open_cause(best) if self._is_open(best) else self._known_cause(best)

    def _is_open(self, best: Finding) -> bool:
        """Words alone make a cause no more than a candidate, unless no log could add to them."""
        is_hearsay = not verdicts.has_files(self._diagnosis) and any(q.needed for q in self._diagnosis.next)
        return best.confidence == "possible" or (best.confidence == "likely" and is_hearsay)

    def _may_lead(self, finding: Finding) -> bool:
        """A harmless message is the answer only if it is what the customer asked about."""
        if finding.severity != "info" or not self._diagnosis.runs or finding.id.startswith("changed."):
            return True
        is_asked_about = any(quote.source == SYMPTOM for quote in finding.evidence)
        return is_asked_about or self._is_vague(finding)

    def _opening(self, verdict: str) -> Iterator[str]:
        thanks = (
            "Thank you for sending this."
            if verdicts.has_files(self._diagnosis)
            else "Thank you for your message."
        )
        yield f"{'I have compared the two runs.' if self._diagnosis.compared else thanks} {verdict}".strip()
        yield from (prose(for_a_customer(stop)) for stop in self._stops)
        yield self._ticket.acknowledgement([c.key for f in self._findings[:1] for c in f.fix.changes])

    def _known_cause(self, best: Finding) -> Iterator[str]:
        write = self._write
        verdict = verdicts.on_finding(best, self._diagnosis, self._is_vague(best))
        yield from self._opening(
            f"{verdicts.on_settings(best) if self._plan else verdict} {bold(best.title)}"
        )
        yield "### What I found" if self._plan or best.severity != "error" else "### What happened"
        yield verdicts.on_runs(self._diagnosis, self._run_of(best))
        yield write.explanation(best)
        yield from write.evidence(best)
        if steps := list(write.steps(best)):
            yield from ("### What to do", *steps)
        yield write.links(best)
        yield from self._further(best)
        is_sure = best.confidence == "confirmed"
        rivals = [] if is_sure else [f for f in self._findings if f.rival and f.severity == best.severity][:2]
        questions = [question for question in self._diagnosis.next if self._bears_on(question, best)]
        is_partial = is_sure or self._is_vague(best)
        lead = "To go further, I need this:" if is_partial else "If that does not solve it, I will need this:"
        asked = list(self._what_to_send(lead, questions))
        yield from asked
        if asked and rivals:
            yield "That will also let me rule out what is less likely:"
            yield bullets(rival.title for rival in rivals)
        yield "" if asked else self._closing(best)

    def _bears_on(self, question: Question, best: Finding) -> bool:
        """Beside a cause that is known, a file that no cause asks for is only a chore."""
        if best.confidence == "confirmed" or best.severity == "info" or self._diagnosis.compared:
            return question.needed
        return bool(question.needed or question.separates)

    def _is_vague(self, finding: Finding) -> bool:
        """It describes the failure, or one of its effects, without naming a cause."""
        cause = self._ticket.knowledge.causes.get(finding.id)
        return bool(cause and (cause.fallback or cause.consequence))

    def _run_of(self, finding: Finding) -> RunReport | None:
        return verdicts.run_of(self._diagnosis, finding.run, [quote.source for quote in finding.evidence])

    def _closing(self, best: Finding) -> str:
        if self._plan or best.severity == "info":
            return "Let me know if you have any questions."
        is_slow = best.seconds_lost or (self._diagnosis.compared and best.severity != "error")
        return f"If the problem remains, send me the {'event log' if is_slow else 'log'} of the new run."

    def _open_cause(self, best: Finding) -> Iterator[str]:
        candidates = self._candidates(best)
        basis = "What you sent" if verdicts.has_files(self._diagnosis) else "The description alone"
        asked = list(self._what_to_send("", self._diagnosis.next))
        yield from self._opening(
            f"{basis} does not settle the cause{', so I need a little more from you' if asked else ''}."
        )
        yield verdicts.on_runs(self._diagnosis, None)
        yield from asked
        yield from self._what_it_may_be(candidates)
        is_alone = len(candidates) == 1
        stands_out = is_alone or best.confidence == "likely"
        remedy = list((self._write.steps if stands_out else self._write.first_remedy)(best))
        if remedy:
            which = "that" if is_alone else "the first of these"
            yield "### What you can try meanwhile" if asked else "### What you can try"
            yield f"If {which} matches what you see, here is what to do about it."
            yield from (*remedy, self._write.links(best))
        yield from self._further(best)
        yield "Once I have your reply, I can narrow it down." if asked else "Let me know what you find."

    def _candidates(self, best: Finding) -> list[Finding]:
        """Where the best guess is no failure, a failure is no candidate either."""
        unfit = "info" if best.severity == "error" else "error"
        rivals = [
            f for f in self._findings if f is not best and f.confidence == "possible" and f.severity != unfit
        ]
        return [best, *rivals][:_CANDIDATES]

    def _what_it_may_be(self, candidates: list[Finding]) -> Iterator[str]:
        if candidates:
            yield "### What it may be"
            yield (
                "One known cause fits so far:"
                if len(candidates) == 1
                else "These fit so far, the likeliest first:"
            )
            yield "\n".join(f"- {self._write.summary(finding)}" for finding in candidates)

    def _unknown_error(self, error: Unexplained) -> Iterator[str]:
        failure, quote = error.failure, Quote(error.source, error.line, error.text, error.count)
        frame = failure and failure.user_frame
        has_failed = any(run.outcome == "failed" and run.id == error.run for run in self._diagnosis.runs)
        seen = "the error that stopped the job" if has_failed and failure else "an error"
        if frame:
            yield from self._opening(f"I found {seen}, and the line of your code that it comes from.")
        else:
            seen = "that the job failed" if has_failed and not failure else seen
            yield from self._opening(f"I can see {seen}, but what you sent does not show what caused it.")
        yield "### What happened"
        yield verdicts.on_runs(self._diagnosis, verdicts.run_of(self._diagnosis, error.run, [error.source]))
        yield f"This is from {prose(self._write.place(quote))}:"
        yield fenced(excerpt(reply.thrown(failure) if failure else error.text))
        yield self._write.circumstances(failure) if failure else ""
        if frame:
            yield "### What to do"
            yield (
                f"Start at {code(frame)}, and check which values reach that line when it fails. "
                "Then correct them, or handle the error there."
            )
            wanted = [
                [f"The code around {code(frame)}, and a few rows of its input with nothing confidential."]
            ]
            lead = "If that does not explain it, I will need this:"
            yield from self._what_to_send(lead, self._diagnosis.next, wanted)
        else:
            wanted = [
                ["What changed since the job last worked, if it ever did: code, data, settings or versions."]
            ]
            yield from self._what_to_send("", self._diagnosis.next, wanted)
            guesses = [f for f in self._findings if (f.confidence, f.severity) == ("possible", "error")]
            yield from self._what_it_may_be(guesses[:_CANDIDATES])
        yield from self._further(None, error)

    def _nothing_found(self) -> Iterator[str]:
        diagnosis = self._diagnosis
        yield from self._opening(
            "" if self._stops else verdicts.without_a_finding(diagnosis, bool(self._plan))
        )
        yield verdicts.on_runs(self._diagnosis, None)
        yield from self._harmless()
        yield from self._further(None)
        is_well = verdicts.all_succeeded(self._diagnosis) and not diagnosis.failed()
        has_lost = any(source.lost for source in diagnosis.sources)
        lead = "To check that it also fits your cluster, I need this:" if self._plan else ""
        asked = list(self._what_to_send(lead, [] if is_well or has_lost or self._stops else diagnosis.next))
        yield from asked
        if self._plan:
            yield "Let me know if you have any questions."
        elif asked:
            yield "It would also help to know when the problem began, and what changed around then."
        elif not self._stops:
            yield "If something still looks wrong to you, tell me what you expected and what you saw instead."

    def _harmless(self) -> Iterator[str]:
        notes = [f for f in self._findings if f.severity == "info" and f.confidence != "possible"]
        notes.sort(key=lambda note: not any("ERROR" in quote.text for quote in note.evidence))
        if notes and (_OF_MESSAGES.search(self._ticket.words) or not verdicts.all_succeeded(self._diagnosis)):
            yield "You may have noticed these messages, which need no action:"
            yield "\n".join(map(self._write.harmless, notes[:_HARMLESS]))

    def _further(self, best: Finding | None, error: Unexplained | None = None) -> Iterator[str]:
        """Other problems, each with its first remedy; other errors; and what `compare` and `check` add."""
        diagnosis, write = self._diagnosis, self._write
        others = [
            f for f in self._findings if f is not best and f.confidence != "possible" and f.severity != "info"
        ]
        errors = [
            each for each in diagnosis.unexplained if each is not error and not (best and each.outlived)
        ]
        if best and best.severity == "error":
            # Within one run, these are mostly effects of the cause.
            run = self._run_of(best)
            others = [f for f in others if self._run_of(f) is not run or not self._is_vague(f)]
            if best.confidence == "confirmed":
                errors = [e for e in errors if verdicts.run_of(diagnosis, e.run, [e.source]) is not run]
        if others or errors:
            yield "### What else I noticed"
        shown = _LISTED if self._plan else _FURTHER
        for finding in others[:shown]:
            run = self._run_of(finding)
            where = f" This concerns {verdicts.name_of(run, diagnosis)}." if run else ""
            doubt = "" if finding.confidence == "confirmed" else " I have not been able to confirm this."
            yield write.summary(finding) + where + doubt
            yield from write.first_remedy(finding)
        if rest := others[shown:]:
            yield from ("And, in short:", bullets(finding.title for finding in rest))
        if errors:
            outlived = all(each.outlived for each in errors)
            yield "The job carried on after this:" if outlived else "I cannot yet say what part this plays:"
            yield write.quoted([reply.as_quote(each) for each in errors[:2]])
        if differences := diagnosis.differences:
            yield "### What else differs between the runs"
            yield "\n".join(f"- {prose(f'{d.name}: {d.good} before, {d.bad} now')}" for d in differences)
        if self._plan:
            yield from ("### What the job will get", fenced(self._plan))

    def _what_to_send(
        self, lead: str, questions: list[Question], wanted: list[requests.Request] | None = None
    ) -> Iterator[str]:
        again = requests.unread(self._diagnosis)
        asked = [*again, *requests.requests_for(questions, self._diagnosis, self._ticket), *(wanted or [])]
        if asked:
            yield from ("### What to send", lead if len(asked) > len(again) else "", *requests.listed(asked))
