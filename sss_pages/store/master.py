"""The master's public keys: in `campaign/master.yaml` until the start, and in the record from then on."""

from ..kernel.problems import refusal
from ..record.entries import MasterRecord
from ..sealing.keys import is_recipient
from .campaign import Campaign
from .files import SETTINGS_FORMAT, read_versioned
from .layout import MASTER


def master_of(campaign: Campaign) -> MasterRecord | None:
    latest = campaign.latest()
    return latest.get("master") if latest else first_master(campaign)


def is_blind(campaign: Campaign) -> bool:
    master = master_of(campaign)
    return master is not None and master["blind"]


def first_master(campaign: Campaign) -> MasterRecord | None:
    path = campaign.root / MASTER
    if not path.exists():
        return None
    said = read_versioned(path).plain()
    if (
        not isinstance(said, dict)
        or said.keys() != {"age", "sign", "blind"}
        or not is_recipient(str(said["age"]))
    ):
        raise refusal("damaged_file", file=path)
    return {"age": said["age"], "sign": str(said["sign"]), "blind": str(said["blind"]).lower() == "true"}


def master_file(master: MasterRecord) -> dict[str, bytes | None]:
    values = {"format": SETTINGS_FORMAT, **master, "blind": str(master["blind"]).lower()}
    return {MASTER: "".join(f"{name}: {value}\n" for name, value in values.items()).encode()}
