"""The reference as one incident sees it."""

from collections.abc import Sequence

from sparktriage.base.lazy import regex
from sparktriage.facts import Facts
from sparktriage.knowledge.base import Knowledge
from sparktriage.knowledge.reference_schema import ReferenceArticle
from sparktriage.matching.topics import fact_of
from sparktriage.reference.answer import Answer
from sparktriage.reference.articles import Articles, Match
from sparktriage.reference.codes import EXIT_CODE, about_a_code
from sparktriage.reference.defaults import known_keys
from sparktriage.reference.naming import Mention, SettingNames
from sparktriage.reference.settings import SettingSheet
from sparktriage.reference.vocabulary import Vocabulary

_CLOSE = 0.8
"""A score from which an article is taken to answer the very question."""
_NUMBERED = {
    "port": regex(r"(?i)\bport[ :=#]*(\d{2,5})\b|\b(\d{4,5}) port\b"),
    "signal": regex(r"(?i)\bsignal[ :=#]*(\d{1,2})\b"),
    "exit code": EXIT_CODE,
}
_NUMBER = regex(r"(?<![\w.])-?\d{1,5}\b(?!\.\d)")
_OF_AN_AMOUNT = regex(r"(?i)\b(?:(?:to|at|of|than) \d|partitions|enough|too|rows|files|mi?b|ms|seconds)")
_THAT_PORT = regex(r"(?i)\b(?:(?:that|this) port\b(?! \d)|listen\w* (?:there|on (?:it|that)))")
_PORT_OF_A_HOST = regex(r"[\w.]{4}:(\d{4,5})\b")
_ASKS = regex(r"(?i)^(?:how|what|where|which|when|can|do|does|is|should)\b|\b(?:vs|or|difference)\b|\?")
_SETTINGS_SHOWN = 2


def _articles_of(knowledge: Knowledge) -> Articles:
    return Articles(knowledge.reference.articles, Vocabulary(knowledge.table("question-words")))


def _names_of(knowledge: Knowledge) -> SettingNames:
    return SettingNames(knowledge.reference.settings, known_keys(knowledge))


class Library:
    def __init__(self, facts: Facts, cause: str = "") -> None:
        """`cause` is the one under discussion. What it applies to is taken to be in use."""
        self.facts = facts
        self._assumed = facts.knowledge.causes[cause].applies_to if cause in facts.knowledge.causes else []

    @property
    def articles(self) -> Articles:
        return self.facts.knowledge.once(_articles_of)

    @property
    def _names(self) -> SettingNames:
        return self.facts.knowledge.once(_names_of)

    def settings_in(self, words: str, at_hand: Sequence[str] = ()) -> list[Mention]:
        return self._names.in_text(words, at_hand)

    def setting_described_by(
        self, words: str, at_hand: Sequence[str], only_at_hand: bool = False
    ) -> str | None:
        particular = [word for word in words.split() if self.articles.terms(word) - self.articles.neutral]
        key = self._names.described_by(particular, at_hand)
        return key if key in at_hand or not only_at_hand else None

    def sheet(self, key: str) -> SettingSheet:
        return SettingSheet(self.facts, key, self._names.note_on(key))

    def codes_in(self, words: str, shown: str = "") -> Answer | None:
        """About the ports, signals, exit codes or error code in the words. `shown` may say what a bare number is."""
        matches: dict[str, Match] = {}
        if _THAT_PORT.search(words) and (port := _PORT_OF_A_HOST.search(shown)):
            words = f"port {port[1]}"
        for number in _NUMBER.findall(words):
            kinds = [kind for kind, pattern in _NUMBERED.items() if pattern.search(words)]
            kinds = kinds or ["port"] * (len(number) > 3 and not _OF_AN_AMOUNT.search(words))
            if not kinds and any(found[1] == number for found in EXIT_CODE.finditer(shown)):
                kinds, words = ["exit code"], f"exit code {number}"
            matches |= {m.id: m for kind in kinds if (m := self.articles.named(f"{kind} {number}"))}
        answers = [self.answer_from(match, words) for match in matches.values()]
        for other in answers[1:]:
            answers[0].paragraphs += [f"{other.title}. {other.paragraphs[0]}"]
        return answers[0] if answers else about_a_code(self.facts.knowledge, words)

    def is_foreign(self, article: ReferenceArticle, words: str) -> bool:
        """Whether its title is about a topic, such as GPUs, that neither the words nor the incident have."""
        topics = self.facts.knowledge.index.topics
        said = topics.with_suggested(topics.named_in(words))
        own = [topic for topic in topics.named_in(article.title) if not topics.by_id[topic].usual]
        return bool(own) and not any(topic in said or self.facts.peek(fact_of(topic)) for topic in own)

    def answer_from(self, match: Match, words: str = "") -> Answer:
        """The article, for the platform that the words name or else the user's own."""
        article, topics = match.article, self.facts.knowledge.index.topics
        named = topics.named_in(words)
        others = {rival for topic in named for rival in topics.rivals(topic)}
        own = [
            t for t in article.variants if t not in others and self.facts.peek(fact_of(t), t in self._assumed)
        ]
        # A platform's way of doing it replaces that of the cluster manager beneath it.
        own.sort(key=lambda topic: topics.by_id[topic].group == "manager")
        topic = next(iter([topic for topic in article.variants if topic in named] + own), None)
        values = (self.sheet(key).in_brief() for key in article.settings[:_SETTINGS_SHOWN])
        return Answer(
            id=match.id,
            kind=article.kind,
            title=article.title + (f" ({topics.by_id[topic].label})" if topic else ""),
            paragraphs=[*(article.variants[topic] if topic else article.answer), *filter(None, values)],
            settings=article.settings,
            sources=article.sources,
        )

    def look_up(self, words: str) -> Answer | None:
        """For words with no conversation around them: a setting's name, a code, a term or a question."""
        for mention in self.settings_in(words)[:1]:
            rest = self.articles.terms(words[: mention.start] + words[mention.end :])
            if mention.is_known and rest <= self.articles.terms("mean default value unit setting"):
                return self.sheet(mention.key).in_full()
        if len(self.articles.terms(words)) <= 4 and (code := self.codes_in(words)):
            return code
        # Words that describe a fault are for the causes to answer.
        match = self.articles.named(words) or (self.best_article(words) if _ASKS.search(words) else None)
        return self.answer_from(match, words) if match else None

    def best_article(self, words: str) -> Match | None:
        close = (match for match in self.articles.search(words) if match.score >= _CLOSE)
        return next((match for match in close if match.article.kind in ("howto", "question")), None)
