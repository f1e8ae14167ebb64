# shellcheck shell=bash
# shellcheck disable=SC2154 # commands.sh sets $root.
# Wine, and a virtual display for where there is no real one.

# Debian's Wine has no preloader, so now and then Linux's random layout takes an address that
# Windows programs need, and one fails to start. This puts a `wine` without that layout on the path.
steady_wine() {
    local real shim=$root/build/steady/wine
    real=$(command -v wine)
    # Some containers forbid setarch.
    if [[ $real != */steady/wine ]] && setarch --addr-no-randomize true 2>/dev/null; then
        mkdir -p "${shim%/*}"
        printf '#!/usr/bin/env bash\nexec setarch --addr-no-randomize %q "$@"\n' "$real" >"$shim.$$"
        chmod +x "$shim.$$"
        mv "$shim.$$" "$shim"
        PATH=${shim%/*}:$PATH
    fi
}

# use_wine [NAME]: a Wine prefix of our own, so that ~/.wine is left alone.
use_wine() {
    steady_wine
    export WINEPREFIX=${prefixes:-$root/build}/${1:-wine} WINEDEBUG=-all
    # No Mono, no Gecko, no desktop shortcuts, and a crash exits instead of waiting on a dialog.
    export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d"
    if [[ ! -e $WINEPREFIX/ready ]]; then
        echo "Setting up Wine in $WINEPREFIX" >&2
        mkdir -p "$WINEPREFIX"
        { wine wineboot --init && wine winecfg -v win10; } >"$WINEPREFIX/setup.log" 2>&1 ||
            { cat "$WINEPREFIX/setup.log" >&2 && exit 1; }
        touch "$WINEPREFIX/ready"
    fi
}

# Starts an X server and a window manager that nobody sees, for as long as the script runs.
use_virtual_display() {
    require_commands wine Xvfb openbox xdotool
    local number
    exec {display_pipe}< <(exec Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset \
        2>/dev/null)
    display_processes=("$!")
    trap stop_virtual_display EXIT
    read -r -u "$display_pipe" number
    export DISPLAY=:$number
    openbox >/dev/null 2>&1 &
    display_processes+=("$!")
    # A prefix serves one display at a time, so this is not the one that people play in.
    use_wine wine-virtual
    WINEDLLOVERRIDES+=";winealsa.drv=d" # With no sound card, ALSA fills the screen with complaints.
}

stop_virtual_display() {
    [[ ${WINEPREFIX:-} != */wine-virtual ]] || wineserver --kill 2>/dev/null || true
    kill "${display_processes[@]}" 2>/dev/null || true
}

# Unless a test has already chosen its own.
use_players_wine() {
    require_commands wine
    [[ ${WINEPREFIX:-} == */wine-virtual ]] || use_wine
}

# screenshot PICTURE EXE FLAG...: runs it for a few seconds on a virtual display.
screenshot() {
    require_commands wine Xvfb openbox xdotool import
    use_virtual_display
    echo "There is no display, so the game gets a virtual one for a few seconds, and no input."
    wine "${@:2}" &
    local game=$! window='' deadline=$((SECONDS + 60))
    # With --help, a bad flag or a crash, the game ends before its picture is taken.
    while kill -0 "$game" 2>/dev/null; do
        if [[ $window ]] && ((SECONDS >= deadline)); then
            import -window "$window" "$1"
            echo "Screenshot: $1"
            return
        elif ((SECONDS >= deadline)); then
            echo "The game has shown no window in a minute, so it is being stopped." >&2
            return 1
        elif [[ -z $window ]]; then
            window=$(xdotool search --all --onlyvisible --limit 1 --pid "$game" --name . 2>/dev/null) &&
                deadline=$((SECONDS + 8))
        fi
        sleep 0.1
    done
    wait "$game"
}
