"""The README and the docs lead somewhere, and show only commands that exist."""

import re
import shlex
from pathlib import Path

import click
import pytest
from markdown_it import MarkdownIt

from ward_bench.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def parts(page):
    for token in MarkdownIt("js-default").parse(page.read_text(encoding="utf-8")):
        yield from [token, *(token.children or [])]


def links(page):
    targets = (part.attrGet("href") or part.attrGet("src") for part in parts(page))
    return [target for target in targets if target and "://" not in target]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(page):
    for part in parts(page):
        if part.type in ("fence", "code_inline"):
            for line in part.content.replace("\\\n", "").splitlines():
                if line.startswith("wardbench "):
                    yield shlex.split(line, comments=True)[1:]


@each_page
def test_every_link_leads_somewhere(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(PAGES[0]))


@each_page
def test_every_command_and_option_exists(page):
    for words in commands(page):
        command, context = main, click.Context(main)
        while isinstance(command, click.Group) and words and not words[0].startswith("-"):
            command = command.get_command(context, name := words.pop(0))
            assert command, name
        options = [[*p.opts, *p.secondary_opts] for p in command.get_params(context)]
        known = {name for names in options for name in names}
        assert {word for word in words if word.startswith("--")} <= known
