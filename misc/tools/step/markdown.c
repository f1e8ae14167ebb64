#include "markdown.h"

#include "../base/files.h"

#include <string.h>

static bool is_fence(const char *line) {
    return starts_with(trimmed(line), "```");
}

static bool is_heading(const char *line) {
    return line[0] == '#' && line[strspn(line, "#")] == ' ';
}

static bool continues_paragraph(const char *line) {
    return *trimmed(line) && !is_fence(line) && !is_heading(line);
}

Page read_page(const char *path) {
    Bytes content = read_file(path);
    if (!content.bytes) {
        fail("cannot read %s.", path);
    }
    Page page = {path};
    Lines lines = lines_of(plain_text(content));
    for (int i = 0; i < lines.count; i++) {
        Block block = {PARAGRAPH, i + 1, trimmed(lines.at[i].text)};
        if (!*block.text) {
            continue;
        }
        if (is_fence(block.text)) {
            block.kind = FENCE;
            block.text += strspn(block.text, "`");
            while (++i < lines.count && !is_fence(lines.at[i].text)) {
                add_line(&block.code, lines.at[i].text, i + 1);
            }
        } else if (is_heading(block.text)) {
            block.kind = HEADING;
        } else {
            while (i + 1 < lines.count && continues_paragraph(lines.at[i + 1].text)) {
                block.text = format("%s %s", block.text, trimmed(lines.at[++i].text));
            }
        }
        page.blocks = grow(page.blocks, page.count, sizeof block);
        page.blocks[page.count++] = block;
    }
    return page;
}

static int find_heading(Page page, int from, const char *start) {
    while (from < page.count &&
           !(page.blocks[from].kind == HEADING && starts_with(page.blocks[from].text, start))) {
        from++;
    }
    return from;
}

Range find_section(Page page, const char *heading) {
    int first = find_heading(page, 0, heading);
    return first == page.count ? (Range){0} : (Range){first, find_heading(page, first + 1, "## ")};
}

const char *read_code_span(const char **text) {
    size_t ticks = strspn(*text, "`");
    const char *start = *text + ticks, *end = strstr(start, copy_of(*text, ticks));
    *text = end ? end + ticks : start;
    return end ? trimmed(copy_of(start, (size_t)(end - start))) : NULL;
}

Lines links_in(Page page, Lines *labels) {
    Lines links = {0};
    for (int i = 0; i < page.count; i++) {
        for (const char *at = page.blocks[i].text, *label = at; *at;) {
            if (*at == '`') {
                read_code_span(&at);
            } else if (starts_with(at, "](") || starts_with(at, "src=\"")) {
                if (labels) {
                    add(labels, copy_of(label, (size_t)(at - label)));
                }
                at += strcspn(at, "(\"") + 1;
                add_line(&links, copy_of(at, strcspn(at, ") \"")), page.blocks[i].line);
            } else if (*at++ == '[') {
                label = at;
            }
        }
    }
    return links;
}
