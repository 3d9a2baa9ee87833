"""Act on a reply to the question that the chat has open."""

from sparktriage.chat import answers
from sparktriage.chat.asking import MENU, Ask, FixOffered, Menu, Offer
from sparktriage.chat.inquiry import Inquiry
from sparktriage.engine.search import retrieval_for
from sparktriage.facts.values import DONT_KNOW
from sparktriage.session.steps import Step
from sparktriage.sources.request import Request

BARE_ANSWER_WORDS = 4


class Replies:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self._voice = inquiry, inquiry.voice

    def hear(self, line: str) -> list[str]:
        """Nothing, if the line does not answer the open question."""
        match self._inquiry.pending:
            case Ask() as ask:
                return self._answer_fact(ask, line)
            case Offer() as offer:
                return self._answer_offer(offer, line)
            case Menu() as menu:
                return self._answer_menu(menu, line)
            case FixOffered(finding):
                if answers.has_not_tried(line):
                    return [self._voice.say("Tell me when you have tried it. /save keeps this for later.")]
                worked = answers.fix_worked(line)
                return [] if worked is None else self._inquiry.follow_up(finding, worked)
        return []

    def _answer_fact(self, ask: Ask, line: str) -> list[str]:
        question = ask.question
        spec = self._inquiry.case.knowledge.facts[question.fact]
        value = answers.answer_to(spec, line, self._inquiry.case.knowledge.index.synonyms)
        if value is None:
            return []
        if value == DONT_KNOW:
            return self._pass_over(ask)
        # "No, we use spot nodes" says more than its answer.
        words = line if len(line.split()) > BARE_ANSWER_WORDS else ""
        request = Request(answers={question.fact: value}, symptom=words)
        step = Step(label=f"your answer ({spec.about})", request=request)
        if line.lower() == value.lower():
            return self._inquiry.take(step)
        return [self._voice.say(f"Taken as: {value or 'none'}."), *self._inquiry.take(step)]

    def _pass_over(self, ask: Ask) -> list[str]:
        unknown = dict.fromkeys((ask.question.fact, ask.question.source), DONT_KNOW)
        step = Step(label='your "I don\'t know"', request=Request(answers=unknown))
        return [self._voice.say("We can do without it."), *self._inquiry.take(step)]

    def _answer_offer(self, offer: Offer, line: str) -> list[str]:
        if answers.does_not_know(line) and offer.instead:
            return self._pass_over(offer.instead)
        agreed = False if answers.does_not_know(line) else answers.consents(line)
        if agreed:
            return self._inquiry.take(self._inquiry.probed(offer.probes))
        if agreed is False:
            refusal = Step(label="your no", declined=offer.probes[0].name)
            return [self._voice.say("I will leave it alone."), *self._inquiry.take(refusal)]
        return []

    def _answer_menu(self, menu: Menu, line: str) -> list[str]:
        place = answers.menu_number(line, len(menu.playbooks) + 1)
        if place is None and (place := self._described_on(menu, line)) is not None:
            words = Request(symptom=f"{line}\n{menu.playbooks[place].title}")
            return self._inquiry.take(Step(label="what you last said", request=words, declined=MENU))
        if place is not None and place < len(menu.playbooks):
            words = Request(symptom=menu.playbooks[place].title)
            return self._inquiry.take(Step(label="your choice", request=words, declined=MENU))
        if place is not None or answers.does_not_know(line) or answers.yes_or_no(line) is False:
            return self._inquiry.take(Step(label="your choice", declined=MENU))
        return []

    def _described_on(self, menu: Menu, line: str) -> int | None:
        """The place of the playbook that the line describes by itself."""
        ids = [playbook.id for playbook in menu.playbooks]
        described = retrieval_for(self._inquiry.case.knowledge, line).described
        return next((ids.index(id) for id in described if id in ids), None)
