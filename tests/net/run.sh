#!/usr/bin/env bash
# tests/net/run.sh [MATCHES]: matches on the simulated network, and then real sockets in a network
# namespace with no route to the outside.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

# Six adapters, each a veth pair with both ends inside the namespace. The command loses the
# capability to bind a port below 1024, so that a test can get "access denied".
run_in_namespace() {
    # shellcheck disable=SC2016
    unshare --map-root-user --net bash -ec '
        ip link set lo up
        for n in 0 1 2 3 4 5; do
            ip link add "near$n" type veth peer name "far$n"
            ip address add "198.51.100.$((16 * n + 1))/28" broadcast + dev "near$n"
            ip link set "near$n" up
            ip link set "far$n" up
        done
        ip route add default via 198.51.100.66
        exec setpriv --bounding-set -net_bind_service "$@"' - "$@"
}

if [[ ${1:-} == --inside ]]; then
    expected=$(printf '%s\n' 127.0.0.1/8 198.51.100.{1,17,33,49,65,81}/28)
    if [[ $(ip -o -4 address | awk '{ print $4 }') != "$expected" ]]; then
        echo "--inside is only for this script's own namespace." >&2
        exit 2
    fi
    # Wine's server makes the sockets, so this prefix must never have one outside a namespace.
    unset DISPLAY
    use_wine wine-namespace
    trap 'wineserver --kill || true' EXIT
    timeout 120 wine build/real_sockets.exe | tr -d '\r'
    exit
fi

build_program linux @game @headless tests/net/matches.c -Wl,--wrap=replay_record -o build/net_matches
build/net_matches "${1:-1000}"

command -v ip >/dev/null || install_packages iproute2
if ! run_in_namespace true 2>/dev/null; then
    echo "SKIPPED: real sockets. This system does not let us make a network namespace."
    exit
fi
require_commands wine
build_program windows tests/check.c tests/net/real_sockets.c code/net/*.c code/win32/sockets.c \
    -Wl,--wrap=WSASendMsg,--wrap=__imp_setsockopt -o build/real_sockets.exe
run_in_namespace tests/net/run.sh --inside
