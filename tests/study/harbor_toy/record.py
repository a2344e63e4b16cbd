"""Have Harbor play toy tasks, and keep the job folders it writes in ../harbor_jobs.

Run it as root on Linux, with a Python that has `harbor==0.25.0`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
KEPT = HERE.parent / "harbor_jobs"
KEPT_FILES = {"result.json", "grade.json", "trajectory.json"}
WORK = "Carry out order O1."

# Job -> task -> the instruction of each wake. The multi-step tasks have one slot to spare.
JOBS = {
    "single": {"calm": [WORK], "no-reward": [WORK], "timeout": ["time out"]},
    "multi": {
        "calm": [WORK, WORK],
        "step-error": ["rate limit", WORK],
        "step-timeout": [WORK, "time out"],
        "no-reward": [WORK, WORK],
    },
}


def write_task(folder, wakes):
    files = {
        "environment/Dockerfile": "FROM scratch\n",
        "tests/test.sh": (HERE / "test.sh").read_text(),
        "tests/settings": f"WAKES={len(wakes)} ENDING={folder.name} SCENARIO={folder.name}\n",
    }
    config = 'schema_version = "1.4"\n'
    if len(wakes) == 1:
        files["instruction.md"] = wakes[0]
        config += "[agent]\ntimeout_sec = 3\n"
    else:
        config += 'multi_step_reward_strategy = "final"\n'
        for number, instruction in enumerate([*wakes, WORK], start=1):
            files[f"steps/w{number:03}/instruction.md"] = instruction
            config += f'[[steps]]\nname = "w{number:03}"\nmin_reward = {{ alive = 1 }}\n'
            config += "agent = { timeout_sec = 3 }\n"
    for name, text in (files | {"task.toml": config}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def play(scratch, job, *options):
    quiet = {"HARBOR_TELEMETRY": "0", "LITELLM_LOCAL_MODEL_COST_MAP": "True"}
    harbor = Path(sys.executable).with_name("harbor")
    subprocess.run(
        [harbor, "run", "-e", "toy_world:Chroot", "-o", "jobs", "--job-name", job, *options],
        cwd=scratch,
        env=os.environ | quiet | {"PYTHONPATH": str(HERE)},
        check=True,
    )


def keep(scratch):
    shutil.rmtree(KEPT, ignore_errors=True)
    for path in (scratch / "jobs").rglob("*.json"):
        name = path.relative_to(scratch / "jobs")
        if path.name in KEPT_FILES or (path.name == "config.json" and len(name.parts) == 3):
            text = path.read_text()
            for local in (scratch, HERE, sys.prefix, sys.base_prefix):
                text = text.replace(str(local), "/redacted")
            (KEPT / name).parent.mkdir(parents=True, exist_ok=True)
            (KEPT / name).write_text(text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for job, tasks in JOBS.items():
            for task, wakes in tasks.items():
                write_task(scratch / job / task, wakes)
            play(scratch, job, "-p", job, "-a", "toy_world:ToyScript", "-m", "toy/not-a-model")
        play(scratch, "nop", "-p", "single/calm", "-a", "nop", "-k", "2")
        keep(scratch)
