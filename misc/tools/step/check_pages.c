#include "check_pages.h"

#include "check_typing.h"
#include "finished.h"
#include "lessons.h"

#include <stdio.h>
#include <string.h>

// Gives 1 for a fault, so that faults can be added up.
static int expect(bool holds, Page page, int line, const char *fault) {
    if (!holds) {
        printf("%s:%d: %s\n", page.path, line, fault);
    }
    return !holds;
}

static bool says(Page page, Range section, const char *words) {
    for (int i = section.first; i < section.end; i++) {
        if (strstr(page.blocks[i].text, words) ||
            strstr(joined(page.blocks[i].code, "\n"), words)) {
            return true;
        }
    }
    return false;
}

static bool changes(const char *folder, Tree before, Tree after) {
    for (int i = 0; i < after.count; i++) {
        if (starts_with(after.files[i].path, folder) && is_new(&after.files[i], before)) {
            return true;
        }
    }
    return false;
}

// A reader who has typed the step before must have what this step starts from. Only a lesson
// after the course may follow ordinary commits, and then it opens with a new folder.
static int check_sequence(const History *history, Page page, const Step *step) {
    if (step == history->steps) {
        return 0;
    }
    const Step *last = step - 1;
    bool opens = step->lesson == last->lesson + 1 && step->place == 1;
    bool goes_on = step->lesson == last->lesson && step->place == last->place + 1;
    int faults =
        expect(opens || goes_on, page, 1, format("step %s follows %s", step->number, last->number));
    Tree typed = tree_of(history, last->commit), before = tree_before(history, step);
    if (!changes("code/", typed, before) && !changes("code/", before, typed)) {
        return faults;
    }
    const char *start = format("step start %d", step->lesson);
    if (opens && step->lesson > LAST_OF_COURSE) {
        return expect(says(page, (Range){0, page.count}, start), page, 1,
                      format("other commits came before this lesson, so it must say `%s`", start));
    }
    return faults +
           expect(false, page, 1,
                  format("a commit that is no step changes code/ before step %s", step->number));
}

static int check_step(const History *history, Page page, const Step *step) {
    Range section = section_of_step(page, step);
    if (section.end == 0) {
        return 0; // check_headings has said so.
    }
    int faults = check_sequence(history, page, step);
    Tree before = tree_before(history, step), after = tree_of(history, step->commit);
    int line = page.blocks[section.first].line;
    const char *sync = format("step sync %s", step->number);
    faults += check_typing(page, section, step, before, after);
    faults += expect(says(page, section, "**You should see**") ||
                         says(page, section, "**You should hear**"),
                     page, line, format("step %s has no **You should see**", step->number));
    faults += expect(!changes("data/", before, after) || says(page, section, sync), page, line,
                     format("the step changes data/, so it must say `%s`", sync));
    return faults;
}

static int check_headings(const History *history, Page page, Range steps) {
    const char *title = format("# Lesson %d: ", history->steps[steps.first].lesson);
    Lines wanted = {0}, found = {0};
    for (int i = steps.first; i < steps.end; i++) {
        add(&wanted, format("## Step %s: %s", history->steps[i].number, history->steps[i].title));
    }
    add(&wanted, "## Usual mistakes");
    add(&wanted, "## Exercises");
    add(&wanted, "## Further reading");
    for (int i = 0; i < page.count; i++) {
        const char *text = page.blocks[i].text;
        if (page.blocks[i].kind == HEADING &&
            (starts_with(text, "## Step ") || has(wanted, text))) {
            add(&found, text);
        }
    }
    int faults = expect(starts_with(page.blocks[0].text, title), page, 1,
                        format("it must start '%s'", title));
    return faults + expect(equal(joined(found, "\n"), joined(wanted, "\n")), page, 1,
                           format("it needs these headings, in order:\n    %s",
                                  trimmed(joined(wanted, "\n    "))));
}

static int check_way_on(const History *history, Page page, int lesson) {
    Block last = page.blocks[page.count - 1];
    Lines links = links_in((Page){page.path, &last, 1}, NULL);
    const char *previous = page_name(history, lesson - 1), *next = page_name(history, lesson + 1);
    bool closes = has(links, "closing.md") && (lesson == LAST_OF_COURSE || !next);
    bool good = has(links, "README.md") &&
                (!previous || has(links, previous) || lesson == LAST_OF_COURSE + 1) &&
                (closes || !next || has(links, next));
    return expect(good, page, last.line,
                  "the last line must link to the lesson before, README.md and the next");
}

static int check_pictures_and_solutions(const History *history, Page page, int lesson) {
    Lines links = links_in(page, NULL),
          patches = names_in(format("%s/solutions", lessons_folder(history)));
    const char *picture = format("pictures/%02d.png", lesson);
    int faults = expect(has(links, picture), page, 1, format("it must show %s", picture)),
        solutions = 0;
    for (int i = 0; i < patches.count; i++) {
        const char *link = format("solutions/%s", patches.at[i].text);
        if (starts_with(patches.at[i].text, format("%02d-", lesson))) {
            faults += expect(has(links, link), page, 1, format("it must link to %s", link));
            solutions++;
        }
    }
    return faults + expect(solutions > 0, page, 1, "the lesson has no solution in solutions/");
}

// A link such as [`present`](../../code/win32_platform.c) must lead to the file that has it.
static int check_links(Page page) {
    Lines labels = {0}, links = links_in(page, &labels);
    int faults = 0;
    for (int i = 0; i < links.count; i++) {
        const char *link = links.at[i].text, *label = labels.at[i].text;
        const char *path = tidy_path(format("misc/tutorial/%.*s", (int)strcspn(link, "#"), link));
        const char *name = *label == '`' ? read_code_span(&label) : NULL;
        int line = links.at[i].number;
        if (name && names_code(name, path)) {
            const char *found = find_finished(name, path).text;
            faults += expect(found && equal(found, path), page, line,
                             format("`%s` is not in %s, but %s", name, path,
                                    found ? format("in %s", found) : "gone"));
        } else if (!strstr(link, "://")) {
            faults += expect(exists(path), page, line, format("there is no %s", link));
        }
    }
    return faults;
}

static int check_lesson(const History *history, Range steps) {
    int lesson = history->steps[steps.first].lesson;
    const char *name = page_name(history, lesson);
    Page page = name ? read_page(format("%s/%s", lessons_folder(history), name))
                     : (Page){lessons_folder(history)};
    if (page.count == 0) {
        return expect(false, page, 1, format("lesson %d has no page", lesson));
    }
    int faults = check_headings(history, page, steps);
    for (int i = steps.first; i < steps.end; i++) {
        faults += check_step(history, page, &history->steps[i]);
    }
    faults += check_pictures_and_solutions(history, page, lesson);
    faults += check_way_on(history, page, lesson);
    return faults + check_links(page);
}

// The index is also the book's side list, so it must have each page under the page's own title.
static int check_listed(Page index, Page page, const char *name) {
    const char *title = page.count > 0 ? replaced(page.blocks[0].text, "# ", "") : "";
    const char *entry = format("- [%s](%s)", title, name);
    bool needs_entry = !equal(name, "README.md") && !equal(name, "questions.md");
    return expect(!needs_entry || says(index, (Range){0, index.count}, entry), index, 1,
                  format("it must list: %s", entry));
}

int check_pages(const History *history, const char *lesson) {
    if (lesson) {
        return check_lesson(history, steps_of_lesson(history, lesson));
    }
    int faults = 0;
    Lines checked = {0}, names = names_in(lessons_folder(history));
    for (int i = 0; i < history->count;) {
        int number = history->steps[i].lesson;
        Range steps = steps_of_lesson(history, format("%d", number));
        faults += check_lesson(history, steps);
        add(&checked, page_name(history, number) ? page_name(history, number) : "");
        i = steps.end;
    }
    Page index = read_page(format("%s/README.md", lessons_folder(history)));
    for (int i = 0; i < names.count; i++) {
        const char *name = names.at[i].text;
        if (ends_with(name, ".md")) {
            Page page = read_page(format("%s/%s", lessons_folder(history), name));
            faults +=
                check_listed(index, page, name) + (has(checked, name) ? 0 : check_links(page));
        }
    }
    return faults;
}
