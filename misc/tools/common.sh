# shellcheck shell=bash
# What the scripts share, beyond the commands that a new project gets too.
# Source it from the project's top folder.
export EXE_NAME=pong TEST_PATTERNS='tests/check.c tests/test_*.c'
# shellcheck source=misc/tools/commands.sh
. misc/tools/commands.sh

prefixes=${PONG_PREFIXES:-} # Where Wine's are kept, if not in build/.

# build_program PLATFORM ARGUMENT... -o OUTPUT: builds a test program through misc/Makefile.
# PLATFORM is windows or linux. An ARGUMENT is a .c file, a flag for gcc, a Makefile variable such
# as CONFIG=sanitize, or a group of sources:
#     @game, @headless, @tests  what the Makefile calls GAME, HEADLESS and TESTS
#     @win32                    the Windows back end and the resources, for a program with a window
#     @kit                      the kit, of which only the files that are called are linked
#     @library                  the same for the game, the kit and the headless back end together
# shellcheck disable=SC2016 # make expands $(...).
build_program() {
    local platform=$1 sources='' library='' compile_flags='' link_flags='' variables=() variant=''
    while shift && (($# > 0)); do
        case $1 in
        -o) shift && variables+=("OUTPUT=${1#"$PWD/"}" "PROGRAM=custom-${1##*/}") ;;
        @game) sources+=' $(GAME)' library+=' $(KIT)' ;;
        @headless) sources+=' $(HEADLESS)' library+=' $(KIT)' ;;
        @tests) sources+=' $(TESTS)' ;;
        @win32)
            sources+=' $(WIN32) $(RESOURCES)' library+=' $(KIT)'
            link_flags+=' -municode -mwindows'
            ;;
        @kit) library+=' $(KIT)' ;;
        @library) library+=' $(GAME) $(KIT) $(HEADLESS)' ;;
        -l* | -L* | -Wl,* | -s | -shared | -static | -mwindows | -municode) link_flags+=" $1" ;;
        -*) compile_flags+=" $1" ;;
        CC=*) variables+=("$1") variant+=$1 ;;
        *=*) variables+=("$1") ;;
        *) sources+=" $1" ;;
        esac
    done
    # Each set of flags has its own objects, so that programs do not invalidate each other's.
    variant+=$compile_flags
    if [[ $variant ]]; then
        variant=$(cksum <<<"$variant")
        variables+=("OBJ=build/objects/$platform-\$(CONFIG)-${variant%% *}")
    fi
    run_make "$platform" "SOURCES=$sources" "LIBRARY=\$(sort $library)" \
        "CFLAGS=${CFLAGS:-}$compile_flags" "LDFLAGS=$link_flags" "${variables[@]}"
}

# Prints the id of the game's window, once it is on screen.
find_window() {
    timeout 30 xdotool search --sync --onlyvisible --name '^Pong' | head -n 1
}
