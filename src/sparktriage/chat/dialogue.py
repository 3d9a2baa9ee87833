"""Answer the user's questions, and keep track of what "that" means."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from sparktriage.chat.about_findings import AboutFinding
from sparktriage.chat.about_settings import ANY_KEY, AboutSettings
from sparktriage.chat.asking import FixOffered, Offer, question_of
from sparktriage.chat.inquiry import Inquiry
from sparktriage.chat.questions import Asked
from sparktriage.chat.ranking import Ranking, without_a_verdict
from sparktriage.chat.reading import Reading
from sparktriage.chat.subject import Subject, keys_of
from sparktriage.chat.turns import direct
from sparktriage.model.diagnosis import Finding
from sparktriage.reference.answer import Answer
from sparktriage.reference.library import Library

LIKELY_ENOUGH = 0.35
"""With a lower chance that the answer is of use, "I don't know" is better."""
_SURE = 0.5
"""With a lower chance, it is given as the nearest there is."""
_ENOUGH_ALONE, _CLOSE_BEHIND = 0.75, 0.2
"""An answer that is not enough alone is followed by the next best, if that is close behind it."""
_WORTH_SAYING, APT = 0.5, 0.62
"""An answer that was not asked for needs a better chance than one that was."""
_FEW_GUESSES = 8
_WORTH_RANKING = 0.35
_FOR_ONE_CAUSE = ("finding", "step", "followup", "mechanism")


class Candidate(Struct):
    reading: Reading
    features: dict[str, float]
    chance: float


class Found(Struct):
    answer: Answer
    second: Answer | None = None
    is_nearest: bool = False
    """It is about the question, but may not answer it."""


class Dialogue:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self._subject = Subject()
        self._told: set[str] = set()
        self._latest_search: object = None
        self.considered: list[Candidate] = []
        """The answers that the latest search chose from."""

    @property
    def subject(self) -> Subject:
        """A finding that is newly shown, or has a new fix, takes the place of what was spoken of before."""
        inquiry, finding, earlier = self._inquiry, self._finding(), self._subject.finding
        if (finding and (finding.id, finding.fix)) != (earlier and (earlier.id, earlier.fix)):
            is_shown = not question_of(inquiry.pending)
            self._subject = Subject(keys=keys_of(finding, self._library) if finding and is_shown else [])
        self._subject.finding, self._subject.question = finding, question_of(inquiry.pending)
        self._subject.offers_a_probe = isinstance(inquiry.pending, Offer)
        return self._subject

    @property
    def _library(self) -> Library:
        return Library(self._inquiry.case.facts)

    def _finding(self) -> Finding | None:
        case, pending = self._inquiry.case, self._inquiry.pending
        if isinstance(pending, FixOffered):
            return pending.finding
        candidates = [*case.suspects, case.proven_without_remedy, *case.diagnosis.findings]
        return next(filter(None, candidates), None)

    def find(
        self, words: str, least: float = LIKELY_ENOUGH, lead_in: str = "", is_a_question: bool = True
    ) -> Found | None:
        """`lead_in` is what the user said before it, which may be a part of the question."""
        words = self.subject.with_numbers_named(direct(words), self._library)
        wordings = [words, f"{lead_in} {words}"] if lead_in else [words]
        # Several readers of one statement each look for its article.
        search = (
            wordings,
            is_a_question,
            replace(self.subject),
            len(self._told),
            len(self._inquiry.case.steps),
        )
        if search != self._latest_search or not self.considered:
            self._latest_search = search
            self.considered = [
                each for wording in wordings for each in self._candidates(wording, is_a_question)
            ]
        ranked = sorted(self.considered, key=lambda candidate: -candidate.chance)
        if not ranked or not (answer := ranked[0].reading.answer) or ranked[0].chance < least:
            return None
        second = _runner_up(ranked) if ranked[0].chance < _ENOUGH_ALONE else None
        answer, second = without_a_verdict(answer, words), second and without_a_verdict(second, words)
        return Found(answer, second, is_nearest=is_a_question and ranked[0].chance < _SURE)

    def _candidates(self, words: str, is_a_question: bool) -> Iterator[Candidate]:
        asked = Asked(self._inquiry.case, self.subject, words)
        readings = asked.as_a_question() if is_a_question else asked.as_a_remark()
        readings = [reading for reading in readings if reading.answer and reading.fit >= _WORTH_RANKING]
        ranking = Ranking(self._library, self.subject, words, self._told)
        best_fit = max((reading.fit for reading in readings), default=0)
        for reading in readings:
            features = ranking.features(reading, best_fit)
            # "These are not spot machines" must not get the article on having them.
            if is_a_question or not features.get("negation-unmet"):
                yield Candidate(reading, features, ranking.chance(reading, features))

    def turn_to_settings_in(self, statement: str) -> None:
        """After "concurrentGpuTasks is 4", that is what "it" means."""
        subject, library = self.subject, self._library
        mentions = library.settings_in(statement, subject.at_hand(library))
        subject.keys = [mention.key for mention in mentions if mention.is_known][-1:] or subject.keys

    def comment_on(
        self, statement: str, least: float = _WORTH_SAYING, only_articles: bool = False
    ) -> list[str]:
        found = self.find(statement, least, is_a_question=False)
        is_apt = found and (found.answer.kind == "followup" or not only_articles)
        return self.tell(statement, found) if found and is_apt else []

    def volunteer(self, intent: str) -> list[str]:
        """What the user's statement calls for, by its name in `intents`."""
        subject, answer = self.subject, None
        if intent == "place":
            answer = AboutSettings(self._library, subject, subject.keys, "").answer(intent)
        elif subject.finding:
            answer = AboutFinding(self._inquiry.case, self._library, subject.finding).answer(intent)
        return self.tell("", Found(answer)) if answer else []

    def tell(self, question: str, found: Found) -> list[str]:
        subject, voice, answer = self.subject, self._inquiry.voice, found.answer
        if (
            answer.settings
            and (answer.kind == "setting" or not subject.keys)
            and ANY_KEY not in answer.settings
        ):
            subject.keys = answer.settings
        subject.article, subject.last_asked = answer.id, question
        subject.last_asked_of_a_setting = answer.kind == "setting"
        self._told |= {answer.id} - {""}
        finding = subject.finding
        is_assumed = subject.question and answer.kind in _FOR_ONE_CAUSE and answer.kind != "followup"
        guess = ""
        if finding and is_assumed and finding.title not in self._told:
            guess = f"The cause is still open; my best guess is: {finding.title}."
            self._told.add(finding.title)
        nearest = "I have no exact answer. This is the nearest:" * found.is_nearest
        second = [voice.say("This may bear on it too:"), voice.answer(found.second)] if found.second else []
        return [voice.say(f"{guess} {nearest}".strip()), voice.answer(answer), *second]

    def meanwhile(self) -> list[str]:
        """While a question is open, the first remedy of the likeliest cause; once, unless it changes."""
        finding = self.subject.finding
        if not finding or not self.subject.question or finding.fix.steps[0] in self._told:
            return []
        case = self._inquiry.case
        is_one_of_many = finding.confidence == "possible" and len(case.suspects) > _FEW_GUESSES
        if is_one_of_many and finding.id not in case.words.described:
            return []
        self._told |= {finding.fix.steps[0], finding.title}
        lead = self._inquiry.voice.say(f"The likeliest cause so far: {finding.title}. If it is that:")
        return [lead, *self.volunteer("fix")]

    def bears_on_the_finding(self, words: str) -> bool:
        """Whether it has a word of its own in common with what is known of the causes in play."""
        articles, case = self._library.articles, self._inquiry.case
        causes = [finding.id] if (finding := self.subject.finding) else []
        on_screen = articles.terms(self.subject.text()) - articles.neutral
        is_known = any(match.score > 0.45 for match in articles.search(words, causes)[:1])
        names_a_topic = case.knowledge.index.topics.named_in(words)
        return bool(causes and (is_known or names_a_topic or not on_screen.isdisjoint(articles.terms(words))))

    def background(self) -> list[str]:
        """How the finding comes about, once, for when nothing closer is known."""
        finding, library = self.subject.finding, self._library
        is_firm = finding and (finding.confidence != "possible" or not self.subject.question)
        match = library.articles.mechanism_of(finding.id) if finding and is_firm else None
        return (
            self.tell("", Found(library.answer_from(match))) if match and match.id not in self._told else []
        )

    def admit(self, question: str) -> list[str]:
        """For a question with no answer."""
        say = self._inquiry.voice.say
        if not self.subject.finding:
            scope = "I know why Spark jobs hang, fail or miss their GPUs, and what Spark's settings and terms mean."
            return [say(f"I don't know that. {scope}")]
        if self.bears_on_the_finding(question) and (background := self.background()):
            return [say("I don't know that, but this may help."), *background]
        return [
            say(
                "I don't know that. You can ask why it happens, what else to try, or about a setting or a term."
            )
        ]


def _runner_up(ranked: list[Candidate]) -> Answer | None:
    """The next answer that says something else."""
    best, least = ranked[0].reading.answer or Answer(), max(LIKELY_ENOUGH, ranked[0].chance - _CLOSE_BEHIND)
    for answer in (
        each.reading.answer for each in ranked[1:] if each.chance >= least and each.reading.way != "cause"
    ):
        is_same_setting = (
            answer and answer.kind == best.kind == "setting" and answer.settings == best.settings
        )
        if answer and answer.paragraphs != best.paragraphs and not is_same_setting:
            return answer
    return None
