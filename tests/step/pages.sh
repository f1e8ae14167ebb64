#!/usr/bin/env bash
# The check that plays the reader, on a tiny course of its own: it passes a page that has every
# form of caption, and names the fault when that page is spoilt.
# shellcheck disable=SC2016 # The ticks are Markdown's.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=tests/step/running.sh
. tests/step/running.sh

step() {
    "$work/step-tool" . "$@"
}

commit() {
    git add --all
    git -c user.name=Test -c user.email=test@example.com commit --quiet --no-gpg-sign --message "$1"
}

make_course() {
    git init --quiet
    mkdir -p code misc/tutorial/{pictures,solutions}
    touch misc/tutorial/{README.md,closing.md,pictures/{01,41}.png,solutions/{01,41}-a.patch}
    echo 'int spare;' >code/spare.c
    printf '%s\n' 'enum { LOW, HIGH };' 'static int twice(int x);' '' '// Doubles.' \
        'static int twice(int x) {' '    return 2 * x;' '}' '' 'int main(void) {' \
        '    int n = 1;' '    if (n) {' '        n++;' '    } else {' '        n--;' '    }' \
        '    n++;' '    return twice(n);' '}' >code/a.c
    commit 'Step 1.1: Begin'
    rm code/*.c
    echo 'int table[] = {1, 2};' >code/table.c
    printf '%s\n' '// Doubles.' 'static int twice(int x) {' '    return x + x;' '}' >code/twice.c
    printf '%s\n' '// Counts.' 'enum { LOW, HIGH };' 'int calls;' 'int main(void) {' \
        '    calls++;' '    int count = 1;' '    if (count) {' '        count++;' '    } else {' \
        '        count--;' '    }' '    count *= 3;' '    count -= 4;' '    return twice(count);' \
        '}' >code/b.c
    commit 'Step 1.2: Change'
    echo 'int forty;' >>code/table.c && commit 'Step 40.1: End'
    echo 'int mended;' >>code/table.c && commit 'Mend something'
    echo 'int more;' >>code/table.c && commit 'Step 41.1: Go on'
}

# spoilt EDIT PATTERN [LESSON]: with that sed script applied to the page, the check says this.
spoilt() {
    local lesson=${3:-01}
    sed -E "$1" "$root/tests/step/course/$lesson-a.txt" >"misc/tutorial/$lesson-a.md"
    expect "$1" gives 1 "$2" step check --pages "$lesson"
}

begin_checks "$root/build/step-pages"
build_program linux CONFIG=sanitize misc/tools/{base,step}/*.c -o "$work/step-tool"
export ASAN_OPTIONS=detect_leaks=0 # It frees its memory by ending.
build_program linux CONFIG=sanitize tests/step/difference.c misc/tools/{step/difference,base/text}.c \
    -o "$work/difference"
expect "the fewest differences" "$work/difference"
mkdir "$work/course"
cd "$work/course"
make_course
cp "$root/tests/step/course/01-a.txt" misc/tutorial/01-a.md
cp "$root/tests/step/course/41-a.txt" misc/tutorial/41-a.md
check 0 '^0 faults' check --pages 1
check 0 '^0 faults' check --pages 41
check 1 'it must list: - \[Lesson 1: Every form of caption\]\(01-a.md\)' check --pages

mkdir -p ../reader/code
check 0 'Copied code/table.c' sync 1.2 ../reader
echo '// Mine.' >>../reader/code/table.c
check 0 'Kept your own code/table.c' sync 1.2 ../reader
expect "sync copied typed code" test "$(ls ../reader/code)" = table.c

spoilt '/^int calls;/d' 'missing +line 3 +\| int calls;'
spoilt '/^\/\/ Counts/d' 'missing +line 1 +\| // Counts'
spoilt 's/count \*= 3/count *= 2/' 'unwanted +page [0-9]+ +\| count \*= 2;.*missing .*count \*= 3;'
spoilt 's/`main`, at the start/`main`, at the end/' 'belongs +line 5 +\| calls\+\+;.*misplaced +page'
spoilt '/delete the second line/d' 'unwanted +old code +\| count\+\+;'
spoilt 's/the second line/the line/' '`n\+\+;` has 2 matches'
spoilt 's/below `HIGH`/below `HIGHER`/' '`HIGHER` is not there'
spoilt 's/below `HIGH`/under `HIGH`/' 'expected a place.*"under'
spoilt 's/at the top:/at the top./' 'expected a colon'
spoilt '/delete the file/d' 'code/spare.c is not in the step'
spoilt '/copied by/d' 'no piece makes code/table.c'
spoilt 's/sync 1.2/sync 1.1/' 'is `step sync 1.2`'
spoilt '/You should hear/d' 'step 1.2 has no \*\*You should see'
spoilt 's/1.2: Change/1.2: Alter/' 'needs these headings'
spoilt 's/solutions.01-a/solutions\/01-b/' 'must link to solutions/01-a.patch.*there is no solutions/01-b'
spoilt 's/code.twice.c\)/code\/b.c)/' '`twice` is not in code/b.c, but in code/twice.c'
spoilt '$ s/README/closing/' 'the last line must link'
spoilt '/step start/d' 'must say `step start 41`' 41
echo 'int stray;' >code/stray.c && commit 'Slip something in'
echo 'int last;' >>code/table.c && commit 'Step 41.2: Finish'
spoilt 's/^## Usual/## Step 41.2: Finish\n\n&/' 'no step changes code/ before step 41.2' 41
end_checks
