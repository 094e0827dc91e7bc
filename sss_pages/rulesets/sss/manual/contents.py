"""Each edition's rules pages, in order."""

from . import intrigue, realm, round, war

CHAPTERS = {
    "v1_2": (round.sheets, realm.sheets, war.sheets, intrigue.sheets_1_2),
    "v2_1": (round.sheets, realm.sheets, war.sheets, intrigue.sheets_2_1),
}
