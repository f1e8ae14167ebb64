#!/usr/bin/env bash
# `./build.sh bench tools`: the processor time of the step tool and of the book's search, at their
# usual size and at ten times that. misc/docs/building.md has the method.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=misc/tools/history.sh
. misc/tools/history.sh

work=$root/build/bench/tools
project=$work/project reader=$work/reader
export GIT_{AUTHOR,COMMITTER}_NAME=Bench GIT_{AUTHOR,COMMITTER}_EMAIL=bench@example.com

step() {
    "$project/misc/tutorial/step.sh" "$@"
}

# Adds nine commits for each that the history has, and nine steps for each step.
lengthen_history() {
    git log --format=%s | awk -v tip="$tip" '{
        for (i = 1; i <= 9; i++) {
            subject = $0
            sub(/^Step [0-9]+\.[0-9]+/, "Step " 100 + NR "." i, subject)
            print "commit refs/heads/bench\ncommitter Bench <bench@example.com> 0 +0000"
            print "data <<END\n" subject "\nEND" (NR * i == 1 ? "\nfrom " tip : "")
        }
    }' | git -C "$project" fast-import --quiet
}

# Each of these enlarges the step in the current folder.
usual() { :; }
steps() { :; }

files() {
    local folder copy
    for folder in code data tests; do
        cp -r "$folder" original
        for copy in {1..9}; do cp -r original "$folder/copy$copy"; done
        rm -r original
    done
    find code/copy? -name '*.c' >>misc/flags/win32.txt
}

length() {
    local file
    find code tests -name '*.[ch]' | while read -r file; do
        for _ in {1..10}; do echo "$file"; done | xargs cat >longer
        mv longer "$file"
    done
}

# add_step SIZE FROM NUMBER: commits a copy of a real step, enlarged, under a new number.
add_step() (
    export_commit "$(commit_of "$2")" "$work/$3"
    cd "$work/$3"
    rm -rf misc/{docs,tutorial,tools/step} # As in a reader's folder.
    "$1"
    export GIT_DIR=$project/.git
    git -c core.safecrlf=false add --all
    git commit --quiet --no-gpg-sign --message "Step $3: Copy step $2"
)

# folder_at NUMBER: with CRLF in the code, so that no file matches the step byte for byte.
folder_at() {
    cd "$work" && rm -rf "$reader"
    cp -r "$1" "$reader" && cd "$reader"
    find code -type f -exec sed -i 's/$/\r/' {} +
}

no_new_folder() {
    rm -rf "$work/new"
}

# measure LABEL STATUS BEFORE WORD...: the median of three runs of `step WORD...`, each after BEFORE.
measure() {
    local status TIMEFORMAT='%U %S'
    : >"$work/times"
    for _ in 1 2 3; do
        $3
        status=0
        { time step "${@:4}" >"$work/output" 2>&1; } 2>>"$work/times" || status=$?
        ((status == $2)) || fail "step ${*:4} ended with status $status: $(tail "$work/output")"
    done
    awk '{ print $1 + $2 }' "$work/times" | sort -n |
        awk -v label="$1" 'NR == 2 { printf "%s\t%.2f\n", label, $1 }'
}

measure_size() (
    git -C "$project" update-ref refs/heads/bench "$tip"
    [[ $1 != steps ]] || lengthen_history
    add_step "$1" 20.1 9001.1
    add_step "$1" 44.3 9001.2
    add_step "$1" 44.4 9002.1
    git -C "$project" repack -dq # As a clone has it.

    folder_at 9001.2
    measure "\`list\`" 0 : list
    measure "\`show\`" 0 : show 9002.1
    measure "\`start\`" 0 no_new_folder start 9002 "$work/new"
    measure "\`diff\`, one step behind" 1 : diff 9002.1
    measure "\`diff\`, 24 lessons apart" 1 : diff 9001.1
    measure "\`sync\`, one step on" 0 'folder_at 9001.2' sync 9002.1
    measure "\`sync\`, 24 lessons on" 0 'folder_at 9001.1' sync 9002.1
    folder_at 9001.2
    step build
    measure "\`build\`, with no change" 0 : build
    measure "\`check --pages 17\`" 0 : check --pages 17
)

# A build with no change only asks the compiler who it is, so a stand-in can make the first.
use_idle_compiler() {
    local name real
    mkdir "$work/bin"
    for name in x86_64-w64-mingw32-{gcc,windres}; do
        real=$(command -v "$name")
        # shellcheck disable=SC2016 # For the stand-in to expand.
        printf '#!/bin/sh\n[ $# = 1 ] && exec "%s" "$1"\nfor last; do :; done\n: >"$last"\n' \
            "$real" >"$work/bin/$name"
    done
    chmod +x "$work"/bin/*
    PATH=$work/bin:$PATH
}

export CHROMIUM=${CHROMIUM:-chromium}
require_commands "$CHROMIUM" node
select_windows_compiler
find_steps
tip=$(git rev-parse HEAD)
rm -rf "$work"
clone_project "$project"
git -C "$project" repack -dq
use_idle_compiler
step help >/dev/null # Builds the tool, which a reader does once.
all_pages=$(measure '' 0 : check --pages)
git -C "$project" symbolic-ref HEAD refs/heads/bench
for size in usual steps files length; do
    measure_size "$size" >"$work/$size.txt"
done

echo '| Seconds for | Usual | 10 × the steps | 10 × the files | 10 × their length |'
echo '|---|---|---|---|---|'
paste "$work"/{usual,steps,files,length}.txt |
    awk -F '\t' '{ printf "| %s | %s | %s | %s | %s |\n", $1, $2, $4, $6, $8 }'
printf "| \`check --pages\` | %s | | | |\n\n" "${all_pages#?}"

misc/tools/book.sh >/dev/null
node tests/bench/search.js "$work"
