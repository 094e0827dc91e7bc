"""Letters and speeches on the forge and in chats."""

from datetime import UTC, datetime, timedelta

from sss_pages.client.letterbox import Letterbox
from sss_pages.client.player import Player
from sss_pages.client.post import make_speech
from sss_pages.sealing.line import line_of
from sss_pages.store.campaign import Campaign
from tests.chats.conftest import ANNA, bot, clock, game, telegram_only  # noqa: F401
from tests.chats.discord import FakeDiscord
from tests.chats.standin import Outage
from tests.forge.conftest import github, pauses, prepared, table  # noqa: F401
from tests.forge.table import MARKER, run_sss


def box(root, key):
    return Letterbox(Player.with_key(Campaign(root), key))


def test_pull_requests_and_issues_bring_letters_with_no_key_at_hand(table, github):  # noqa: F811
    now = datetime.now(UTC)
    first, second, third = (
        box(table.root, table.keys["anna"]).seal(["boris"], f"{MARKER} {n}", now + timedelta(seconds=n))
        for n in range(3)
    )
    threads = [
        github.pull_request("anna", {"orders/letter.yaml": first.text()}),
        github.pull_request("anna", {"orders/1": line_of(second)}),
        github.add_thread("courier", "A letter", f"{line_of(third)}\n{line_of(first)}"),
    ]
    table.admit()
    assert [("letter is accepted" in thread.said, thread.state) for thread in threads] == [
        (True, "closed")
    ] * 3
    assert (len(table.held("campaign/letters")), table.held(), table.steps_played()) == (3, [], 0)
    letters = box(table.clone("boris"), table.keys["boris"]).letters()
    assert sorted(letter.text for letter in letters) == [f"{MARKER} {n}" for n in range(3)]


@telegram_only
def test_many_letters_in_a_chat_keep_no_orders_out(game, bot):  # noqa: F811
    game.configure(max_revisions="1")
    for n in range(10):
        letter = box(game.root, game.keys["anna"]).seal(
            ["boris"], MARKER, game.clock() + timedelta(seconds=n)
        )
        bot.write(ANNA, line_of(letter))
    bot.write(ANNA, game.line("anna"))
    game.resolve()
    assert (game.held(), len(box(game.root, game.keys["boris"]).letters())) == (["anna"], 10)


@telegram_only
def test_each_chat_hears_a_speech_once_as_plain_text_unless_it_is_hidden_first(game, bot, monkeypatch):  # noqa: F811
    game.configure(forge="{site: 'https://war.example'}")
    speeches = [
        make_speech(Campaign(game.root), game.keys[player], words, game.clock())
        for player, words in (("anna", "@everyone `**To arms**`\n*Now*"), ("boris", "Rude"))
    ]
    pile = game.root.parent / "pile.txt"
    pile.write_text("\n".join(map(line_of, speeches)))
    run_sss(game.root, "submit", pile)
    game.run("amend", "hide", speeches[1].id, "--reason", "Rudeness")
    with FakeDiscord().serving() as discord:
        for name, value in (bot.environ(group=True) | discord.environ()).items():
            monkeypatch.setenv(name, value)
        discord.outages.append(Outage("", status=400, times=2))
        assert "webhook_failed" in game.resolve()
        game.resolve()
        game.resolve()
    link = f"https://war.example/en/hall.html#{speeches[0].id}"
    [told], [posted] = ([said.text for said in chat.said if "hall" in said.text] for chat in (bot, discord))
    assert told.replace("\u2060", "").replace("\u200b", "") == (
        f"In the hall, player Anna:\n│ @everyone **To arms**\n│ Now\n{link}"
    )
    assert "\\*\\*To arms" in posted
