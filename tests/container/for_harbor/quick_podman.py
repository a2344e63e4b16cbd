"""Harbor's Podman back end, less the start-up of podman-compose at every command.

The image, container, mounts and limits are still the ones that Harbor makes. Use it for tasks of
many steps: `harbor run -e quick_podman:QuickPodman`, with this folder on PYTHONPATH.
It leaves `own-share.json` in the trial's folder: the wall time of the task's own commands,
and all CPU time spent in the container.
"""

import asyncio
import json
import time

from harbor.environments.base import ExecResult
from harbor.environments.podman import PodmanEnvironment

OURS = ("/opt/ward", "(/solution/solve.sh)", "(/tests/test.sh)")
CPU_SECONDS = """cd /sys/fs/cgroup
awk '/^usage_usec/ {print $2 / 1e6}' cpu.stat 2>/dev/null || awk '{print $1 / 1e9}' cpuacct/*.usage
"""


class QuickPodman(PodmanEnvironment):
    container = None
    wall_seconds = 0

    async def exec(self, command, *args, **kwargs):
        started = time.monotonic()
        result = await super().exec(command, *args, **kwargs)
        if command.startswith(OURS):
            self.wall_seconds += time.monotonic() - started
        return result

    async def stop(self, delete):
        try:
            cpu = await self.exec(CPU_SECONDS, user="root")
            share = {"wall_seconds": round(self.wall_seconds), "cpu_seconds": float(cpu.stdout)}
            (self.trial_paths.trial_dir / "own-share.json").write_text(json.dumps(share))
        finally:
            await super().stop(delete)

    async def start(self, force_build):
        await super().start(force_build)
        self.container = await self._platform._resolve_service_container("main")

    async def _run_docker_compose_command(
        self, command, check=True, timeout_sec=None, stdin_data=None, on_output=None
    ):
        if self.container is None or command[0] not in ("exec", "cp"):
            return await super()._run_docker_compose_command(
                command, check, timeout_sec, stdin_data, on_output
            )
        if command[0] == "cp":
            words = [word.replace("main:/", f"{self.container}:/") for word in command]
        else:
            words = ["-i" if word == "-T" else word for word in command[: command.index("main")]]
            words += [self.container, *command[len(words) + 1 :]]
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            "podman", *words, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT
        )
        output, _ = await asyncio.wait_for(process.communicate(stdin_data or b""), timeout_sec)
        if check and process.returncode:
            raise RuntimeError(f"podman {' '.join(words)}: {output!r}")
        return ExecResult(stdout=output.decode(errors="replace"), return_code=process.returncode)
