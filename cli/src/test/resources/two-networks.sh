#!/bin/sh
# Run in a new network namespace. Joins it, as 10.77.0.1, to a second, as 10.77.0.2, and runs a command.
# In the command's environment, PEER is a process in the second.
set -eu
PATH=$PATH:/usr/sbin:/sbin

unshare --net sleep 600 </dev/null >/dev/null 2>&1 &
export PEER=$!
trap 'kill "$PEER"' EXIT
while [ "$(readlink "/proc/$PEER/ns/net")" = "$(readlink /proc/self/ns/net)" ]; do sleep 0.05; done

ip link add name near type veth peer name far netns "$PEER"
ip address add 10.77.0.1/24 dev near
ip link set lo up
ip link set near up
nsenter --target "$PEER" --net sh -ec 'ip address add 10.77.0.2/24 dev far; ip link set lo up; ip link set far up'

"$@"
echo "sent to the peer: $(awk '$1 == "near:" { print $10 }' /proc/net/dev)"
