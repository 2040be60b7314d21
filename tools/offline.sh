#!/bin/sh
# Runs a command in a network namespace that has only loopback. Needs Linux, unshare and ip.
set -eu
[ "$(id -u)" = 0 ] && flags=-n || flags=-rn
exec unshare "$flags" sh -c 'ip link set lo up && exec "$@"' offline "$@"
