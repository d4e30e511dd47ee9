"""The examples run as they are written, and the manual and the type stubs fit the package."""

import re
import subprocess
import sys

import zuma


def run_python(*arguments, folder):
    return subprocess.run([sys.executable, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE, text=True)


def test_the_example_learns_to_win_a_level_that_random_play_loses(root, tmp_path, verify):
    example = root / "examples/learn.py"
    assert len(example.read_text().splitlines()) < 100
    output = run_python(example, folder=tmp_path).stdout
    before, after = map(int, re.findall(r"wins (\d+) of 64 games", output))
    assert before == 0
    assert after >= 48
    assert verify(tmp_path / "learned.replay")["outcome"] == "won"


def test_the_manuals_code_runs(root, tmp_path, verify):
    blocks = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text("utf-8"), re.DOTALL)
    # The tests do not install Stable-Baselines3, which needs PyTorch.
    blocks = [block for block in blocks if "stable_baselines3" not in block]
    assert len(blocks) == 3
    run_python("-c", "\n".join(blocks), folder=tmp_path)
    assert verify(tmp_path / "random.replay")["outcome"] == "lost"


def test_the_manual_names_every_column(root):
    manual = (root / "docs/python.md").read_text("utf-8")
    assert [name for names in zuma.COLUMNS.values() for name in names if f"`{name}`" not in manual] == []


def test_the_stubs_fit_the_compiled_module(tmp_path):
    assert "Success" in run_python("-m", "mypy.stubtest", "zuma._native", folder=tmp_path).stdout
