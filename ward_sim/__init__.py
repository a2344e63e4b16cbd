"""The world: a ward that is a pure function of its scenario and the agent's commands."""

ENGINE_REVISION = 1
