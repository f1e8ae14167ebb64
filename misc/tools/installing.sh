# shellcheck shell=bash
# Installs the programs that a script needs, asking first if there is someone to ask.

# exit_with_error MESSAGE...
exit_with_error() {
    echo "build.sh: $*" >&2
    exit 2
}

# The Debian and Ubuntu packages that provide a command.
packages_for() {
    case $1 in
    x86_64-w64-mingw32-gcc) echo gcc-mingw-w64-x86-64-win32 ;;
    gcc) echo gcc libc6-dev ;;
    clang-22) echo clang-22 libc6-dev binutils ;;
    wine) echo wine wine64 fonts-wine ;;
    Xvfb) echo xvfb ;;
    import) echo imagemagick ;;
    bsdtar) echo libarchive-tools ;;
    icotool) echo icoutils ;;
    node) echo nodejs ;;
    setxkbmap) echo x11-xkb-utils ;;
    parec) echo pulseaudio-utils ;;
    *) echo "$1" ;;
    esac
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Please install these with your package manager (Debian's names): $*" >&2
        exit 2
    fi
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if [[ -t 0 && -t 2 ]]; then
        local answer
        read -r -p "This needs $*. Install with ${as_root[*]:+sudo }apt-get? [y/n] " answer || true
        [[ $answer == [yY]* ]] || { echo "Nothing was installed." >&2 && exit 2; }
    fi
    echo "Installing with apt: $*" >&2
    local lock
    exec {lock}</etc/apt # Two scripts may be installing, and apt-get update does not wait for its lock.
    flock "$lock"
    "${as_root[@]}" apt-get update -qq >&2
    if ! apt-get install --simulate "$@" >/dev/null; then
        [[ " $* " != *' clang-22 '* ]] ||
            exit_with_error "this needs GCC 16 or clang 22, and apt has no clang-22. Install" \
                "micromamba, which fetches GCC, or on Debian 12 enable bookworm-security."
        exit_with_error "apt cannot install $*."
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends "$@" >/dev/null {lock}<&-
    exec {lock}<&-
}

# require_packages PACKAGE...: installs the Debian packages that are missing.
require_packages() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${Status}' "$package" 2>/dev/null) == *' installed' ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# require_commands COMMAND...: installs the ones that are missing.
require_commands() {
    local name packages missing=()
    for name in "$@"; do
        command -v "$name" >/dev/null && continue
        read -ra packages < <(packages_for "$name")
        missing+=("${packages[@]}")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}
