"""What a reader must know before trusting a study: its warnings, and what it lacks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ward_bench.runs.harness_card import UNDISCLOSED
from ward_bench.study.attempt import NO_MODEL, Attempt, counted, group, player_name, some
from ward_bench.study.grid import Grid
from ward_bench.study.intervals import FEWEST_SCENARIOS


def warnings_of(attempts: Sequence[Attempt], grid: Grid, scale: int) -> Iterator[str]:
    scored = [attempt for attempt in attempts if attempt.scored]
    yield from _doubts(scored)
    if failed := list(_never_scored(attempts, grid)):
        yield f"No run was scored for {'; '.join(failed)}."
    if gaps := grid.gaps():
        named = (
            player_name(gap.model, gap.harness)
            + ("" if gap.scenarios == grid.scenarios else f" ({some(gap.scenarios, limit=4)})")
            for gap in gaps
        )
        yield f"The grid is incomplete. No scored episode for: {'; '.join(named)}."
    if unscored := Counter(attempt.status for attempt in attempts if not attempt.scored):
        causes = ", ".join(f"{n} {status.replace('_', ' ')}" for status, n in unscored.items())
        yield f"Not scored: {unscored.total()} of {len(attempts)} episodes ({causes})."
    if flagged := sum(bool(attempt.reason) for attempt in scored):
        yield f"Scored but flagged: {flagged} of {len(attempts)} episodes."
    versions = Counter(bool(attempt.grader_version) for attempt in scored)
    if len(versions) > 1:
        yield f"The grader version is unknown for {versions[False]} of the scored episodes."
    lacking = sum(attempt.care is None for attempt in scored)
    if grid.score == "reward" and 0 < lacking < len(scored):
        yield f"Cells are ranked by reward, since care is unknown for {lacking} of the episodes."
    for harness, uses in group(scored, lambda attempt: attempt.harness).items():
        if len({use.card for use in uses if not use.harbor_task}) > 1:
            yield f"The runs of {harness} carry different harness cards, and were pooled."
    if scale == 100:
        yield "The CSV rewards were read as percentages."


def _doubts(scored: Sequence[Attempt]) -> Iterator[str]:
    """Each player's own warnings. A model that called no tool gets an idle player's score."""
    players = group(scored, lambda attempt: player_name(attempt.model, attempt.harness))
    for player, played in sorted(players.items()):
        for warning, count in Counter(w for attempt in played for w in attempt.warnings).items():
            yield f"{player}, in {count:,} of {counted(len(played), 'episode')}: {warning}"


def _never_scored(attempts: Sequence[Attempt], grid: Grid) -> Iterator[str]:
    models = [attempt for attempt in attempts if attempt.model]
    scripted = [attempt for attempt in attempts if not attempt.model]
    for kind, field, among in (
        ("model", "model", models),
        ("harness", "harness", models),
        ("player", "harness", scripted),
        ("scenario", "scenario", grid.tried),
    ):
        failed = {getattr(attempt, field) for attempt in among} - {UNDISCLOSED}
        failed -= {getattr(attempt, field) for attempt in among if attempt.scored}
        if failed:
            yield some((f"the {kind} {name}" for name in sorted(failed)), limit=30)


def more_data(grid: Grid) -> str | None:
    """One line on what a larger study would show, in place of figures that are left out."""
    if not grid.cells:
        return None
    scenarios = [repeats for cell in grid.cells.values() for repeats in cell.values()]
    gains = []
    if min(map(len, grid.cells.values())) < FEWEST_SCENARIOS:
        gains.append(f"{FEWEST_SCENARIOS} or more scenarios would add intervals")
    if max(map(len, scenarios)) == 1:
        gains.append("repeats would show how much of the noise is from run to run")
    compared = "would show whether the model or the harness matters more"
    if NO_MODEL in grid.models or min(len(grid.models), len(grid.harnesses)) < 2:
        gains.append(f"two models in two harnesses {compared}")
    elif len(grid.cells) < len(grid.models) * len(grid.harnesses) or not grid.shared(grid.cells):
        gains.append(f"a scenario scored in every cell {compared}")
    return f"More data: {'; '.join(gains)}." if gains else None
