#!/usr/bin/env bash
# `step.sh check`: the pages give the steps, every solution applies, and steps build and start.
# A landed step never changes, so a usual run builds only the new ones and a sample of the rest.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=misc/tools/history.sh
. misc/tools/history.sh

record=misc/tutorial/checked.txt # The commit on which `check --all` last passed.
tool=(misc/tools/{base,build,step} misc/tutorial/step.sh)
sample_size=8

step() {
    "$root/build/step-tool" "$root" "$@"
}

# The sample is the same for the same commit, so that a failure can be seen again.
choose_new_and_sample() {
    local checked
    checked=$(tail -n 1 "$record" 2>/dev/null) || true
    if ! git diff --quiet "$checked" -- "${tool[@]}" 2>/dev/null; then
        echo "The step tool has changed since \`step.sh check --all\` passed, so every step is built."
        return
    fi
    chosen=$({
        steps_on "$checked..HEAD"
        shuf -n "$sample_size" --random-source=<(yes "$(git rev-parse HEAD)") <<<"$steps"
    } | sort -u -V -k 2)
    changed_solutions=$(git diff --name-only "$checked" -- misc/tutorial/solutions)
}

read_arguments() {
    chosen=$steps only='' changed_solutions=''
    case ${1:-}:$# in
    :0) choose_new_and_sample ;;
    --all:1) ;;
    --lesson:2)
        only=${2#0}
        commit_of "$only.1" >/dev/null
        chosen=$(grep "^[^ ]* $only\." <<<"$steps")
        ;;
    [0-9]*:1)
        local from=$1
        [[ $from == *.* ]] || from=$from.1
        commit_of "$from" >/dev/null
        chosen=$(sed -n "/^[^ ]* ${from/./\\.} /,\$p" <<<"$steps")
        ;;
    *) fail "give --all, a step to start from, --lesson LESSON or --pages [LESSON]." ;;
    esac
}

# -Werror does not reach the linker, so any output at all counts as a warning.
builds_cleanly() {
    local output
    output=$(cd "$1" && CFLAGS="-Wconversion -Werror" step build 2>&1) && [[ -z $output ]] && return
    echo "$output"
    return 1
}

step_works() {
    type_step "$1" "$work/reader" && builds_cleanly "$work/reader" &&
        wine "$work/starts.exe" "${work//\//\\}\\reader\\build\\pong.exe"
}

# solution_works NAME BUILDS
solution_works() {
    local folder=$work/$1
    step solution "$1" "$folder" || return
    if $2; then
        cp -r "$work/reader/build" "$folder/" # For its objects.
        builds_cleanly "$folder" || return
    fi
    rm -r "$folder"
}

# A solution is built if it has changed, or if the step that it starts from is being built.
check_solutions() {
    local patch name last builds
    last=$(grep "^[^ ]* $1\." <<<"$steps" | tail -n 1)
    for patch in "misc/tutorial/solutions/$(printf %02d "$1")"-*.patch; do
        name=$(basename "$patch" .patch) builds=false
        [[ $chosen != *"$last"* && $changed_solutions != *"$patch"* ]] || builds=true
        expect "$patch" solution_works "$name" "$builds"
    done
}

find_steps
read_arguments "$@"
begin_checks build/check
misc/tutorial/step.sh help >/dev/null # Builds the tool.
expect "the pages" step check --pages ${only:+"$only"}

mkdir -p "$work/reader/build"
build_program windows tests/starts.c -o "$work/starts.exe"
use_lasting_wine
echo "Building $(wc -l <<<"$chosen") steps"
for lesson in ${only:-$(cut -d ' ' -f 2 <<<"$steps" | cut -d . -f 1 | uniq)}; do
    while read -r -u 3 hash number _; do
        [[ $number != "$lesson".* ]] || expect "step $number" step_works "$hash"
    done 3<<<"$chosen"
    check_solutions "$lesson"
done
end_checks

if [[ ${1:-} == --all ]]; then
    printf '%s\n' "# \`step.sh check --all\` last passed on this commit, and wrote this file." \
        "$(git rev-parse HEAD)" >"$record"
fi
