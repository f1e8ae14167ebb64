#!/usr/bin/env bash
# Checks how four_solve reads its input: tests/test_four_solve.sh [COMMAND...]
set -u
[ $# -gt 0 ] || set -- "$(dirname "$0")/../build/four_solve"
program=("$@")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0
failed=0

# expect NAME STATUS OUTPUT MESSAGES, with the program's input on standard input.
expect() {
    "${program[@]}" >"$scratch/output" 2>"$scratch/messages"
    if [ $? != "$2" ] || [ "$(tr -d '\r' <"$scratch/output")" != "$3" ] ||
        [ "$(tr -d '\r' <"$scratch/messages")" != "$4" ]; then
        echo "FAILED $1"
        cat "$scratch/output" "$scratch/messages"
        failed=$((failed + 1))
    else
        passed=$((passed + 1))
    fi
}

# A finished game, so that even plain minimax answers at once.
won=1212121
twice="$won -18"$'\n'"$won -18"
wide='1\x002\x001\x002\x001\x002\x001\x00\r\x00\n'

expect 'no input' 0 '' '' </dev/null
expect 'no last newline' 0 "$twice" '' < <(printf '%b' "$won\n$won")
expect 'spaces, CRLF, blank lines' 0 "$twice" '' < <(printf '%b' "\n \t$won \r\n\r\n$won  \n")
expect 'lone CR' 0 "$twice" '' < <(printf '%b' "$won\r$won\r")
expect 'UTF-8 mark' 0 "$twice" '' < <(printf '%b' "\xef\xbb\xbf$won\n$won\n")
expect 'UTF-16, low byte first' 0 "$twice" '' < <(printf '%b' "\xff\xfe$wide\x00$wide\x00")
expect 'UTF-16, high byte first' 0 "$twice" '' < <(printf '%b' "\xfe\xff\x00$wide\x00$wide")
not_text='four_solve: line 1: this is not text; use UTF-8, or UTF-16 with a byte order mark'
expect 'UTF-16, no mark' 2 '' "$not_text" < <(printf '%b' "$wide\x00$wide\x00")

expect 'its own output' 0 "$twice" '' <<<"$twice"
expect 'a short position with a score' 0 '44 1' '' <<<'44 1'
expect 'quotes and a link' 0 "$twice" '' < <(printf '%s\n' "\"$won\"" "example.org/?pos=$won")

expect 'bad lines' 2 "$twice" "\
four_solve: line 2: move 3: '8' is not a column from 1 to 7
four_solve: line 4: move 7: column 4 is full
four_solve: line 5: move 8: the game is already over
four_solve: line 6: the text has 2 separate numbers, not one position
four_solve: line 7: move 1: '?' is not a column from 1 to 7
four_solve: line 8: the line is over 511 bytes" < <(
    printf '%b' "$won\n448\n\n4444444\n${won}2\n4453 4455\n\xef\n"
    head -c 1000000 /dev/zero | tr '\0' 1
    printf '\n%s\n' $won
)

expect 'broken UTF-16' 2 '' "$not_text" < <(printf '\xff\xfe\x00\xd8')

program=(bash -c '"$@" >/dev/full' - "${program[@]}")
expect 'a full disk' 1 '' \
    'four_solve: the answers could not be written: No space left on device' <<<$won

echo "$passed passed, $failed failed"
[ $failed = 0 ]
