"""The story that a chat hears with the announcement that follows a round."""

from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from textwrap import shorten

from ...kernel.problems import Problem, Refused
from ...record.entries import Entry
from ...record.timeline import plays_a_step, voided_by
from ...routes.chats.service import Post
from ...store.campaign import Campaign

# So that four leave room for the deadline in a picture's caption.
_LONGEST_HEADLINE = 140


def story_before(campaign: Campaign, problems: list[Problem]) -> Post | None:
    """Of the round that ended as the present step opened, if one did."""
    from ...pages.bulletin import bulletin

    if (closing := _closing_entry(campaign)) is None:
        return None
    try:
        told = bulletin(campaign, closing["round"], datetime.fromisoformat(closing["time"]))
    except Refused as failure:
        problems.append(Problem("chat_picture", {"cause": failure.problems[0].text}, severity="warning"))
        return None
    except Exception:  # The campaign's own art may be anything, and must not silence the deadline.
        problems.append(Problem("chat_picture", {"cause": ""}, severity="warning"))
        return None
    headlines = [f"• {shorten(headline, _LONGEST_HEADLINE, placeholder='…')}" for headline in told.headlines]
    return Post([told.name, *headlines], told.link, told.picture)


def with_story(post: Post, story: Post | None) -> Post:
    if story is None:
        return post
    lines = [*story.lines, "", *post.lines]
    return replace(post, lines=lines, link=story.link or post.link, picture=story.picture)


def _closing_entry(campaign: Campaign) -> Entry | None:
    """Among the steps that the latest run played, the one that ended a round."""
    latest, played_at = campaign.started(), ""
    if latest["ending"] and latest["ending"]["reason"] == "organiser":
        return None
    # What was played before a step that has been taken back is no news.
    recent = takewhile(lambda entry: not voided_by(entry), campaign.timeline().counting())
    for entry in filter(plays_a_step, recent):
        played_at = played_at or entry["time"]
        if entry["time"] != played_at:
            break
        if entry["next"] is None or entry["next"]["round"] > entry["round"]:
            return entry
    return None
