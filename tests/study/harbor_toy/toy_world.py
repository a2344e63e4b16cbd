"""An environment and a scripted agent for Harbor itself to load. See record.py."""

import asyncio
import json
import shutil
import tempfile
from pathlib import Path

from harbor.agents.base import BaseAgent
from harbor.agents.installed.base import ApiRateLimitError
from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities

ENTER = """
mount --bind -o ro /usr "$1/usr" && mount --rbind /dev "$1/dev" &&
mount --bind "$2" "$1/logs/agent" && mount --bind "$3" "$1/logs/verifier" &&
mount --bind "$4" "$1/logs/artifacts" && exec chroot "$1" bash -c "$5"
"""


class Chroot(BaseEnvironment):
    """The machine's /usr in private namespaces, with /logs mounted as Docker mounts it."""

    @staticmethod
    def type():
        return "chroot"

    @property
    def capabilities(self):
        return EnvironmentCapabilities(mounted=True)

    def _validate_definition(self):
        pass

    async def start(self, force_build):
        self.root = Path(tempfile.mkdtemp())
        for name in ("usr", "dev", "tmp", "logs/agent", "logs/verifier", "logs/artifacts"):
            (self.root / name).mkdir(parents=True)
        for name in ("bin", "lib", "lib64"):
            (self.root / name).symlink_to(f"usr/{name}")

    async def stop(self, delete):
        shutil.rmtree(self.root)

    def inside(self, path):
        return self.root / str(path).lstrip("/")

    async def upload_file(self, source_path, target_path):
        shutil.copy(source_path, self.inside(target_path))

    async def upload_dir(self, source_dir, target_dir):
        shutil.copytree(source_dir, self.inside(target_dir), dirs_exist_ok=True)

    async def download_file(self, source_path, target_path):
        shutil.copy(self.inside(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(self.inside(source_dir), target_dir, dirs_exist_ok=True)

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        paths = self.trial_paths
        logs = [paths.agent_dir, paths.verifier_dir, paths.artifacts_dir / "logs/artifacts"]
        process = await asyncio.create_subprocess_exec(
            *("unshare", "--mount", "--net", "sh", "-c", ENTER, "-", self.root, *logs, command),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        out, err = await process.communicate()
        return ExecResult(stdout=out.decode(), stderr=err.decode(), return_code=process.returncode)


class ToyScript(BaseAgent):
    """Does one piece of work a step, unless the instruction tells it to fail."""

    @staticmethod
    def name():
        return "toy-script"

    def version(self):
        return "1.0"

    async def setup(self, environment):
        pass

    async def run(self, instruction, environment, context):
        context.n_input_tokens, context.n_output_tokens, context.cost_usd = 100, 10, 0.25
        if "rate limit" in instruction:
            raise ApiRateLimitError("429 Too Many Requests")
        if "time out" in instruction:
            await asyncio.sleep(60)
        await environment.exec("echo done >> /tmp/work")
        steps = [
            {"step_id": 1, "source": "user", "message": instruction},
            {"step_id": 2, "source": "agent", "message": "Done."},
        ]
        agent = {"name": self.name(), "version": self.version()}
        trajectory = {"schema_version": "ATIF-v1.6", "agent": agent, "steps": steps}
        (self.logs_dir / "trajectory.json").write_text(json.dumps(trajectory))
