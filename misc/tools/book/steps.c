// A page for each file that a step changes, and for each step a list of all its files.
#include "../step/difference.h"
#include "../step/lessons.h"
#include "book.h"
#include "html.h"

const char *href_to_lesson(Book *book, const Leaf *leaf, const Step *step) {
    const char *anchor = anchor_for(format("Step %s: %s", step->number, step->title));
    return href_to_path(
        book, leaf, format("misc/tutorial/%s#%s", page_name(&book->history, step->lesson), anchor));
}

static const char *way_back(Book *book, const Leaf *leaf, const Step *step) {
    return link_to(href_to_lesson(book, leaf, step),
                   format("step %s: %s", step->number, escaped(step->title)));
}

static void write_version(Book *book, const Step *step, const File *file, const File *old) {
    Leaf leaf = {place_of_file_at(step, file->path),
                 format("%s after step %s", file->path, step->number)};
    Lines lines = lines_of(file->content.bytes);
    Differences all = differences_between(lines_of(old ? old->content.bytes : ""), lines);
    for (int i = 0; i < all.count; i++) {
        for (int line = all.at[i].theirs.first; line < all.at[i].theirs.end; line++) {
            lines.at[line].number = 0;
        }
    }
    const char *new_lines = "";
    if (all.count > 0) {
        int first = all.at[0].theirs.first + 1;
        new_lines = format("The <a href=\"#L%d\">new lines</a> are green. ",
                           first < lines.count ? first : lines.count);
    }
    add(&leaf.html, format("<h1><code>%s</code></h1>", escaped(file->path)));
    add(&leaf.html,
        format("<p>The whole file after %s. %sSee also %s.</p>", way_back(book, &leaf, step),
               new_lines,
               link_to(href_to_place(book, &leaf, place_of_step(step)), "the step's other files")));
    add(&leaf.html, listing(file->path, lines));
    write_leaf(book, &leaf);
}

// The latest step, up to this one, that has a page for the file.
static const Step *last_to_change(const Step *step, const char *path) {
    while (!exists(format(BOOK_FOLDER "/%s", place_of_file_at(step, path)))) {
        step--;
    }
    return step;
}

// `last` is the tree of the step before. Ordinary commits may have come between it and this one.
static void write_step(Book *book, const Step *step, Tree last) {
    Tree before = tree_before(&book->history, step), after = tree_of(&book->history, step->commit);
    Leaf leaf = {place_of_step(step), format("The files after step %s", step->number)};
    Lines changed = {0}, others = {0};
    for (int i = 0; i < after.count; i++) {
        const File *file = &after.files[i], *old = find_file(before, file->path);
        if (!is_typed(file->path)) {
            continue;
        }
        bool is_changed = is_new(file, before);
        if (is_changed || is_new(file, last)) {
            write_version(book, step, file, old);
        }
        const char *place = place_of_file_at(last_to_change(step, file->path), file->path);
        add(is_changed ? &changed : &others,
            format("<li>%s</li>", link_to(href_to_place(book, &leaf, place), file->path)));
    }
    add(&leaf.html, format("<h1>%s</h1>\n<p>Back to %s. It is commit <code>%.7s</code>.</p>",
                           leaf.title, way_back(book, &leaf, step), step->commit));
    const char *list = "<h2>%s</h2>\n<ul class=\"file-list\">\n%s</ul>";
    if (changed.count > 0) {
        add(&leaf.html, format(list, "Changed in this step", joined(changed, "\n")));
    }
    if (others.count > 0) {
        add(&leaf.html, format(list, "As they were", joined(others, "\n")));
    }
    write_leaf(book, &leaf);
}

void write_steps(Book *book) {
    Tree last = {0};
    for (int i = 0; i < book->history.count; i++) {
        const Step *step = &book->history.steps[i];
        write_step(book, step, last);
        last = tree_of(&book->history, step->commit);
    }
}
