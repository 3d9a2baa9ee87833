"""The tools. A method's docstring is what the assistant reads of it."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

import msgspec
from pydantic import Field

from sparktriage.base.errors import InputError
from sparktriage.base.terminal import harmless
from sparktriage.knowledge.load import load_knowledge
from sparktriage.mcp import replies, shorten
from sparktriage.mcp.roots import Roots
from sparktriage.model.evidence import problems_in
from sparktriage.redact import Redactor, learned_from
from sparktriage.reference.lookup import look_up
from sparktriage.report import plan
from sparktriage.report.brief import brief_of
from sparktriage.report.brief.layout import clipped
from sparktriage.report.explain import title_of
from sparktriage.report.profile.content import HOW_TO_GET_METRICS
from sparktriage.session.around import lines_around
from sparktriage.session.baseline import require_a_run
from sparktriage.session.profile import profile_of
from sparktriage.session.session import Session
from sparktriage.session.settings import Settings
from sparktriage.session.steps import Step, probed
from sparktriage.sources.document import Document
from sparktriage.sources.request import ProbeRequest, Request

R = TypeVar("R")

Paths = Annotated[Sequence[str], Field(description="Files, folders or archives of any size", max_length=100)]
Words = Annotated[str, Field(max_length=200_000)]
Answers = Annotated[
    dict[str, str | bool | int | float] | None,
    Field(
        description="The user's replies to `questions`, by `fact`; `unknown` moves on. Also spark.version."
    ),
]

_BRIEF_CHARS = 8000
_TEXT_CHARS = 500
_CHARS_OF = {"explanation": 1500, "fix": 1500, "paragraphs": 2500, "summary": 1000}
_LIST_ITEMS = 100
_LINES_CHARS = 16_000
_TOP = 5
_INVISIBLE = re.compile("[\u200b-\u200d\u2060-\u2064\ufeff\U000e0000-\U000e007f]")


class Tools:
    """The probes are fixed here, and no argument of a tool reaches them."""

    def __init__(
        self, roots: Roots, settings: Settings, probes: Sequence[ProbeRequest] = (), timeout: float = 10.0
    ) -> None:
        self.roots, self.probes = roots, list(probes)
        self._settings = msgspec.structs.replace(settings, redact=True)
        self._knowledge = load_knowledge(settings.kb)
        self._timeout = timeout
        self._secrets = Redactor()
        """A secret that one call has met stays masked in all that follow."""
        self._probe_replies: list[Document] = []

    def diagnose(self, paths: Paths = (), symptom: Words = "", answers: Answers = None) -> replies.Diagnosed:
        """Find why a Spark job failed, hangs or is slow, and how to fix it.

        Give all that there is: logs, event logs, configuration, submit scripts, saved output of the cluster, and the
        user's own words as `symptom`. If the reply has questions, ask the user and call again with the same
        arguments and the answers so far.
        """
        session = self._read(self._step(paths, symptom, answers), probes=True)
        session.require_readable()
        diagnosis = session.diagnosis
        is_settled = any((f.severity, f.confidence) == ("error", "confirmed") for f in diagnosis.findings[:1])
        wants_brief = session.evidence.has_files and not is_settled
        brief = brief_of(session, _BRIEF_CHARS) if wants_brief else None
        return self._reply(replies.Diagnosed, shorten.verdict(diagnosis) | {"brief": brief})

    def check(self, paths: Paths = (), command: Words = "", answers: Answers = None) -> replies.Checked:
        """Say whether a Spark configuration will start, and what executors and tasks it will get.

        `command` is a spark-submit command or settings, as text. It is read, never run. Use this on any settings
        before you recommend them.
        """
        step = self._step(paths, "", answers)
        if command.strip():
            step.documents = [Document("command", command.encode(errors="replace"), "conf")]
        session = self._read(step, probes=True)
        diagnosis = session.diagnosis
        if diagnosis.plan is None:
            problems = problems_in(diagnosis.sources)
            raise InputError("\n".join([*problems[:_TOP], "no Spark configuration to check"]))
        diagnosis.next = [question for question in diagnosis.next if not question.source.startswith("log.")]
        planned = diagnosis.plan | {"in_words": plan.in_words(diagnosis.plan)}
        return self._reply(replies.Checked, shorten.verdict(diagnosis) | {"plan": planned})

    def profile(self, paths: Paths = ()) -> replies.Profiled:
        """Show where a Spark run's time went, from its event log: the costliest queries and stages."""
        found = profile_of(self._read(self._step(paths), probes=True), _TOP)
        if not found.runs:
            raise InputError(HOW_TO_GET_METRICS)
        return self._reply(replies.Profiled, shorten.profile(found))

    def compare(self, good: str, bad: str, symptom: Words = "") -> replies.Compared:
        """Say what changed between a Spark run that went well and one that fails or is slow.

        Each is a file, folder or archive. Event logs tell most; driver logs or settings will do.
        """
        step = self._step([bad], symptom)
        step.good_paths = [self.roots.admit(good)]
        session = self._read(step)
        require_a_run(session.evidence, bad)
        return self._reply(replies.Compared, shorten.verdict(session.diagnosis))

    def explain(
        self, query: Annotated[str, Field(max_length=2000)], spark_version: str | None = None
    ) -> replies.Explained:
        """Look up a cause or playbook by its id or by words, or a Spark setting, term, exit code or error class.

        A setting's default is given for `spark_version`.
        """
        knowledge, query = self._knowledge, query.strip()
        self._secrets.learn(query)
        found, ids = look_up(knowledge, query, spark_version)
        ids = ids[:_TOP]
        entry = shorten.answer(found) if found else shorten.article(knowledge, ids.pop(0)) if ids else None
        others = [{"id": id, "title": title_of(knowledge, id)} for id in ids]
        return self._reply(replies.Explained, {"entry": entry, "also_matching": others})

    def lines(
        self,
        paths: Paths,
        source: str,
        line: Annotated[int, Field(ge=1)] = 1,
        context: Annotated[int, Field(ge=0, le=40)] = 15,
    ) -> replies.Lines:
        """Show the lines around a quote, with secrets masked, also from inside an archive or a compressed file.

        `paths` are those that gave the quote, `source` and `line` are the quote's own, and `context` is how many
        lines to show on each side.
        """
        step = self._step(paths)
        step.documents = self._probe_replies
        session = self._read(step)
        found = lines_around(session, source, line, context)
        self._secrets.remember(learned_from(session.evidence))
        most = max(_LINES_CHARS // (len(found) + 4), 100)
        shown = [replies.Line(n, _visible(text, most * (5 if n == line else 1))) for n, text in found]
        return replies.Lines(self.masked(source), shown)

    def masked(self, text: str, most: int = _TEXT_CHARS) -> str:
        return _visible(self._secrets.mask(text), most)

    def _step(self, paths: Sequence[str], symptom: str = "", answers: Answers = None) -> Step:
        return Step(
            request=Request(
                bundles=list(dict.fromkeys(map(self.roots.admit, paths))),
                symptom=symptom.encode(errors="replace").decode(),
                answers={name: str(value) for name, value in (answers or {}).items()},
            )
        )

    def _read(self, step: Step, probes: bool = False) -> Session:
        redactor = Redactor()
        redactor.remember(self._secrets)
        session = Session(self._settings, self._knowledge, redactor=redactor)
        try:
            session.add(step)
            if probes and self.probes:
                asked = probed(self.probes, self._timeout, applications=session.application_ids)
                self._probe_replies = asked.documents
                session.add(asked)
            learned_from(session.evidence)
        finally:
            self._secrets.remember(redactor)
        return session

    def _reply(self, kind: type[R], fields: shorten.Fields) -> R:
        """Every text passes here. It is masked before it is cut."""
        chosen = msgspec.convert(msgspec.to_builtins(fields), kind)
        return msgspec.convert(self._cleaned(msgspec.to_builtins(chosen), ""), kind)

    def _cleaned(self, value: Any, name: str) -> Any:
        if isinstance(value, dict):
            return {key: self._cleaned(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [self._cleaned(item, name) for item in value[:_LIST_ITEMS]]
        if isinstance(value, float):
            return round(value, 3)
        if isinstance(value, str) and name not in ("brief", "severity", "confidence", "outcome", "fact"):
            return self.masked(value, _CHARS_OF.get(name, _TEXT_CHARS))
        return value


def _visible(text: str, most: int) -> str:
    return clipped(_INVISIBLE.sub(lambda found: ascii(found[0])[1:-1], harmless(text)), most)
