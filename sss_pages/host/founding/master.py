"""Names the master of a campaign that is still enrolling."""

from ...kernel.problems import refusal
from ...record.entries import PublicKeys
from ...store.campaign import Campaign
from ...store.master import is_blind, master_file


def name_master(campaign: Campaign, keys: PublicKeys) -> None:
    with campaign.git.exclusive():
        if campaign.numbers():
            raise refusal("already_started")
        if keys["age"] in [campaign.host()["age"], *(card.age for card in campaign.cards().values())]:
            raise refusal("key_not_new")
        campaign.git.commit(master_file({**keys, "blind": is_blind(campaign)}), "Name the master")
