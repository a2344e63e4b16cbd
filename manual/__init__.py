"""Templates of the three files that the agent gets."""
