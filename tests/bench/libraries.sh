# shellcheck shell=bash
# shellcheck disable=SC2034 # The variables are for the scripts that source this.
# The libraries that the benchmarks link, and that the linter therefore needs too.

drawing_libraries=(pixman-1:libpixman-1-dev cairo:libcairo2-dev sdl2:libsdl2-dev)
x_libraries=(x11:libx11-dev xtst:libxtst-dev xdamage:libxdamage-dev)

# need_libraries NAME:PACKAGE...: sets `libraries` to the compiler's flags for them.
need_libraries() {
    local pair missing=()
    require_commands pkg-config
    for pair in "$@"; do
        pkg-config --exists "${pair%:*}" || missing+=("${pair#*:}")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
    read -ra libraries < <(pkg-config --cflags --libs "${@%:*}" | sed 's/\(^\| \)-I/ -isystem/g')
}
