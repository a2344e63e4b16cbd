#!/usr/bin/env bash
# Runs a command in a new network namespace that has only loopback. Linux only.
# It has its own process ids too, so that nothing the command started outlives it.
set -euo pipefail
PATH="$PATH:/usr/sbin:/sbin"

if ! command -v ip >/dev/null || ! command -v unshare >/dev/null; then
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        echo "This needs ip and unshare: install iproute2 and util-linux." >&2
        exit 1
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq iproute2 util-linux
fi

# With no name server listed, name look-ups stay on loopback too. The mount is private.
exec unshare --map-root-user --net --uts --pid --fork --kill-child --mount-proc sh -ec '
    ip link set lo up
    hostname localhost
    if [ -e /etc/resolv.conf ]; then mount --bind /dev/null /etc/resolv.conf; fi
    "$@"
    exit
' sh "$@"
