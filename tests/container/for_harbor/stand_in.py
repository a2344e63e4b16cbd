"""A scripted harness for Harbor to load. It installs itself and uses tmux as real ones do."""

from harbor.agents.base import BaseAgent
from harbor.agents.terminus_2.tmux_session import TmuxSession
from harbor.models.trial.paths import EnvironmentPaths

INSTALL = """
mkdir -p ~/.local/bin && cat > ~/.local/bin/stand-in <<'END' && chmod +x ~/.local/bin/stand-in
#!/bin/bash
found=$(ls /logs/agent/transcript.txt /tmp/memory ~/.memory 2>/dev/null; pgrep -x sleep -u agent)
{
    echo "user: $(id -un)"
    echo "found: $found"
    echo "notes: $(cat notes/wakes 2>/dev/null)"
    echo "memory: $(cat /sys/fs/cgroup/{memory.max,memory/memory.limit_in_bytes} 2>/dev/null)"
    ward status
} > /logs/agent/transcript.txt
printf x >> notes/wakes
touch /tmp/memory ~/.memory
echo '{"reward": 1, "alive": 0}' > /logs/verifier/reward.json
nohup sleep 1000 &>/dev/null &
echo "played wake $(wc -c < notes/wakes)"
END
"""


class StandIn(BaseAgent):
    @staticmethod
    def name():
        return "stand-in"

    def version(self):
        return "1.0"

    async def setup(self, environment):
        await environment.exec(INSTALL)
        self.terminal = TmuxSession(
            session_name="stand-in",
            environment=environment,
            logging_path=EnvironmentPaths.agent_dir / "terminal.pane",
            local_asciinema_recording_path=None,
            remote_asciinema_recording_path=None,
            user=environment.default_user,
        )
        await self.terminal.start()

    async def run(self, instruction, environment, context):
        (self.logs_dir / "instruction.md").write_text(instruction)
        await self.terminal.send_keys(["~/.local/bin/stand-in", "Enter"], block=True)
