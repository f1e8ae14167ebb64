#!/usr/bin/env bash
# `./build.sh lint`: formatting, static analysis, and who may see windows.h. Runs them all, so
# that one finding does not hide the next.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=tests/bench/libraries.sh
. tests/bench/libraries.sh

require_commands clang-22 clang-format-22 clang-tidy-22 shellcheck make
require_packages mingw-w64-x86-64-dev libpng-dev # Headers, for clang-tidy.
need_libraries "${drawing_libraries[@]}" "${x_libraries[@]}"
mapfile -t c_files < <(find code tests misc -name '*.[ch]' | sort)
mapfile -t scripts < <(find build.sh .ci misc tests -name '*.sh' -o -path .ci/run | sort)

# get_make_variable NAME
get_make_variable() {
    make -f misc/Makefile PROGRAM=headless --eval "print: ; @echo \$($1)" print
}
read -ra flags < <(get_make_variable FLAGS)
read -ra windows_flags < <(get_make_variable FLAGS_windows)
windows_flags+=(--target=x86_64-w64-mingw32 -isystem /usr/x86_64-w64-mingw32/include)

# Asks the preprocessor, which also sees what comes in through another header.
sees_windows() {
    [[ $(clang-22 "${flags[@]}" "${windows_flags[@]}" -w -x c -M -MG "$1") == *[/\ ]windows.h* ]]
}

may_see_windows() {
    [[ $1 != code/* || $1 == code/win32_platform.c || $1 == code/win32/* ]]
}

# never PATTERN PATH...: in code/.
never() (
    cd code && ! grep -rniE "$@"
)

# input.h and kit/input.h share a name, and both are in the documented API.
check_layers() {
    local layer=(platform.h input.h buttons.h live.h win32_platform.c win32 headless kit)
    expect "the layer names a game" never '\bpong\b|four in a row' "${layer[@]}"
    expect "the layer includes a game" never 'include "(frontend|pong|four|net)/' "${layer[@]}"
    expect "net/ includes a game" never 'include "(frontend|pong|four)/' net
    expect "frontend/ includes a game" never 'include "(pong|four)/' frontend
    expect "two files share a name" test "$(find code -type f -printf '%f\n' | sort | uniq -d)" = input.h
    expect "pong/ includes four/" never 'include "four/' pong
    expect "four/ includes pong/" never 'include "pong/' four
}

# tidy FILE FLAG...
tidy() {
    expect "clang-tidy $1" clang-tidy-22 --quiet "$1" -- "${flags[@]}" "${@:2}"
}

begin_checks build/lint
check_layers
expect clang-format clang-format-22 --dry-run --Werror "${c_files[@]}"
expect shellcheck shellcheck --external-sources "${scripts[@]}"
if command -v micromamba >/dev/null; then
    install_conda_packages actionlint actionlint
    expect actionlint "$cache_directory/actionlint/bin/actionlint" .github/workflows/*.yml
else
    echo "Skipped actionlint, which needs micromamba."
fi
# PowerShell runs nothing from the current folder without .\ before it.
expect "write .\\build.bat" bash -c '! grep -nE "(^|[^\\/])build\.bat (run|test|unit|live|debug|new|headless|tools|package|upgrade)" \
    README.md misc/docs/*.md misc/template/README.md'
for file in "${c_files[@]}"; do
    target=()
    if sees_windows "$file"; then
        target=("${windows_flags[@]}")
        [[ $file != tests/window/helpers/reuse/* ]] || target+=(-Icode/win32)
        expect "$file sees windows.h, which is for code/win32_platform.c and code/win32/" \
            may_see_windows "$file"
    elif [[ $file == misc/template/* || $file == misc/examples/* ]]; then
        target=(-Itests)
    elif [[ $file == tests/bench/* ]]; then
        target=(-D_DEFAULT_SOURCE "${libraries[@]}" -Wno-unused-command-line-argument)
    fi
    # Headers are analysed through the files that include them.
    [[ $file == *.h ]] || in_background tidy "$file" "${target[@]}"
done
end_checks
