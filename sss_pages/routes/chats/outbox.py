"""What a bot has to say to people in private, and saying each thing no more than once."""

import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial

from ...kernel.text import Lang, Text, text
from ...store.campaign import Campaign
from ...store.gaps import lost_messages
from ...words.narrator import Narrator
from ..route import Verdict
from .memory import Contact, Keeper, Memory, Outgoing, Received
from .reminders import to_remind
from .service import Bot, ChatError, Post
from .sorting import contents_of

_WORTH_SAYING = timedelta(days=2)
_MOST_UNSEATED = 100


class Writer:
    """Fills the outbox, from the campaign as it was pushed."""

    def __init__(self, campaign: Campaign, voices: dict[Lang, Narrator], desk: str, now: datetime) -> None:
        self._campaign, self._voices, self._desk, self._now = campaign, voices, desk, now
        self._status = campaign.status(now)
        seats = self._status.entry["seats"] if self._status.entry else {}
        self._keys = {player: seat["keys"]["sign"] for player, seat in seats.items()}

    def write(self, verdicts: dict[str, Verdict], memory: Memory) -> None:
        """`verdicts` are by the identities of what was judged. Another run may have answered some."""
        settled = [item for item in memory.inbox if item.reply or item.identity in verdicts]
        memory.inbox = [item for item in memory.inbox if not (item.reply or item.identity in verdicts)]
        memory.outbox = [letter for letter in memory.outbox if letter.expires > self._now]
        with_verdicts = {item.chat for item in settled if not item.reply}
        for item in settled:
            if verdict := verdicts.get(item.identity):
                self._note_contact(item, verdict, memory)
                self._answer(item, verdict.lines, "" if verdict.accepted else self._desk, memory)
            elif item.reply["key"] != "chat.help":
                self._answer(item, [item.reply], "", memory)
            elif item.chat not in with_verdicts:
                self._answer(item, [item.reply], self._desk, memory)
        self._ask_again(memory)
        silent = to_remind(self._campaign, self._status, self._now)
        if (
            silent
            and memory.reminded != self._status.deadline
            and self._campaign.settings.notifications.announce
        ):
            memory.reminded = self._status.deadline
            self._tell(silent, "chat.reminder", memory)
        # Those who have sent orders come first.
        known = {memory.contacts[key].chat for key in self._keys.values() if key in memory.contacts}
        memory.outbox.sort(key=lambda letter: letter.chat not in known)

    def _answer(self, item: Received, lines: list[Text], link: str, memory: Memory) -> None:
        said = [self._voices[memory.languages.get(item.chat, item.language)].say(line) for line in lines]
        if not any((letter.chat, letter.lines) == (item.chat, said) for letter in memory.outbox):
            expires = self._now + _WORTH_SAYING
            letter = Outgoing(
                identity=item.identity,
                chat=item.chat,
                reply_to=item.number,
                lines=said,
                link=link,
                expires=expires,
            )
            memory.outbox.append(letter)

    def _note_contact(self, item: Received, verdict: Verdict, memory: Memory) -> None:
        """A copy of a parcel displaces nobody: only new orders show whose chat this is."""
        if not (verdict.accepted or verdict.waits):
            return
        contents, contact = contents_of(item), Contact(chat=item.chat, language=item.language)
        for card, _ in contents.cards:
            memory.contacts.setdefault(card.sign, contact)
        for envelope, _ in contents.envelopes:
            if envelope.digest() in item.fresh and envelope.player in self._keys:
                memory.contacts[self._keys[envelope.player]] = contact
        for key in [key for key in memory.contacts if key not in self._keys.values()][:-_MOST_UNSEATED]:
            del memory.contacts[key]

    def _ask_again(self, memory: Memory) -> None:
        entry, deadline = self._status.entry, self._status.deadline
        if memory.gap and entry and entry["next"] and deadline and lost_messages(self._campaign):
            if deadline <= self._now:
                # It has yet to be moved.
                return
            since, until = map(self._campaign.settings.schedule.local, memory.gap)
            self._tell(entry["next"]["awaiting"], "chat.send_again", memory, since=since, until=until)
        memory.gap = None

    def _tell(self, players: Iterable[str], key: str, memory: Memory, **facts: Text | str) -> None:
        entry, deadline, settings = self._status.entry, self._status.deadline, self._campaign.settings
        assert entry and entry["next"] and deadline
        facts |= {"campaign": settings.title, "deadline": settings.schedule.local(deadline)}
        for player in players:
            if contact := memory.contacts.get(self._keys[player]):
                words = text(key, step=entry["next"]["title"], player=entry["seats"][player]["name"], **facts)
                lines = [self._voices[memory.languages.get(contact.chat, contact.language)].say(words)]
                memory.outbox.append(
                    Outgoing(
                        identity=secrets.token_hex(8),
                        chat=contact.chat,
                        lines=lines,
                        link=self._desk,
                        expires=deadline,
                    )
                )


def send_all(bot: Bot, keeper: Keeper, memory: Memory) -> None:
    """Telegram cannot tell a repeated message from a new one, so each is struck off before it is sent.

    A run that is killed between the two loses that one answer.
    """
    while True:
        memory, letter = keeper.change(memory, _take_first)
        if letter is None:
            return
        try:
            bot.send(letter.chat, Post(letter.lines, letter.link, b"", letter.reply_to, letter.identity))
        except ChatError as failure:
            # Someone has blocked the bot.
            if failure.code == "chat_refused":
                continue
            if failure.code != "chat_silent":
                keeper.change(memory, partial(_put_back, letter))
            raise


def _take_first(memory: Memory) -> Outgoing | None:
    return memory.outbox.pop(0) if memory.outbox else None


def _put_back(letter: Outgoing, memory: Memory) -> None:
    memory.outbox.insert(0, letter)
