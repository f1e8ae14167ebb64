// Turns Markdown into a page: cmark-gfm makes the HTML, and this goes over it a line at a time.
#include "../step/finished.h"
#include "../step/lessons.h"
#include "book.h"
#include "html.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Book *book;
    Leaf *leaf;
    const char *folder;
    const Step *step; // Whose section this is, or NULL.
    bool after_caption;
    Lines anchors;
    const char *anchor, *heading; // The section, and what it has said so far, for the search.
    Lines said;
} Prose;

static const char *between(const char *text, const char *opening, const char *closing) {
    const char *start = strstr(text, opening);
    start = start ? start + strlen(opening) : "";
    const char *end = strstr(start, closing);
    return end ? copy_of(start, (size_t)(end - start)) : "";
}

// `rest` is the HTML after the link's address.
static const char *relinked(Prose *prose, const char *link, const char *rest) {
    if (link[strcspn(link, ":/#")] == ':') {
        return link;
    }
    if (*link == '#') {
        return href_to_place(prose->book, prose->leaf, format("%s%s", prose->leaf->place, link));
    }
    const char *path = tidy_path(format("%s/%s", prose->folder, link));
    const char *name = starts_with(rest, "\"><code>") ? between(rest, "<code>", "</code>") : ".";
    Line found = names_code(name, path) ? find_finished(name, path) : (Line){0};
    return href_to_path(prose->book, prose->leaf,
                        found.text ? format("%s#L%d", found.text, found.number) : path);
}

static const char *with_links_mended(Prose *prose, const char *html, const char *attribute) {
    const char *start = strstr(html, attribute);
    if (!start) {
        return html;
    }
    start += strlen(attribute);
    const char *rest = start + strcspn(start, "\"");
    const char *link = relinked(prose, copy_of(start, (size_t)(rest - start)), rest);
    return format("%.*s%s%s", (int)(start - html), html, link,
                  with_links_mended(prose, rest, attribute));
}

static void end_section(Prose *prose) {
    if (prose->heading) {
        add_to_search(prose->book, prose->leaf, prose->anchor, prose->heading,
                      without_tags(joined(prose->said, " ")));
    }
    prose->said = (Lines){0};
}

static const char *take_heading(Prose *prose, const char *html) {
    end_section(prose);
    const char *text = without_tags(html), *anchor = anchor_for(text);
    for (int repeat = 1; has(prose->anchors, anchor); repeat++) {
        anchor = format("%s-%d", anchor_for(text), repeat);
    }
    add(&prose->anchors, anchor);
    html = format("%.3s id=\"%s\"%s", html, anchor, html + 3);
    prose->anchor = anchor;
    prose->heading =
        html[2] > '2' && prose->step ? format("Step %s: %s", prose->step->number, text) : text;
    if (html[2] == '1' && !prose->leaf->title) {
        prose->leaf->title = text;
    }
    if (html[2] != '2') {
        return html;
    }
    char number[16], colon = 0;
    bool is_step = sscanf(text, "Step %15[0-9.]%c", number, &colon) == 2 && colon == ':' &&
                   strchr(number, '.');
    prose->step = is_step ? find_step(&prose->book->history, number) : NULL;
    add(&prose->leaf->sections,
        link_to(format("#%s", anchor), escaped(text + (is_step ? strlen("Step ") : 0))));
    if (!prose->step) {
        return html;
    }
    const char *href = href_to_place(prose->book, prose->leaf, place_of_step(prose->step));
    return format("%s\n<p class=\"files\">%s</p>", html,
                  link_to(href, "Every file, as it is after this step"));
}

// Only what is to be typed gets a copy button: pieces and commands, but not illustrations.
static const char *take_code(Prose *prose, const char *html) {
    const char *language = between(html, "<pre><code class=\"language-", "\"");
    Lines lines = lines_of(without_tags(html));
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.at[i].text;
        if (*prose->book->address) {
            line =
                replaced(line, "git clone ADDRESS", format("git clone %s", prose->book->address));
        }
        lines.at[i].text = equal(language, "c") ? coloured(line) : escaped(line);
    }
    bool only_shows = !*language || equal(language, "text") ||
                      (equal(language, "c") && starts_with(prose->folder, "misc/tutorial"));
    return code_box(prose->after_caption ? "piece"
                    : only_shows         ? "shown"
                                         : "command",
                    joined(lines, "\n"));
}

// The file's name leads to the whole file, unless the step has done away with it.
static const char *take_caption(Prose *prose, const char *html, const char *path) {
    const char *name = format("<code>%s</code>", path),
               *place = place_of_file_at(prose->step, path);
    const char *rest = strstr(html, name) + strlen(name);
    if (exists(format(BOOK_FOLDER "/%s", place))) {
        name = link_to(href_to_place(prose->book, prose->leaf, place), name);
    }
    return format("<p class=\"caption\"><strong>%s%s", name, rest);
}

// In the contents, a lesson has its steps under it.
static const char *with_steps(Prose *prose, const char *html) {
    int lesson = 0;
    if (sscanf(without_tags(html), "Lesson %d:", &lesson) != 1) {
        return html;
    }
    Lines items = {0};
    Range steps = steps_of_lesson(&prose->book->history, format("%d", lesson));
    for (int i = steps.first; i < steps.end; i++) {
        const Step *step = &prose->book->history.steps[i];
        const char *href = href_to_lesson(prose->book, prose->leaf, step);
        add(&items, link_to(href, format("%s %s", step->number, escaped(step->title))));
    }
    return replaced(html, "</li>",
                    format("<div class=\"steps\">%s</div></li>", joined(items, " ")));
}

static const char *take_text(Prose *prose, const char *html) {
    const char *path =
        starts_with(html, "<p><strong><code>") ? between(html, "<code>", "</code>") : "";
    bool is_diagram =
        starts_with(html, "<p><img") && ends_with(between(html, "src=\"", "\""), ".svg");
    html = with_links_mended(prose, with_links_mended(prose, html, " href=\""), " src=\"");
    if (prose->step && is_typed(path)) {
        return take_caption(prose, html, path);
    }
    if (starts_with(html, "<li><a") && equal(prose->leaf->place, "index.html")) {
        return with_steps(prose, html);
    }
    if (starts_with(html, "<p><a") && strstr(html, ">All lessons</a>")) {
        return replaced(replaced(html, "<p>", "<p class=\"turns\">"), " | ", " ");
    }
    html = is_diagram ? replaced(html, "<p>", "<p class=\"diagram\">") : html;
    return replaced(html, "<p><strong>You should ", "<p class=\"see\"><strong>You should ");
}

void add_markdown(Book *book, Leaf *leaf, const char *markdown, const char *folder) {
    if (*book->address && strstr(markdown, "git clone ADDRESS")) {
        markdown = replaced(markdown, "`ADDRESS`", "`ADDRESS` (this book has filled it in)");
    }
    write_file("build/book-work/page.md", bytes_of(markdown));
    Bytes converted = output_of(words_of("cmark-gfm --unsafe -e table -e strikethrough -e autolink "
                                         "-e tagfilter build/book-work/page.md"),
                                NULL);
    if (!converted.bytes) {
        fail("cmark-gfm failed on %s.", leaf->place);
    }
    Prose prose = {book, leaf, folder};
    Lines lines = lines_of(converted.bytes);
    for (int i = 0; i < lines.count; i++) {
        const char *html = lines.at[i].text;
        bool is_code = starts_with(html, "<pre><code");
        const char *closing = is_code ? "</pre>" : starts_with(html, "<p>") ? "</p>" : "";
        while (!strstr(html, closing) && i + 1 < lines.count) {
            html = format("%s\n%s", html, lines.at[++i].text);
        }
        if (starts_with(html, "<h") && html[2] >= '1' && html[2] <= '6' && html[3] == '>') {
            html = take_heading(&prose, with_links_mended(&prose, html, " href=\""));
        } else {
            add(&prose.said, html);
            html = is_code ? take_code(&prose, html) : take_text(&prose, html);
        }
        prose.after_caption =
            starts_with(html, "<p class=\"caption\">") && ends_with(html, ":</p>");
        add(&leaf->html, html);
    }
    end_section(&prose);
}
