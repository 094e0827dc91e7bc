"""Makes a campaign repository."""

import secrets
from pathlib import Path

from ...kernel.map_files import generate_map, map_text
from ...kernel.problems import excerpt, refusal
from ...kernel.registry import book_of, ruleset_class
from ...kernel.source import clean
from ...kernel.text import Lang
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.engine import is_engine_checkout
from ...store.layout import SETTINGS
from ...store.scaffold import campaign_files
from ...store.writing import public_keys
from ...words.narrator import Narrator

DEFAULT_RULESET = "sss-2.1"
MAX_TITLE = 120


def campaign_root(folder: Path) -> Path:
    """Refuses a folder that is a campaign already. The checkout's own `campaign/` stands for the checkout."""
    root = folder.resolve()
    if root.name == "campaign" and is_engine_checkout(root.parent):
        root = root.parent
    if (root / SETTINGS).exists():
        raise refusal("campaign_exists", file=root / SETTINGS)
    return root


def generated_text(ruleset_id: str, players: int, seed: str, lang: Lang) -> str:
    """With how to get the same map again. Raises `Refused`."""
    game, seed = ruleset_class(ruleset_id), excerpt(seed)
    chart = map_text(game, generate_map(book_of(game), players, seed), lang)
    return f"# {Narrator(lang)('map.generated', players=players, seed=seed)}\n{chart}"


def new_seed() -> str:
    return str(secrets.randbelow(10**6))


def create_campaign(
    root: Path, ruleset_id: str, key: Key, title: str, lang: Lang, chart: str = ""
) -> Campaign:
    """`chart` is a map's text, in place of the game's own."""
    ruleset = ruleset_class(ruleset_id)
    title = " ".join(clean(title).split())[:MAX_TITLE] or Narrator(lang, ruleset.word_folders)("ruleset.name")
    root.mkdir(parents=True, exist_ok=True)
    campaign = Campaign(root)
    if not (root / ".git").exists():
        campaign.git.run("init", "--quiet", "--initial-branch=main")
    campaign.git.commit(
        campaign_files(root, ruleset, title, public_keys(key), Narrator(lang), chart), "Create the campaign"
    )
    return campaign
