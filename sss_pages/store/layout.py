"""Where each file of a campaign lies, from the repository's root."""

SETTINGS = "campaign/campaign.yaml"
HOST = "campaign/host.yaml"
MASTER = "campaign/master.yaml"
COMMANDS = "campaign/commands"
APPLICANTS = "campaign/applicants"
MAP = "campaign/map.yaml"
# From the folder of map.yaml, which names it: where the map maker's picture is put.
MAP_PICTURE = "map.webp"
RULES = "campaign/rules.yaml"
REQUIREMENTS = "campaign/requirements.txt"
PLAYERS = "campaign/players"
PAGES = "campaign/pages"
EARLIER_ROUNDS = "campaign/earlier-rounds.md"
RECORD = "campaign/record"
WORDS = "campaign/words"
RECEIPTS = "campaign/receipts"
LETTERS = "campaign/letters"
HALL = "campaign/hall"
PICTURES = "campaign/pictures"
STALLS = "campaign/stalls"
ROUTES = "campaign/routes"
REVEALED = "campaign/revealed"
REVEALED_KEY = f"{REVEALED}/host-key.txt"
ORDERS = "orders"
ENGINE = "engine"
TEMPLATES = "templates"
SITE = "site"
# Within an entry's folder.
HIDDEN = "state.age"
MASTER_REPORT = "master.age"
NEW_CARD = "card.yaml"
SIGNED_COMMAND = "command.yaml"
SHARES = "shares"
PORTRAIT_SUFFIXES = (".png", ".jpg", ".webp")


def entry_folder(number: int) -> str:
    return f"{RECORD}/{number:04}"


def entry_path(number: int) -> str:
    return f"{entry_folder(number)}/public.json"


def secrets_path(number: int) -> str:
    return f"{REVEALED}/{number:04}.json"


def gap_path(step: int) -> str:
    return f"{ROUTES}/gaps/{step:04}.json"


def slot_of(path: str) -> str:
    """Of an envelope or a receipt."""
    return path.split("/")[-2]


def words_path(digest: str) -> str:
    return f"{WORDS}/{digest}.json"


def card_path(player: str) -> str:
    return f"{PLAYERS}/{player}.yaml"


def envelope_path(slot: str, player: str, serial: int) -> str:
    return f"{ORDERS}/{slot}/{player}-{serial}.yaml"


def receipt_path(slot: str, player: str, serial: int) -> str:
    return f"{RECEIPTS}/{slot}/{player}-{serial}.age"


def report_name(player: str) -> str:
    return f"reports/{player}.age"


def resealed_name(player: str, number: int) -> str:
    return f"resealed/{player}/{number:04}.age"
