"""Asks a forge whether a new campaign can go to an address, before anything is made."""

from ...kernel.problems import refusal
from ...store.forge_settings import ForgeSettings
from ..syncing.access import Access


def check_vacant(place: ForgeSettings, *, is_ours: bool) -> str:
    """The token's login. `is_ours` says that an earlier run has pushed there already."""
    forge = Access(place, in_ci=False).forge
    user = forge.api.call("GET", "/user", allow=(404,))
    if not isinstance(user, dict) or "login" not in user:
        raise refusal("found_no_forge", url=place.url)
    login, owner = str(user["login"]), place.repository.partition("/")[0]
    if details := forge.api.call("GET", forge.path, allow=(404,)):
        if not details.get("permissions", {}).get("admin"):
            raise refusal("found_not_admin", login=login, repository=place.repository)
        if not is_ours and forge.api.call("GET", f"{forge.path}/branches", allow=(404,)):
            raise refusal("found_repository_taken", repository=place.repository)
    elif owner.casefold() != login.casefold() and not forge.api.call(
        "GET", f"/orgs/{owner}", allow=(403, 404)
    ):
        raise refusal("found_other_owner", login=login, owner=owner)
    return login
