// The pages for what is not Markdown: a folder, a solution, a file of the finished project.
#include "../step/lessons.h"
#include "../step/outline.h"
#include "book.h"
#include "html.h"

#include <stdlib.h>
#include <string.h>

static void add_folder(Book *book, Leaf *leaf, const char *folder) {
    Lines paths = files_under(folder);
    add(&leaf->html, "<ul class=\"file-list\">");
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.at[i].text;
        add(&leaf->html, format("<li>%s</li>", link_to(href_to_path(book, leaf, path),
                                                       escaped(path + strlen(folder) + 1))));
    }
    add(&leaf->html, "</ul>");
}

// A solution opens with its lesson's exercises, and says how to try it.
static void introduce_solution(Book *book, Leaf *leaf, const char *name) {
    int lesson = (int)strtol(name, NULL, 10);
    const char *page_file = page_name(&book->history, lesson);
    Page page = read_page(format("%s/%s", lessons_folder(&book->history), page_file));
    Range section = find_section(page, "## Exercises");
    Lines lines = lines_of(read_file(page.path).bytes);
    Range exercises = {page.blocks[section.first].line,
                       section.end < page.count ? page.blocks[section.end].line - 1 : lines.count};
    const char *markdown = format(
        "# A solution for lesson %d\n\n[Back to the lesson](%s#exercises), which asks:\n\n%s\n\n"
        "## The solution\n\nThis makes a new folder with the solution in it, beside yours. "
        "Go into that folder, and `step play`.\n\n```sh\nstep solution %.*s ../solution-%d\n```\n\n"
        "Or make the changes yourself: add the lines marked `+`, and take out those marked `-`.\n",
        lesson, page_file, joined(slice(lines, exercises), "\n"), (int)strcspn(name, "."), name,
        lesson);
    Lines searched = book->search;
    book->search = (Lines){0}; // The exercises are found in the lesson.
    add_markdown(book, leaf, markdown, folder_of(INDEX_PATH));
    book->search = searched;
}

static void index_things(Book *book, const Leaf *leaf, Lines lines) {
    Outline outline = outline_of(lines);
    for (int i = 0; i < outline.count; i++) {
        Thing thing = outline.things[i];
        if (thing.names.count > 0) {
            add_to_search(book, leaf, format("L%d", thing.lines.first + 1),
                          thing.names.at[thing.names.count - 1].text,
                          joined(slice(lines, thing.lines), " "));
        }
    }
}

void add_source(Book *book, Leaf *leaf, const char *path) {
    if (equal(folder_of(path), "misc/tutorial/solutions")) {
        introduce_solution(book, leaf, name_of(path));
    } else {
        leaf->title = path;
        add(&leaf->html, format("<h1><code>%s</code></h1>", escaped(path)));
    }
    if (is_folder(path)) {
        add_folder(book, leaf, path);
        return;
    }
    Lines lines = lines_of(read_file(path).bytes);
    add(&leaf->html, listing(path, lines));
    if (starts_with(path, "code/")) {
        index_things(book, leaf, lines);
    }
}
