# shellcheck shell=bash
# The commands of build.sh that every project has. Source it from the project's root directory,
# after exporting EXE_NAME. commands.bat is the same for Windows.
# shellcheck source=misc/tools/installing.sh
. misc/tools/installing.sh
# shellcheck source=misc/tools/toolchain.sh
. misc/tools/toolchain.sh
# shellcheck source=misc/tools/wine.sh
. misc/tools/wine.sh

root=$PWD
mkdir -p build

# run_game EXE FLAG...: in the caller's directory, so that relative paths in flags are unchanged.
run_game() {
    cd "${caller_directory:?}" || exit
    if [[ ${DISPLAY:-} ]]; then
        use_players_wine
        wine "$root/$1" "${@:2}"
    else
        screenshot "$root/build/screenshot.png" "$root/$1" "${@:2}"
    fi
}

# run_hot_reload FLAG...
run_hot_reload() {
    [[ ${DISPLAY:-} ]] || exit_with_error "live needs a display, and DISPLAY is not set."
    run_make windows PROGRAM=hot_reload_exe
    use_players_wine
    set_make_command windows PROGRAM=hot_reload_dll
    BUILD_COMMAND=${make_command[*]@Q} build/tools/watch wine "build/live/$EXE_NAME.exe" "$@"
}

# run_debugger FLAG...: Wine's own debugger starts the exe, and acts as gdb's remote target.
run_debugger() {
    run_make windows CONFIG=debug
    require_commands gdb
    if [[ -z ${DISPLAY:-} ]]; then
        echo "There is no display, so the game gets a virtual one, and no input."
        use_virtual_display
    fi
    use_players_wine
    echo "The game is stopped at its entry point. Type continue to run it, and bt after a crash."
    # Wine reports the game as attached to, so on quit gdb would detach and leave it running.
    printf '#!/bin/sh\nexec gdb --quiet -iex "set remote query-attached-packet off" "$@"\n' >build/debug/gdb
    chmod +x build/debug/gdb
    cd "$caller_directory" || exit
    WINE_GDB=$root/build/debug/gdb WINEDLLOVERRIDES=${WINEDLLOVERRIDES/;winedbg.exe=d/} \
        wine winedbg --gdb "$root/build/debug/$EXE_NAME.exe" "$@"
}

# create_zip DIRECTORY ZIP_PATH: reproducibly. A zip records each file's mode and local time.
create_zip() (
    require_commands zip
    cd "$1" || exit
    TZ=UTC find . -type f -exec chmod 644 {} + -exec touch -t 200001010000 {} +
    find . -name '*.exe' -exec chmod 755 {} +
    rm -f "$root/$2.tmp"
    find . -type f | LC_ALL=C sort | TZ=UTC zip -q -9 -X "$root/$2.tmp" -@
    mv "$root/$2.tmp" "$root/$2"
    echo "$root/$2"
)

# The exe, and data/ beside it without the files that only the resource compiler reads.
package_game() {
    run_make windows
    rm -rf build/package
    mkdir build/package
    cp -rL "build/$EXE_NAME.exe" data build/package/
    rm -f build/package/data/*.{rc,ico,manifest}
    create_zip build/package "build/$EXE_NAME.zip"
}

# The checkout's own tool does the work, so that it always matches the layer that it copies.
upgrade_layer() {
    (($# == 1)) || exit_with_error "usage: ./build.sh upgrade CHECKOUT"
    local checkout
    checkout=$(cd "$caller_directory" && realpath -ms -- "$1")
    [[ -e $checkout/misc/tools/project/main.c ]] ||
        exit_with_error "$checkout is not a checkout of the layer: it has no misc/tools/project."
    exec "$checkout/build.sh" upgrade-project "$root"
}

# run_command COMMAND ARGUMENT...
run_command() {
    case $1 in
    build) run_make windows ;;
    run)
        run_make windows
        run_game "build/$EXE_NAME.exe" "${@:2}"
        ;;
    live) run_hot_reload "${@:2}" ;;
    debug) run_debugger "${@:2}" ;;
    test | unit)
        [[ $1 == unit ]] || run_make windows
        run_make linux PROGRAM=tests CONFIG=sanitize
        build/tests "${@:2}"
        ;;
    headless) run_make linux PROGRAM=headless ;;
    package) package_game ;;
    upgrade) upgrade_layer "${@:2}" ;;
    *)
        exit_with_error "no command '$1'. The commands: run [flags], live [flags], debug [flags]," \
            "test, unit [WORD], headless, package, ${extra_commands:-upgrade CHECKOUT}"
        ;;
    esac
}
