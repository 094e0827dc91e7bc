"""The master's public keys: in `campaign/master.yaml` until the start, and in the record from then on."""

from ..kernel.problems import refusal
from ..record.entries import MasterRecord, sha256
from ..record.private import MasterReport
from ..sealing.boxes import open_box
from ..sealing.keys import Key, Undecryptable, is_recipient
from .campaign import Campaign
from .files import SETTINGS_FORMAT, read_versioned
from .layout import MASTER, MASTER_REPORT, entry_folder


def master_of(campaign: Campaign) -> MasterRecord | None:
    latest = campaign.latest()
    return latest.get("master") if latest else first_master(campaign)


def is_blind(campaign: Campaign) -> bool:
    master = master_of(campaign)
    return master is not None and master["blind"]


def master_report(campaign: Campaign, key: Key) -> MasterReport:
    entry = campaign.started()
    path = campaign.root / entry_folder(entry["number"]) / MASTER_REPORT
    sealed = path.read_bytes() if path.is_file() else b""
    if sha256(sealed) != entry["files"].get(MASTER_REPORT):
        raise refusal("damaged_file", file=path)
    try:
        report: MasterReport = open_box(sealed, [key])
    except Undecryptable:
        raise refusal("wrong_master_key") from None
    return report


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
