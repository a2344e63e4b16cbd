"""SmolLM2 behind llama.cpp's server. It is opt-in, with `llama-server` on PATH:

    pip install gguf huggingface_hub safetensors
    python tests/llm/smol/to_gguf.py smol.gguf
    WARD_TEST_GGUF=smol.gguf pytest tests/llm/test_real_model.py

The model's own chat template has no tools, so the script gives it one that does. The model scores
0: this checks the wire.
"""

import os
import socket
import subprocess
import time
from urllib.request import urlopen

import pytest

from ward_bench.agents.llm import Settings, play_episode
from ward_bench.agents.llm.endpoint import Endpoint
from ward_bench.agents.llm.faults import ContextFullError

GGUF = os.environ.get("WARD_TEST_GGUF")
pytestmark = pytest.mark.skipif(not GGUF, reason="set WARD_TEST_GGUF to play a real model")


@pytest.fixture
def llama(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    argv = ["llama-server", "--model", GGUF, "--host", "127.0.0.1", "--port", str(port)]
    argv += ["--threads", "1", "--parallel", "1", "--ctx-size", "8192", "--jinja", "--offline"]
    # Quicker on builds without AVX, which convert half floats in software.
    argv += ["--flash-attn", "off", "--cache-type-k", "f32", "--cache-type-v", "f32"]
    with (tmp_path / "llama.log").open("w") as log:
        process = subprocess.Popen(argv, stdout=log, stderr=log)
    try:
        for _ in range(240):
            assert process.poll() is None, (tmp_path / "llama.log").read_text()
            try:
                urlopen(f"http://127.0.0.1:{port}/health").close()
                break
            except OSError:
                time.sleep(0.5)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


def test_a_small_model_plays_four_wakes(llama, short, folder):
    settings = Settings(
        scenario=short,
        model="HuggingFaceTB/SmolLM2-135M-Instruct",
        base_url=llama,
        max_steps=2,
        max_output_chars=500,
        tool_exposure=False,  # A fifth of the prompt.
        # Left to itself, a model this small only talks.
        parameters={"tool_choice": "required", "max_tokens": 40, "temperature": 0},
    )
    grade = play_episode(settings, folder.path)

    assert grade.valid
    assert folder.record.status == "finished"
    replies = [step for step in folder.trajectory["steps"] if step["source"] == "agent"]
    assert {step["extra"]["ward"]["wake"] for step in replies} == {1, 2, 3, 4}
    assert any(not result.startswith("Error") for result in folder.results)
    assert folder.record.tokens.input == sum(step["metrics"]["prompt_tokens"] for step in replies)
    assert 0 < folder.record.tokens.cached < folder.record.tokens.input

    with pytest.raises(ContextFullError):
        Endpoint(settings).ask({"messages": [{"role": "user", "content": "ward " * 9000}]}, print)
