"""A written scenario as YAML that reads like one typed by a person."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

LINE = 100


def as_yaml(written: dict[str, Any]) -> str:
    yaml = YAML()
    yaml.width = 10 * LINE  # `_laid_out` has decided where lines break
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    text.write("# Written by `wardbench generate`. Simulated patients: not for patient care.\n")
    yaml.dump(_laid_out(written, 0), text)
    return text.getvalue()


def _laid_out(part: Any, indent: int) -> Any:
    """Whatever fits on its line stays on it."""
    node: Any
    if isinstance(part, dict):
        node = CommentedMap({key: _laid_out(value, indent + 2) for key, value in part.items()})
    elif isinstance(part, list):
        node = CommentedSeq([_laid_out(value, indent + 2) for value in part])
    else:
        return part
    if indent + len(repr(part).replace("'", "")) <= LINE or _is_words(part):
        node.fa.set_flow_style()
    return node


def _is_words(part: Any) -> bool:
    return isinstance(part, list) and all(isinstance(v, str) and len(v) < 12 for v in part)
