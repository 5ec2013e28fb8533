"""Build the site into the wheel, so that running `table21` needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, _version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools import install, site

        self._folder = tempfile.TemporaryDirectory()
        try:
            install.node_modules()
            site.build(Path(self._folder.name))
        except install.SetupError as error:
            sys.exit(str(error))
        build_data["force_include"][self._folder.name] = "table21/site"

    def finalize(self, *_: object) -> None:
        self._folder.cleanup()
