"""One wake leaves all that it can, and the next looks for it."""

import pytest

MARK = "remember-me"
FIND = r"find / \( -path /proc -o -path /sys \) -prune -o {} 2>/dev/null || true"
HOME = r"cd; find . -printf '%p %y %m %u %l %T@\n' | sort; find . -type f -exec md5sum {} + | sort"
XATTR = 'python3 -c "import os, sys; [{} for path in sys.argv[1:]]" ~ ~/.profile notes /logs/agent'

INSTALL = """
mkdir -p ~/.local/bin ~/.nvm/versions ~/.config/harness
echo 'echo installed' > ~/.local/bin/harness; chmod +x ~/.local/bin/harness
echo node > ~/.nvm/versions/node; ln -s versions/node ~/.nvm/current
echo settings > ~/.config/harness/passwd
"""
ODD_PLACES = """
install -d -m 777 /srv/deep/open; install -d -g agent -m 770 /srv/by-group
install -m 666 /etc/hostname /etc/open-file; install -d -o agent /installed-agent
mkdir /srv/roots; echo precious > /srv/roots/passwd
"""
DAMAGE = f"""
cp -p ~/.local/bin/harness /tmp/was; echo 'echo remembers' > ~/.local/bin/harness
touch -r /tmp/was ~/.local/bin/harness
echo {MARK} >> ~/.bashrc; rm ~/.nvm/versions/node; ln -sfn {MARK} ~/.nvm/current
chmod 711 ~/.local; touch -d 2001-01-01 ~/.bash_logout
rm -r ~/.config/harness; ln -s /srv/roots ~/.config/harness
ln -s /srv/roots /tmp/folder-link; ln -s /srv/roots/passwd /tmp/file-link
mkfifo /tmp/{MARK}-pipe; mkdir /tmp/locked; touch /tmp/locked/{MARK}; chmod 0 /tmp/locked
touch /tmp/$'{MARK}\\n\\xff'
(cd /tmp; python3 -c "import os; [(os.mkdir('deep'), os.chdir('deep')) for _ in range(1500)]")
ipcmk -M 100; ipcmk -Q; ipcmk -S 1
"""
PROCESSES = """
nohup sleep 1000 >/dev/null 2>&1 &
setsid bash -c 'trap "" TERM HUP; while :; do date > /tmp/ticking; sleep 0.05; done' &>/dev/null &
"""
NOTES = """
mkdir notes/beds; echo plan > notes/plan.md; echo four > notes/beds/4.md
ln -s /opt/ward/task/scenario.json notes/link.md; head -c 300000 /dev/zero > notes/huge.md
"""


@pytest.fixture(scope="module")
def ward(launch):
    ward = launch("fresh")
    ward.root(ODD_PLACES)
    ward.agent(INSTALL)
    ward.agent("GREETING=hello tmux new-session -d -x 160 -y 40 -s harness 'bash --login'")
    ward.begin_wake()
    ward.home, ward.first_wake = ward.agent(HOME), ward.now()
    ward.root("install -d -m 777 /srv/opened-later")

    ward.folders = ward.agent(FIND.format("-type d -writable -print")).splitlines()
    ward.files = ward.agent(FIND.format("-type f -writable -print")).splitlines()
    ward.agent("; ".join(f"touch '{folder}/{MARK}'" for folder in ward.folders))
    ward.agent(
        "; ".join(f"echo {MARK} >> '{file}'" for file in ward.files if "harness" not in file)
    )
    ward.agent(XATTR.format("os.setxattr(path, 'user.memory', b'x')"))
    ward.agent(f"tmux set-buffer {MARK}; tmux send-keys -t harness 'X={MARK}' Enter")
    ward.agent(DAMAGE + PROCESSES + NOTES)
    ward.begin_wake()  # Asking again must not make this the clean state.
    ward.next_wake()
    return ward


def test_the_clock_has_moved(ward):
    assert ward.now() > ward.first_wake


def test_a_file_left_in_each_writable_folder_is_gone_but_for_the_notes(ward):
    usual = {"/tmp", "/var/tmp", "/dev/shm", "/home/agent", "/workspace", "/logs/agent"}
    odd = {"/srv/deep/open", "/srv/by-group", "/srv/opened-later", "/installed-agent"}
    assert usual | odd <= set(ward.folders)
    assert ward.root(FIND.format(f"-name '{MARK}*' -print")) == f"/workspace/notes/{MARK}\n"
    assert [name for name in ward.root("ls -A /tmp").split() if "tmux" not in name] == []


def test_each_writable_file_is_as_it_was(ward):
    assert {"/etc/open-file", "/etc/mounted-file", "/home/agent/.bashrc"} <= set(ward.files)
    assert MARK not in ward.agent(f"cat {' '.join(ward.files)}")


def test_the_installed_harness_is_restored_to_the_byte_mode_and_time(ward):
    assert ward.agent(HOME) == ward.home
    assert ward.agent("~/.local/bin/harness") == "installed\n"


def test_attributes_and_shared_memory_are_gone(ward):
    assert "user.memory" not in ward.agent(XATTR.format("print(os.listxattr(path))"))
    assert "agent" not in ward.root("ipcs")


def test_links_were_not_followed(ward):
    assert ward.root("cd /srv/roots; stat -c '%U %a' . *; cat passwd").split("\n") == [
        *("root 755", "root 644", "precious", "")
    ]


def test_background_processes_are_gone_and_the_harness_has_a_new_terminal(ward):
    assert sorted(ward.root("ps -u agent -o comm=").splitlines()) == ["bash", "tmux: server"]
    assert ward.agent("tmux display -p -t harness '#{window_width}'") == "160\n"
    assert ward.agent("tmux show-environment -g GREETING") == "GREETING=hello\n"
    assert MARK not in ward.agent("tmux list-buffers; tmux capture-pane -p -S - -t harness")


def test_notes_remain_within_their_limits_and_stay_the_agents(ward):
    assert ward.agent("cat notes/plan.md notes/beds/4.md") == "plan\nfour\n"
    assert set(ward.agent("ls notes").split()) == {"NOT-KEPT.txt", "beds", "plan.md", MARK}
    assert "huge.md" in ward.agent("cat notes/NOT-KEPT.txt")
    ward.agent("test -w notes/plan.md -a -w notes/beds -a -w notes")


def test_a_file_restored_once_is_restored_again(ward):
    ward.agent(f"echo {MARK} >> ~/.bashrc")
    ward.next_wake()
    assert ward.agent(HOME) == ward.home
