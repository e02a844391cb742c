#!/bin/sh
# Runs a command in a network namespace of its own, which has only loopback: MPI's launchers listen on every interface.
# With `true` as the command, its status says whether this kernel lets a user make one.
# shellcheck disable=SC2016
exec unshare -rn sh -c 'ip link set lo up && exec "$@"' - "$@"
