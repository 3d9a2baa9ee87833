"""When a fix that was not ours has worked, offer to keep it as a draft cause."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sparktriage.base.errors import InputError
from sparktriage.chat import answers, solved
from sparktriage.chat.asking import FixOffered, question_of
from sparktriage.chat.inquiry import Inquiry
from sparktriage.chat.turns import another_problem_in, plain, take_apart
from sparktriage.model.evidence import SYMPTOM
from sparktriage.model.opinion import Opinion
from sparktriage.redact import learned_from
from sparktriage.report.reply import leading_error
from sparktriage.session.session import Session

if TYPE_CHECKING:
    from sparktriage.authoring.drafts import Draft


class Learning:
    cancelled = "I have saved nothing."

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self._voice = inquiry, inquiry.voice
        self._waiting: Callable[[str], list[str]] | None = None

    @property
    def is_waiting(self) -> bool:
        return self._waiting is not None

    def hear(self, line: str) -> list[str]:
        """Nothing, if the line is no answer. The question is over then too."""
        waiting, self._waiting = self._waiting, None
        return waiting(line) if waiting and not line.startswith("/") else []

    def notice(self, line: str, opinion: Opinion | None) -> list[str]:
        """Nothing, unless the line says that the problem is solved, and more is to be said than "good"."""
        pending = self._inquiry.pending
        ours = pending.finding if isinstance(pending, FixOffered) else None
        is_a_yes = ours and opinion and answers.fix_worked(line) and answers.is_only_about_the_fix(line)
        asked = question_of(pending)
        may_be_an_answer = bool(asked and asked.answer_type == "bool" and not opinion)
        if not (self._inquiry.case.steps and (is_a_yes or solved.is_solved(line, may_be_an_answer))):
            return []
        if another_problem_in(line):
            return []
        if opinion and solved.credits_the_model(line):
            return self._from_the_model(opinion)
        if ours and solved.credits_us(line, ours):
            return self._inquiry.follow_up(ours, worked=True)
        if solved.says_how(line) and not is_a_yes:
            return self._from_the_user(line)
        if solved.claims_own_fix(line) or not (ours or opinion):
            return self._ask_how()
        if opinion:
            return self._ask_whose(opinion) if ours else self._from_the_model(opinion)
        return []

    def _ask_whose(self, opinion: Opinion) -> list[str]:
        self._waiting = partial(self._hear_whose, opinion)
        options = self._voice.options(["my fix", "the model's", "something else"])
        return [f"{self._voice.asking('Good. Which fix was it?')}\n{options}"]

    def _hear_whose(self, opinion: Opinion, line: str) -> list[str]:
        pending, place, said = self._inquiry.pending, answers.menu_number(line, 3), plain(line)
        if place == 1 or said in ("model", "models") or solved.credits_the_model(line):
            return self._from_the_model(opinion)
        is_ours = place == 0 or said == "my fix" or answers.does_not_know(line)
        if isinstance(pending, FixOffered) and (is_ours or solved.credits_us(line, pending.finding)):
            return self._inquiry.follow_up(pending.finding, worked=True)
        return self._hear_how(line) if place is None and solved.says_how(line) else self._ask_how()

    def _ask_how(self) -> list[str]:
        if not failure_line(self._inquiry.case):
            return [self._closing("Good.")]
        self._inquiry.pending, self._waiting = None, self._hear_how
        why = 'I can keep it for the next time that this error comes. "No" skips this.'
        return [self._voice.asking("Good. What did you do?", why)]

    def _hear_how(self, line: str) -> list[str]:
        if take_apart(line).questions or line.count("\n") > 5:
            return []
        if (
            answers.does_not_know(line)
            or answers.yes_or_no(line) is False
            or plain(line).startswith("nothing")
        ):
            return [self._closing(self.cancelled)]
        if answers.consents(line):
            return self._ask_how()
        return self._from_the_user(line) if solved.says_how(line) else [self._closing(self.cancelled)]

    def _from_the_user(self, line: str) -> list[str]:
        return self._offer(f'What worked before: "{line.strip()}"')

    def _from_the_model(self, opinion: Opinion) -> list[str]:
        advice = opinion.fix or opinion.text
        changes = [change for change in opinion.settings if change not in advice]
        faults = [
            f"Beware of {check.text}. {check.because}"
            for check in opinion.checks
            if check.verdict == "failed" and check.about == "setting"
        ]
        fix = " ".join([advice, *[f"Set {', '.join(changes)}."] * bool(changes), *faults]).strip()
        return self._offer(fix, opinion.cause * bool(opinion.fix), opinion.model) if fix else self._ask_how()

    def _offer(self, fix: str, cause: str = "", model: str = "") -> list[str]:
        from sparktriage.authoring.drafts import Draft, Lesson

        case, voice = self._inquiry.case, self._voice
        redactor = learned_from(case.evidence)  # Also under --no-redact, since the file may be shared.
        redactor.learn(fix)
        line, fix, cause = map(redactor.mask, (failure_line(case), fix, cause))
        try:
            draft = Draft(case.knowledge, Lesson(line=line, fix=fix, cause=cause, model=model))
        except InputError:
            return [
                self._closing("Good. I cannot keep that fix, as I have no log line to know the failure by.")
            ]
        self._inquiry.pending, self._waiting = None, partial(self._hear_consent, draft)
        rows = [("When a log says", draft.signature), ("Advise", draft.fix), ("File", draft.file)]
        marked = "It will be marked as model-written. " * bool(model)
        rival = "This line has known causes too. One that fits the evidence better comes first, or alone."
        rival *= draft.is_rival
        question = voice.asking("Shall I save it?", f"{marked}A draft is never called confirmed.", rival)
        return [
            voice.table(
                "Good. I can keep that as a draft cause, to answer the next such failure offline:", rows
            ),
            f"{question}\n{voice.options(['yes', 'no'])}",
        ]

    def _hear_consent(self, draft: "Draft", line: str) -> list[str]:
        if answers.consents(line) or plain(line) in ("save", "save it", "yes save it", "yes, save it"):
            draft.save(self._inquiry.case.settings.kb)
            saved = "Saved, and its tests pass. I will use it from my next start. You can edit or delete it:"
            return [self._voice.say(saved), self._voice.to_copy(draft.file), self._closing("")]
        is_an_answer = answers.yes_or_no(line) is not None or answers.does_not_know(line)
        return [self._closing(self.cancelled)] if is_an_answer else []

    def _closing(self, said: str) -> str:
        self._inquiry.pending = None
        return self._voice.say(f"{said} {self._inquiry.ways_on}".strip())


def failure_line(case: Session) -> str:
    """What the next such failure would log too: the root exception, or else the line of the leading finding."""
    diagnosis = case.diagnosis
    error = leading_error(diagnosis)
    finding = next((finding for finding in diagnosis.findings if finding.severity != "info"), None)
    failure = error.failure if error else finding.failure if finding else None
    if failure and failure.message and " " not in failure.exception:
        return f"{failure.exception}: {failure.message.strip().splitlines()[0]}"
    if error:
        return error.text
    logs = {source.name for source in diagnosis.sources if "log" in source.kind.split(", ")}
    settings = {setting.quote for setting in case.facts.peek("conf.in_force", {}).values()}
    quotes = [quote for quote in (finding.evidence if finding else []) if quote not in settings]
    return next((quote.text for quote in quotes if quote.line and quote.source in {*logs, SYMPTOM}), "")
