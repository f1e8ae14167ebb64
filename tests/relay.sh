# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh and checking.sh set the variables.
# A Windows toolchain for Wine's cmd: the real mingw32-make.exe, and relay.c in place of the other
# tools, because no GCC that runs on Windows and knows C23 is packaged for Linux. Like WinLibs, it
# has a default-manifest.o, which gcc links unless it finds another first.
# A file beside gcc.exe named `dumpversion` or `dumpmachine` overrides that answer, and one named
# `broken` makes every link fail.

# run_relayed_tool WINDOWS_EXE_PATH ARGUMENT...
run_relayed_tool() {
    local exe directory tool
    exe=$(to_linux_path "$1") directory=${exe%/*} tool=$(basename "$exe" .exe)
    case $tool in
    git) git "${@:2}" ;;
    tar) bsdtar "${@:2}" ;;
    gcc)
        if [[ -e $directory/${2#-} && $2 == -dump* ]]; then
            cat "$directory/${2#-}"
        elif [[ -e $directory/broken && $* == *' -o '* && $* != *' -c '* ]]; then
            echo 'ld: cannot find crt2.o' >&2 && return 1
        else
            $windows_compiler "${@:2}" "-B$directory/"
        fi
        ;;
    *) "$windows_tool_prefix$tool" "${@:2}" ;;
    esac
}

to_linux_path() {
    local path=${1//\\//}
    echo "$WINEPREFIX/dosdevices/${path:0:1}:${path:2}" | sed -E 's|dosdevices/(.)|dosdevices/\L\1|'
}

serve_request() {
    local fields status=0
    mapfile -d '' fields <"$1.running"
    (cd "$(to_linux_path "${fields[0]}")" && run_relayed_tool "${fields[@]:1}") \
        <"$1.input" >"$1.output" 2>"$1.errors" || status=$?
    echo "$status" >"$1.status"
    rm "$1.input"
}

serve_requests() {
    local request
    while [[ -d $RELAY_DIRECTORY ]]; do
        for request in "$RELAY_DIRECTORY"/*.request; do
            [[ -e $request ]] || continue
            mv "$request" "${request%.*}.running"
            serve_request "${request%.*}" &
        done
        sleep 0.02
    done
}

# create_toolchain DIRECTORY
create_toolchain() {
    local tool
    mkdir -p "$1"
    for tool in gcc ar nm windres git; do
        cp "$RELAY_DIRECTORY/relay.exe" "$1/$tool.exe"
    done
    cp "$cache_directory/windows-make/Library/mingw-w64/bin/mingw32-make.exe" "$1"
    echo 16.2.0 >"$1/dumpversion"
    echo '<!-- their manifest -->' >"$1/default.xml"
    echo '1 24 "default.xml"' | (cd "$1" && "${windows_tool_prefix}windres" -O coff -o default-manifest.o)
}

# Call it after use_lasting_wine. It puts a toolchain on Wine's PATH, in a directory with a space.
start_relay() {
    install_conda_packages windows-make --platform win-64 m2w64-make
    select_windows_compiler
    RELAY_DIRECTORY=$(realpath "$work")/relay
    export RELAY_DIRECTORY WINEPATH="Z:$RELAY_DIRECTORY/Ann Lee"
    build_program windows tests/relay.c -o build/relay.exe
    mkdir -p "$RELAY_DIRECTORY"
    cp build/relay.exe "$RELAY_DIRECTORY"
    create_toolchain "$RELAY_DIRECTORY/Ann Lee"
    serve_requests &
    display_processes+=("$!") # So that it is stopped with them.
}
