"""Where results are kept between runs. platformdirs knows the same places, but takes a tenth of a check to load."""

import os
import sys
from pathlib import Path
from typing import Final

CACHE_VARIABLE: Final = "TSUKIMI_CACHE_DIR"


def cache_folder() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen)
    if sys.platform == "win32":
        variable, usual = "LOCALAPPDATA", "~/AppData/Local"
    else:
        variable, usual = "XDG_CACHE_HOME", "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    return Path(os.environ.get(variable) or os.path.expanduser(usual), "tsukimi")
