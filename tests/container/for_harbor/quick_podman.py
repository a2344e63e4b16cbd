"""Harbor's Podman back end, less the start-up of podman-compose at every command.

The image, container, mounts and limits are still the ones that Harbor makes. Use it for tasks of
many steps: `harbor run -e quick_podman:QuickPodman`.
"""

import asyncio

from harbor.environments.base import ExecResult
from harbor.environments.podman import PodmanEnvironment


class QuickPodman(PodmanEnvironment):
    container = None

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
