"""A small campaign with a master's key."""

from datetime import UTC, datetime

from sss_pages.client.master import Master
from sss_pages.sealing.command import Request
from sss_pages.sealing.line import line_of
from sss_pages.store.commands import read_outcome, serials
from tests.host.stage import Stage


class MasterStage(Stage):
    @classmethod
    def with_master(cls, folder):
        stage = cls.enrolling(folder)
        stage.amend("master-key", stage.key_file("master"))
        return stage

    def copy(self, folder):
        return MasterStage(super().copy(folder).folder)

    def as_master(self, *arguments, **options):
        return self.as_player("master", *arguments, **options)

    def sealed(self, name, *, card="", preview=False, **fields):
        request = Request({"name": name, **fields}, card)
        return Master(self.campaign, self.key("master")).seal(request, datetime.now(UTC), preview=preview)

    def deliver(self, *parcels, **options):
        return self.run("submit", "-", stdin="\n".join(map(line_of, parcels)), **options)

    def resolve(self):
        return self.as_host("resolve")

    def outcome(self, parcel=None):
        return read_outcome(
            self.campaign, parcel.serial if parcel else serials(self.campaign)[-1], self.key("master")
        )

    def causes(self, parcel=None):
        return [problem["code"] for problem in self.outcome(parcel)["problems"]]

    def command(self, name, **fields):
        self.deliver(parcel := self.sealed(name, **fields))
        self.resolve()
        return self.outcome(parcel)
