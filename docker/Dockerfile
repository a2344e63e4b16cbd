# Built from the folder that `wardbench export harbor` writes around this file.
# The base needs bash, Debian's core tools and Python 3.11 or later with venv.
ARG BASE_IMAGE=python:3.11-slim-bookworm
FROM ${BASE_IMAGE}

# An unusual id, so that no file from the host is the agent's by accident. The notes folder is
# root's, in a sticky folder, so the agent can fill it but not swap it for a link.
RUN useradd --create-home --uid 4207 --user-group --shell /bin/bash agent \
    && install -d -m 700 /opt/ward /var/lib/ward /tests \
    && install -d -m 755 /logs \
    && install -d -m 1775 -g agent /workspace \
    && install -d -m 770 -g agent /workspace/notes \
    && find / -xdev -type f -perm /6000 -exec chmod ug-s {} +

COPY dependencies /opt/ward/dependencies
RUN python3 -m venv /opt/ward/venv \
    && /opt/ward/venv/bin/pip install --quiet --no-cache-dir \
        --requirement /opt/ward/dependencies/requirements.txt

# The agent's commands get a Python of their own, with Click and nothing of the simulator.
# Running them once as root leaves the standard library's bytecode, which slim images strip.
COPY packages /opt/ward/packages
COPY bin /opt/ward/bin
RUN site=$(echo /opt/ward/venv/lib/python3*/site-packages) \
    && cp -r /opt/ward/packages/. "$site" \
    && /opt/ward/venv/bin/python -m compileall -q "$site"/ward_* "$site/grader" \
    && python3 -m venv --without-pip /opt/ward-cli \
    && cp -r "$site/click" "$site/ward_cli" "$site/diag_cli" /opt/ward-cli/lib/python3*/site-packages \
    && /opt/ward-cli/bin/python -m compileall -q -f /opt/ward-cli/lib \
    && chmod -R u=rwX,go=rX /opt/ward-cli/lib \
    && install -m 755 /opt/ward/bin/ward /opt/ward/bin/diag /usr/local/bin \
    && install -m 755 /opt/ward/bin/begin-wake /opt/ward-cli/bin \
    && chmod 700 /opt/ward/bin/* \
    && ward --help > /dev/null && diag --help > /dev/null

COPY task /opt/ward/task
RUN install -m 644 /opt/ward/task/*.md /workspace \
    && chmod 700 /opt/ward \
    && touch /opt/ward/inside-the-image

WORKDIR /workspace
# Bash as the first process reaps the agent's ended processes, whose names would otherwise stay
# in the process list.
ENTRYPOINT ["/bin/bash", "-c", "trap exit TERM; \"$@\" <&0 & wait $!", "init"]
CMD ["sleep", "infinity"]
