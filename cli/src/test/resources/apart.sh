#!/bin/sh
# The first process of a machine within the machine, to which all orphans fall: runs a command in a process group of its own,
# with a folder for /dev/shm. It prints a line when that has started, then its status, and then the System V segments.
set -eu

folder=$1
shift
mount --bind "$folder/shm" /dev/shm
ip link set lo up
setsid env --default-signal=INT "$@" >"$folder/log" 2>&1 </dev/null &
echo started
status=0
wait $! 2>/dev/null || status=$?
echo "$status"
read -r _ || true
tail -n +2 /proc/sysvipc/shm
