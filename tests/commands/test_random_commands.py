"""A short run of `make fuzz`."""

from tests.commands.random_commands import fuzz, never_carried_out


def test_every_kind_of_command_at_random_gives_no_internal_error_and_replays():
    counts = fuzz(2500, per_episode=800, names=["expert-24h", "portal", "calculation", "ward-24h"])
    assert not never_carried_out(counts)
