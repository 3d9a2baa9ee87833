"""The ways to read a user's question. Each gives an answer, and says how well the words fit it."""

import re
from collections.abc import Iterator

from sparktriage.chat import intents
from sparktriage.chat.about_findings import AboutFinding
from sparktriage.chat.about_settings import ANY_KEY, AboutSettings
from sparktriage.chat.passages import passages_on
from sparktriage.chat.reading import Reading
from sparktriage.chat.subject import Subject
from sparktriage.chat.turns import are_alike, plain, value_in
from sparktriage.engine.advice import fitted_elsewhere
from sparktriage.engine.platforms import platform_named
from sparktriage.model.diagnosis import Question
from sparktriage.reference.answer import Answer
from sparktriage.reference.articles import Match
from sparktriage.reference.library import Library
from sparktriage.session.session import Session

# A stock answer loses this much for each word of the question that it does not account for.
_UNACCOUNTED, _UNACCOUNTED_BESIDE_A_KEY, _ON_THE_SCREEN = 0.17, 0.09, 0.08
_ARTICLES_CONSIDERED = 10
_TIED = ("followup", "mechanism")
_ANY_OBJECT = ("summary", "reading", "otherwise", "without_code")
"""Their answers are the same whatever else the question says."""
_OPEN_CAUSES = 4


class Asked:
    def __init__(self, case: Session, subject: Subject, words: str) -> None:
        self._case, self._subject, self._words = case, subject, words
        self._library = library = Library(case.facts, subject.firm_cause)
        self._at_hand = subject.at_hand(library)
        self._mentions = library.settings_in(words, self._at_hand)
        self._keys = list(dict.fromkeys(mention.key for mention in self._mentions if mention.is_known))
        self._said = plain(words).rstrip("? ")
        without_keys = words
        for mention in reversed(self._mentions):
            without_keys = f"{without_keys[: mention.start]}it{without_keys[mention.end :]}"
        self._of_it = plain(without_keys).rstrip("? ")
        self._on_screen = library.articles.terms(subject.text())
        self._platform = platform_named(case.facts, words)

    def as_a_question(self) -> list[Reading]:
        return [
            *self._of_a_code(),
            *self._of_a_port(),
            *self._asked_again(),
            *self._of_a_setting(),
            *self._of_a_name(),
            *self._of_our_question(),
            *self._of_the_finding(),
            *self._from_articles(),
            *passages_on(self._case, self._library, self._subject, self._words),
        ]

    def as_a_remark(self) -> list[Reading]:
        """An objection or a constraint gets no stock answer on a setting, and no definition."""
        found = intents.first_match(intents.OF_A_FINDING, self._said)
        is_constraint = found and found[0] in ("without_code", "otherwise")
        articles = (reading for reading in self._from_articles() if reading.way != "term")
        passages = passages_on(self._case, self._library, self._subject, self._words, only_the_finding=True)
        return [*(self._of_the_finding() if is_constraint else ()), *articles, *passages]

    def _unaccounted(self, rest: str) -> set[str]:
        articles, topics = self._library.articles, self._case.knowledge.index.topics
        places = [word for word in rest.split() if any(topics.by_id[t].group for t in topics.named_in(word))]
        return articles.terms_as_meant(rest) - articles.neutral - articles.terms(" ".join(places))

    def _left_over(self, rest: str, each: float = _UNACCOUNTED, shown: set[str] | None = None) -> float:
        terms, shown = self._unaccounted(rest), self._on_screen if shown is None else shown
        return sum(min(each, _ON_THE_SCREEN) if term in shown else each for term in terms)

    def _of_a_code(self) -> Iterator[Reading]:
        is_definition = bool(intents.NAME_ASKED_FOR.search(self._said)) or len(self._said.split()) <= 4
        finding = self._subject.finding
        shown = " ".join(quote.text for quote in finding.evidence) if finding else ""
        if answer := self._library.codes_in(self._words, shown):
            yield Reading("code", 1.2 if is_definition else 0.8, answer, "code")

    def _of_a_port(self) -> Iterator[Reading]:
        """As in "which port is the master's web page on?"."""
        articles = self._library.articles
        asked = articles.terms(self._said) - articles.neutral
        if "port" not in asked or len(asked) < 2 or re.search(r"\d|\bports\b", self._said):
            return
        ports = (Match(id, article, 0) for id, article in articles.by_id.items() if article.kind == "port")
        fits = [(articles.share_in(asked, articles.terms(port.article.title)), port) for port in ports]
        fit, port = max(fits, key=lambda each: each[0])
        yield Reading("code", fit, self._library.answer_from(port), "port")

    def _asked_again(self) -> Iterator[Reading]:
        """As in "and on EMR?", or "how do I do that on EMR?" after a how-to."""
        subject, is_short = self._subject, len(self._said.split()) <= 6
        intent, rest = intents.first_match(intents.OF_A_SETTING, self._said) or ("", self._said)
        if self._platform and not self._keys and (is_short or intent == "place"):
            article = self._library.articles.by_id.get(subject.article)
            if article and article.kind == "howto":
                answer = self._library.answer_from(Match(subject.article, article, 1), self._words)
                yield Reading("again", 1.1 - self._left_over(rest), answer, "again")
            elif (
                subject.keys
                and subject.has_a_value_to_set(self._library)
                and (intents.ASKS_AGAIN.match(self._said) or not intent)
            ):
                yield self._on("again", 0.95 - self._left_over(rest), subject.keys, "place")
        elif self._keys and is_short and intents.ASKS_AGAIN.match(self._said) and intent in ("", "when"):
            earlier = intents.first_match(intents.OF_A_SETTING, plain(subject.last_asked))
            if earlier and earlier[0] != "meaning" and not value_in(self._of_it):
                yield self._on("again", 0.96 - self._left_over(self._of_it), self._keys, earlier[0])

    def _on(self, way: str, fit: float, keys: list[str], intent: str, value: str | None = None) -> Reading:
        answer = AboutSettings(self._library, self._subject, keys, self._words).answer(intent, value)
        return Reading(way, fit, answer, intent)

    def _of_a_setting(self) -> Iterator[Reading]:
        for mention in (mention for mention in self._mentions if not mention.is_known):
            text = f"I know no setting named {mention.key}. It may be misspelt, or a vendor's own."
            yield Reading("code", 1.2, Answer(paragraphs=[self._case.for_output(text)]), "unknown-key")
        value, found = value_in(self._of_it), intents.first_match(intents.OF_A_SETTING, self._of_it)
        if value and intents.WEIGHS_A_VALUE.search(self._of_it) and (not found or found[0] == "meaning"):
            found = "amount", intents.WEIGHS_A_VALUE.sub(" ", self._of_it)
        if found and not self._keys and found[0] in ("default", "amount", "reason", "place", "unit"):
            yield from self._of_a_described_setting(*found, value)
        if not (found or self._keys) or not (keys := self._keys or self._meant_by_it(value)):
            return
        intent, rest = found or ("meaning", self._of_it)
        rest = " ".join(word for word in rest.split() if not value_in(word))
        if not (
            self._keys
            or value
            or self._subject.last_asked_of_a_setting
            or self._subject.has_a_value_to_set(self._library)
        ):
            yield from self._fix_for_the_platform() if intent == "place" else ()
            return
        if intent in ("place", "restart"):
            rest = intents.PLACE_WORDS.sub(" ", rest)
        if self._keys:
            score = (0.8 if not found else 1.0 if intent in intents.VAGUE else 1.12) - self._left_over(
                rest, _UNACCOUNTED_BESIDE_A_KEY
            )
        else:
            # After a finding, "what does that mean?" is about the finding.
            is_vague = intent in ("meaning", "when") and not value and self._subject.finding is not None
            score = 0.7 if is_vague else 0.92
            # With a word more, "does it need a restart?" may be about something else.
            is_loose = intent in ("restart", "present") or not self._subject.keys
            score -= self._left_over(rest, 0.25 if is_loose else 0.15) - 0.1 * bool(
                self._platform and intent == "place"
            )
        keys = keys if intent == "place" or (intent == "meaning" and self._keys) else keys[:1]
        is_special = bool(value and (note := self._library.sheet(keys[0]).note) and value in note.values)
        score += 0.2 if is_special else -0.06 * (intent in intents.VAGUE)
        yield self._on("setting-named" if self._keys else "setting-implied", score, keys, intent, value)
        if self._keys:
            yield Reading("setting-in-full", 0.62, self._library.sheet(keys[0]).in_full(), "all")

    def _fix_for_the_platform(self) -> Iterator[Reading]:
        """For "how do I do that on EMR?" where the remedy is more than a setting."""
        if (finding := self._subject.finding) and self._platform:
            about = AboutFinding(
                self._case, self._library, fitted_elsewhere(self._case.knowledge, finding, self._platform)
            )
            yield Reading("finding", 0.95, about.answer("all_steps"), "all_steps")

    def _of_a_described_setting(self, intent: str, rest: str, value: str | None) -> Iterator[Reading]:
        """As "the idle timeout" is, by some of the words in its key."""
        if key := self._library.setting_described_by(rest, self._at_hand, only_at_hand=intent == "place"):
            yield self._on("setting-described", 0.85, [key], intent, value)
        elif intent == "place" and self._platform and not self._subject.keys:
            left_over = self._left_over(intents.PLACE_WORDS.sub(" ", rest), 0.3)
            yield self._on("setting-implied", 0.85 - left_over, [ANY_KEY], intent)

    def _meant_by_it(self, value: str | None) -> list[str]:
        """Those last spoken of, or else one in the fix that can take the value."""
        keys, advised = self._subject.keys, self._subject.advised()
        if self._subject.suggested and len(keys) > 1 and not self._platform:
            described = (self._library.setting_described_by(word, keys, True) for word in self._said.split())
            return sorted(filter(None, described), key=lambda key: "executor" not in key)[:1]
        if not value:
            return keys or self._subject.of_the_fix(self._library)
        sheets = map(self._library.sheet, dict.fromkeys([*keys, *self._at_hand]))
        return [s.key for s in sheets if are_alike(value, advised.get(s.key) or s.default_value, s.note)][:1]

    def _of_a_name(self) -> Iterator[Reading]:
        found = intents.NAME_ASKED_FOR.search(self._said)
        if found and self._subject.keys and intents.ASPECT_OF_A_SETTING.fullmatch(found["name"]):
            return
        match = found and self._library.articles.named(found["name"])
        if found and not match and (option := self._library.articles.titled(found["name"])):
            yield Reading("name", 0.7, self._library.answer_from(option, self._words))
        if found and match and match.article.kind != "howto":
            is_key = any("." in self._words[m.start : m.end] for m in self._mentions)
            yield Reading("name", 0.9 if is_key else 1.13, self._library.answer_from(match, self._words))

    def _of_our_question(self) -> Iterator[Reading]:
        if self._subject.offers_a_probe and intents.DOUBTS_A_PROBE.search(self._said):
            text = "It only reads, and changes nothing. I run what is shown, after a yes."
            yield Reading("ours", 1.25, Answer(paragraphs=[text]), "probe")
        question = self._subject.question
        if not question or not (found := intents.first_match(intents.OF_OUR_QUESTION, self._said)):
            return
        shown = self._library.articles.terms(question.question)
        score = (0.85 if self._subject.article else 1.15) - self._left_over(found[1], 0.45, shown)
        if found[0] == "purpose":
            yield Reading("ours", score + 0.1, purpose_of(self._case, question), "purpose")
            return
        about = self._case.knowledge.facts[question.source].about
        matches = self._library.articles.search(f"how do I get {about}")
        howto = next((m for m in matches if m.article.kind == "howto" and m.score >= 0.75), None)
        if found[0] == "finding" and howto:
            yield Reading("ours", score, self._library.answer_from(howto, self._words), "wanted")
        elif question.command or question.answer_type == "evidence":
            way = f"This prints it:\n{question.command}" if question.command else question.question
            yield Reading("ours", score, Answer(paragraphs=[f"I am after {about}. {way}"]), "wanted")
        else:
            text = f'I am after {about}. {question.reason} If you cannot tell, say "I don\'t know".'
            yield Reading("ours", score - 0.2, Answer(paragraphs=[" ".join(text.split())]), "wanted")

    def _of_the_finding(self) -> Iterator[Reading]:
        if not (finding := self._subject.finding):
            return
        about = AboutFinding(self._case, self._library, finding)
        if found := intents.first_match(intents.OF_A_FINDING, self._said):
            intent, rest = found
            if intent == "verify" and self._subject.question and self._said.endswith((" it", " that")):
                return  # It is about our question.
            left_over = self._left_over(rest)
            score = (0.87 if intent in intents.VAGUE else 1.05) - (
                min(left_over, 0.2) if intent in _ANY_OBJECT else left_over
            )
            # A setting's own risk is the better answer where the fix changes one.
            score -= 0.4 * (
                intent == "risk" and "Risk:" not in self._subject.text() and bool(self._subject.keys)
            )
            score += 0.3 * (intent == "why" and not self._library.articles.terms(rest))
            yield Reading("finding", score, about.answer(intent), intent)
        if suspicion := intents.SUSPECTS.search(self._said):
            fit, answer = about.suspected(suspicion["cause"] or suspicion["kind"] or suspicion["agent"])
            yield Reading("finding", fit, answer, "suspected")

    def _from_articles(self) -> Iterator[Reading]:
        finding, library = self._subject.finding, self._library
        others = self._case.suspects[1:_OPEN_CAUSES] if self._subject.question else []
        causes = [each.id for each in (finding, *others) if each]
        causes = causes or [id for id in self._case.words.related if id in self._case.knowledge.causes][:2]
        matches = library.articles.search(self._words, causes, finding.title if finding else "")
        for match in matches[:_ARTICLES_CONSIDERED]:
            way = match.article.kind if match.article.kind in (*_TIED, "howto", "question") else "term"
            yield Reading(way, match.score, library.answer_from(match, self._words))


def purpose_of(case: Session, question: Question) -> Answer:
    bearing = [(str(f.confidence), f.title) for f in case.diagnosis.findings if f.id in question.separates]
    if bearing:
        return Answer(paragraphs=["The answer bears on these causes:"], details=bearing[:16])
    about = case.knowledge.facts[question.source].about
    text = f"Nothing that I have settles it, and {about} is the likeliest place to show more."
    return Answer(paragraphs=[text])
