"""Runs as `python -m ward_bench.agents.reference`, or as `python FOLDER` on a copy."""

import importlib
import importlib.util
import sys
from pathlib import Path

package = __package__
if not package:
    # Run as a folder, it is no package until it is made one, whatever the folder is called.
    package = "ward_reference"
    spec = importlib.util.spec_from_file_location(package, Path(__file__).with_name("__init__.py"))
    assert spec and spec.loader
    sys.modules[package] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[package])

sys.exit(importlib.import_module(f"{package}.standalone").main())
