"""python -m scripts.freeze [NAME...]: plays the campaigns of this version, and stores them in tests/frozen/.

Until the release it may be run again. A released version's folder is never changed.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from sss_pages import __version__
from sss_pages.record.released import RELEASES
from tests.thawing import FOLDER

from .freezing.campaigns import CAMPAIGNS
from .freezing.table import Table


def main(names: list[str]) -> None:
    if __version__ in RELEASES:
        sys.exit(f"{__version__} has been released. Raise the version first.")
    if not set(names) <= CAMPAIGNS.keys():
        sys.exit(f"{__doc__}\nThe names: {', '.join(CAMPAIGNS)}")
    for name in names or CAMPAIGNS:
        # No copy of the engine is frozen.
        with tempfile.TemporaryDirectory() as scratch, patch("sss_pages.store.engine.engine_copy", dict):
            CAMPAIGNS[name](table := Table(Path(scratch)))
            target = FOLDER / __version__ / name
            shutil.rmtree(target, ignore_errors=True)
            table.freeze(target)
        print(f"{name}: {sum(file.stat().st_size for file in target.rglob('*.*')) // 1000} KB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
