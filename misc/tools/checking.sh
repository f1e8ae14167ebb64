# shellcheck shell=bash
# What the checking scripts share. Source it after common.sh.

# begin_checks FOLDER: empties that folder, which is then $work.
begin_checks() {
    work=$1
    [[ ! -d $work ]] || chmod -R u+w "$work"
    rm -rf "$work"
    mkdir -p "$work"
    : >"$work/verdicts"
    cores=$(nproc) workers=()
    mkfifo "$work/finished"
    exec {finished}<>"$work/finished"
}

# expect FAULT COMMAND...: one check. If the command fails, the fault and its output are shown.
# The verdict goes to a file, because checks also run in the background.
expect() {
    local output
    if output=$("${@:2}" 2>&1); then
        echo passed >>"$work/verdicts"
    else
        echo failed >>"$work/verdicts"
        echo "FAILED: $1${output:+$'\n'$output}"
    fi
}

# gives STATUS PATTERN COMMAND...: it ends with that status, and prints a match, which is $output.
gives() {
    local status=0
    output=$("${@:3}" 2>&1 </dev/null) || status=$?
    output=${output//$'\r'/}
    echo "status $status: $output"
    [[ $status == "$1" && $output =~ $2 ]]
}

# Runs a command as soon as a core is free.
in_background() {
    ((${#workers[@]} < cores)) || read -r -u "$finished"
    {
        "$@" </dev/null || echo failed >>"$work/verdicts"
        echo >&"$finished"
    } &
    workers+=("$!")
}

end_checks() {
    ((${#workers[@]} == 0)) || wait "${workers[@]}"
    rm "$work/finished"
    awk '{ count[$1]++ }
        END { printf "%d passed, %d failed\n", count["passed"], count["failed"] }' "$work/verdicts"
    ! grep -q failed "$work/verdicts"
}

# For scripts that start hundreds of Windows programs.
use_lasting_wine() {
    use_virtual_display
    # Left to itself, Wine shuts down between programs and takes seconds to start again.
    wineserver --kill || true
    wineserver --wait
    wineserver --persistent
    wine wineboot >/dev/null 2>&1
}

# title_comes TITLE: inside `playing`, waits for a window that has exactly that one, and sets $window.
title_comes() {
    local deadline=$((SECONDS + 120))
    until window=$(wmctrl -l | TITLE=$1 awk '{ id = $1; sub(/^[^ ]+ +[^ ]+ +[^ ]+ /, "") }
        $0 == ENVIRON["TITLE"] { print id }') && [[ $window ]]; do
        if ((SECONDS > deadline)) || ! kill -0 "$!"; then
            echo "No window is titled '$1':" && wmctrl -l
            return 1
        fi
        sleep 0.1
    done
}

# playing CHECK COMMAND...: runs the check beside the game, which must then close with status 0.
playing() {
    local window='' status=0 log=$work/playing.log
    "${@:2}" </dev/null >"$log" 2>&1 &
    "$1" && wmctrl -ic "$window" && timeout 30 tail --pid "$!" -f /dev/null && wait "$!" || status=1
    cat "$log"
    return "$status"
}

# copy_project FOLDER: the files as they are now, committed or not, without build/ and the history.
copy_project() {
    mkdir -p "$1"
    tar -cf - --exclude=./build --exclude=./.git . | tar -xmf - -C "$1"
}

# clone_project FOLDER: the history, with the files as they are now, committed or not.
clone_project() {
    git clone --quiet --no-checkout . "$1"
    copy_project "$1"
}
