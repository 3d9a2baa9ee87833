"""How likely each reading's answer is to be of use. tools/fit_answers.py fits the weights of kb/data/answering.tsv."""

import math
import re
from collections.abc import Collection

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from sparktriage.chat.intents import VAGUE
from sparktriage.chat.reading import Reading
from sparktriage.chat.subject import Subject
from sparktriage.chat.turns import plain, take_apart
from sparktriage.knowledge.base import Knowledge
from sparktriage.reference.answer import Answer
from sparktriage.reference.library import Library

_FORMS = {
    "why": r"why|how come",
    "how": r"how (?!much|many|long|big)|where",
    "amount": r"how ",
    "what": r"wh?at|which|who",
    "yes-no": r"(?:is|are|do|does|did|can|could|should|will|would|must)(?:nt)?\b",
}
_WHOLE_FIT, _WHOLE_FIT_BESIDE_A_KEY = 0.92, 1.02
_OF_AN_EXACT_ANSWER = 0.88
_EXACT = (
    "default",
    "present",
    "unit",
    "place",
    "restart",
    "grounds",
    "purpose",
    "probe",
    "again",
    "port",
    "wanted",
)
_BARE_VERDICT = re.compile(r"(?:Yes|No)\. ")
_LEADS_WITH_A_VERDICT = re.compile(r"(?:Yes|No|Not|Only|Usually|Seldom)\b")


class Ranking:
    def __init__(self, library: Library, subject: Subject, words: str, told: Collection[str]) -> None:
        self._library, self._articles, self._subject, self._told = library, library.articles, subject, told
        self._words, self._said = words, plain(words).rstrip("? ")
        self._is_a_remark = not take_apart(words).questions
        self._form = _form(self._said) or ("" if self._is_a_remark else "yes-no")
        self._asked = self._articles.terms_as_meant(words)
        self._given = self._articles.terms(subject.finding.title) if subject.finding else set()
        self._own = self._articles.going_with(subject.finding.id) if subject.finding else []
        self._particular = self._asked - self._articles.neutral
        self._on_screen = self._articles.terms(subject.text()) - self._articles.neutral

    def chance(self, reading: Reading, features: dict[str, float]) -> float:
        weights = self._library.facts.knowledge.once(_weights_of)
        odds = math.fsum(weight * features.get(term, 0) for term, weight in weights)
        # "What is its default?" has one answer, however well an article's words fit.
        whole = _WHOLE_FIT_BESIDE_A_KEY if reading.way in ("setting-named", "name") else _WHOLE_FIT
        compares_two = reading.intent == "meaning" and bool(reading.answer and reading.answer.settings[1:])
        is_exact = (
            reading.intent in _EXACT or reading.way == "name" or compares_two
        ) and reading.fit >= whole
        return max(1 / (1 + math.exp(-odds)), _OF_AN_EXACT_ANSWER * is_exact)

    def features(self, reading: Reading, best_fit: float) -> dict[str, float]:
        answer, fit = reading.answer or Answer(), reading.fit - 0.75
        return {
            "any": 1,
            "fit": fit,
            "behind-the-best": best_fit - reading.fit,
            reading.way: 1,
            f"{reading.way}-fit": fit,
            "vague-intent": reading.intent in VAGUE,
            "said-before": bool(answer.id) and answer.id in self._told,
            "remark": self._is_a_remark,
            "remark-on-any-fault": self._is_a_remark and reading.way in ("question", "howto"),
            "nothing-left-over": bool(reading.intent) and reading.fit >= _WHOLE_FIT,
            "setting-not-at-issue": reading.way == "setting-implied"
            and not self._subject.last_asked
            and not set(answer.settings) & self._subject.advised().keys(),
            "definition-unasked": (reading.way == "term" or reading.intent in ("meaning", "all"))
            and self._form != "what",
            "only-stock-words": not self._particular - self._given,
            "long-question": math.log(1 + len(self._particular)),
            "cause-open": self._subject.question is not None
            and reading.way in ("followup", "finding", "step"),
            "verdict-unasked": bool(_LEADS_WITH_A_VERDICT.match(answer.paragraphs[0]))
            and self._form != "yes-no",
            **self._of_the_text(answer),
            **self._of_the_article(reading, answer),
        }

    def _of_the_text(self, answer: Answer) -> dict[str, float]:
        articles, particular = self._articles, self._particular
        title, opening = articles.terms(answer.title), articles.terms(answer.paragraphs[0].partition(". ")[0])
        text = title | articles.terms(" ".join(answer.paragraphs))
        rarest = max(sorted(particular), key=lambda term: articles.weight([term], self._given), default=None)
        return {
            "words-in-title": articles.share_in(particular, title, self._given),
            "words-in-opening": articles.share_in(particular, title | opening, self._given),
            "words-in-text": articles.share_in(particular, text, self._given),
            "rarest-word-missing": rarest is not None and rarest not in text,
        }

    def _of_the_article(self, reading: Reading, answer: Answer) -> dict[str, float]:
        articles = self._articles
        if reading.intent or not (article := articles.by_id.get(answer.id)):
            return {}
        asks = [plain(ask) for ask in (*article.asks, article.title)]
        nearest, likeness, _ = process.extractOne(self._said, asks, scorer=fuzz.token_sort_ratio) or (
            "",
            0,
            0,
        )
        title = articles.terms(article.title) - articles.neutral
        is_general = not article.causes
        unsaid = title - self._asked - self._on_screen
        each = [articles.terms(ask) for ask in (*article.asks, article.title)]
        shares = sorted(articles.share_in(self._asked, terms, self._given) for terms in each)
        return {
            "words-in-one-phrasing": shares[-1],
            "words-in-many-phrasings": sum(shares[-3:-1]) / 2,
            "phrasing-in-words": max(articles.share_in(terms, self._asked, self._given) for terms in each),
            "negation-differs": ("not" in self._asked) != ("not" in articles.terms(nearest)),
            "negation-unmet": "not" in self._asked and not any("not" in terms for terms in each),
            "for-another-cause": bool(article.causes) and answer.id not in self._own,
            "like-a-phrasing": likeness / 100 - 0.6,
            "same-form": _form(nearest) == self._form,
            "form-never-asked": self._form not in map(_form, asks),
            "words-in-phrasings": articles.share_in(self._particular, set().union(*each), self._given),
            "title-unsaid": articles.share_in(title, unsaid),
            "general-title-unsaid": articles.share_in(title, unsaid) * is_general,
            "general-for-it": is_general and bool(re.search(r"\b(?:it|that|this)\b", self._said)),
            "foreign-topic": is_general and self._library.is_foreign(article, self._words),
            "howto-for-how": article.kind == "howto" and self._form == "how",
            "mechanism-for-why": article.kind == "mechanism" and self._form == "why",
        }


def _weights_of(knowledge: Knowledge) -> list[tuple[str, float]]:
    return [(row["term"], float(row["weight"])) for row in knowledge.table("answering")]


def without_a_verdict(answer: Answer, words: str) -> Answer:
    """An answer's opening "Yes." fits only a question that asks for a yes or a no."""
    said, found = plain(words), _BARE_VERDICT.match(answer.paragraphs[0])
    if not found or (take_apart(words).questions and _form(said) in ("yes-no", "")):
        return answer
    rest = answer.paragraphs[0][found.end() :]
    return replace(answer, paragraphs=[rest, *answer.paragraphs[1:]])


def _form(said: str) -> str:
    """What kind of question it is, or nothing for a statement."""
    said = re.sub(r"^(?:(?:ok|so|and|but|also|wait)\W+)+", "", said)
    return next((form for form, opening in _FORMS.items() if re.match(opening, said)), "")
