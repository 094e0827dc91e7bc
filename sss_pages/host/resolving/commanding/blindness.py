"""Keeps a blind master from learning secrets out of the answers to their commands."""

from dataclasses import replace

from ....kernel.problems import Problem
from ....kernel.text import text
from ....sealing.command import SealedCommand
from .requests import Done

# Refusals that follow from the command and the public record alone. Any other might tell of the hidden state.
PUBLIC_CAUSES = {
    *("command_forged", "command_stale", "command_unreadable", "command_unknown", "command_fields"),
    *("command_repeated", "command_needs_card", "command_needs_host_key", "command_no_preview"),
    *("card_not_taken", "roster_changed", "rules_not_pushed", "foreign_card", "key_not_new", "bad_reason"),
    *("not_started", "already_started", "campaign_over", "not_over", "already_revealed", "player_count"),
    *("already_paused", "not_paused", "deadline_in_past", "no_such_seat", "no_such_temper", "route_down"),
    *("nothing_to_replay", "replay_would_undo", "needs_upgrade", "newer_record", "step_not_played"),
    *("reopen_would_undo", "replay_after_reopen", "blind_correction", "host_engine_differs"),
}
# Before the start there are no secrets, and these acts never look at any.
_PUBLIC_ACTS = (
    *("map", "start", "approve", "refuse", "play", "pause", "resume", "deadline", "end", "reveal", "hide"),
    # These are refused on public grounds alone: see `MasterPowers`.
    *("tell", "secret", "roll", "give", "take", "event", "join", "join-bot"),
)


def for_a_blind_master(command: SealedCommand, done: Done) -> Done:
    if command.act in _PUBLIC_ACTS:
        return done
    if public := [problem for problem in done.problems if problem.code in PUBLIC_CAUSES]:
        return Done(problems=public)
    if command.is_preview:
        # The same whether it would work or not: a preview leaves no entry, so it could be asked at will.
        return Done(told=[text("master.blind_preview")])
    return replace(done, problems=[Problem("command_refused_blindly")] if done.problems else [])
