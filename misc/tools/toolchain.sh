# shellcheck shell=bash
# Selects the C23 compilers on Linux, and installs one if none is new enough.

cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/handmade-pong # Shared by all of a user's projects.

# has_version COMPILER MINIMUM_MAJOR_VERSION
has_version() {
    [[ $("$1" -dumpversion 2>/dev/null) =~ ^[0-9]+ ]] && ((BASH_REMATCH[0] >= $2))
}

# install_conda_packages ENVIRONMENT_NAME PACKAGE...: into $cache_directory/ENVIRONMENT_NAME.
install_conda_packages() {
    local prefix=$cache_directory/$1
    [[ ! -e $prefix/installed ]] || return 0
    command -v micromamba >/dev/null ||
        exit_with_error "install micromamba, which fetches ${*:2} from conda-forge."
    mkdir -p "$cache_directory"
    (
        flock 9 # Another project may be installing the same environment.
        [[ ! -e $prefix/installed ]] || exit 0
        echo "Installing from conda-forge into $prefix: ${*:2}" >&2
        rm -rf "$prefix"
        micromamba create --yes --quiet --root-prefix "$cache_directory/micromamba" \
            --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >&2 &&
            touch "$prefix/installed"
    ) 9>"$prefix.lock"
}

# The same, but it returns false if the environment is missing and there is no micromamba.
try_conda_packages() {
    [[ -e $cache_directory/$1/installed ]] ||
        { command -v micromamba >/dev/null && install_conda_packages "$@"; }
}

# Sets windows_compiler, a command, and windows_tool_prefix, which precedes `ar` and `windres`.
select_windows_compiler() {
    [[ ! ${windows_compiler:-} ]] || return 0
    local triplet=x86_64-w64-mingw32 candidate
    for candidate in ${triplet}ucrt-gcc $triplet-gcc; do
        if has_version "$candidate" 15; then
            windows_compiler=$candidate windows_tool_prefix=${candidate%gcc}
            return
        fi
    done
    windows_compiler=$triplet-gcc windows_tool_prefix=$triplet-
    if try_conda_packages mingw 'gcc_impl_win-64>=15'; then
        PATH=$cache_directory/mingw/bin:$PATH
        return
    fi
    # clang needs only the headers, libraries and linker of MinGW-w64, which may be of any age.
    require_commands $triplet-gcc
    has_version $triplet-gcc 15 && return
    require_commands clang-22
    candidate=$($triplet-gcc -print-libgcc-file-name)
    windows_compiler="clang-22 --target=$triplet -Qunused-arguments -L${candidate%/*}"
}

# Sets host_compiler, for programs that run on Linux itself.
select_host_compiler() {
    [[ ! ${host_compiler:-} ]] || return 0
    for host_compiler in gcc gcc-16; do
        ! has_version "$host_compiler" 16 || return 0
    done
    if ! command -v clang-22 >/dev/null && try_conda_packages gcc 'gcc>=16'; then
        PATH=$PATH:$cache_directory/gcc/bin
        host_compiler=$(uname -m)-conda-linux-gnu-gcc
        return
    fi
    require_commands clang-22
    host_compiler="clang-22 -Qunused-arguments"
}

# needs_libpng MAKE_ARGUMENT...: true if the program has a PNG file to load.
needs_libpng() {
    local directories=(data)
    [[ ${*,,} != *tests* ]] || directories+=(tests)
    [[ -e code/headless/posix/png.c && $(find "${directories[@]}" -iname '*.png' -print -quit) ]]
}

# set_make_command PLATFORM MAKE_ARGUMENT...: sets the array make_command. PLATFORM is windows or
# linux. The lock keeps two builds in one project from writing the same files.
set_make_command() {
    require_commands make
    select_host_compiler
    make_command=(flock build/make.lock make -f misc/Makefile "-j$(nproc)" "PLATFORM=$1"
        "HOST_CC=$host_compiler")
    if [[ $1 == windows ]]; then
        select_windows_compiler
        make_command+=("CC=$windows_compiler" "AR=${windows_tool_prefix}ar"
            "NM=${windows_tool_prefix}nm" "WINDRES=${windows_tool_prefix}windres")
    else
        make_command+=("CC=$host_compiler")
        if [[ $host_compiler == clang* && $* == *sanitize* ]]; then
            require_packages libclang-rt-22-dev
        fi
        if needs_libpng "$@"; then
            [[ -e /usr/include/png.h ]] || install_packages libpng-dev
            make_command+=(USE_LIBPNG=1)
        fi
    fi
    make_command+=("${@:2}")
}

# run_make PLATFORM MAKE_ARGUMENT...: returns 1 if the build fails.
run_make() {
    set_make_command "$@"
    mkdir -p build
    "${make_command[@]}" || return 1
}
