// Cuts a page into headings, paragraphs and fenced blocks.
#pragma once

#include "../base/text.h"

typedef enum { HEADING, PARAGRAPH, FENCE } BlockKind;

typedef struct {
    BlockKind kind;
    int line;
    const char *text; // A heading with its hashes, a paragraph as one line, or a fence's language.
    Lines code;       // What is inside a fence.
} Block;

typedef struct {
    const char *path;
    Block *blocks;
    int count;
} Page;

Page read_page(const char *path);
// The blocks from the heading that starts so, up to the next "## ". Empty, if there is none.
Range find_section(Page page, const char *heading);
// The targets of the page's links and pictures. `labels`, unless NULL, gets what each is written
// as.
Lines links_in(Page page, Lines *labels);
// Reads `code` or ``code``, and moves *text past it. NULL, if the ticks are not closed.
const char *read_code_span(const char **text);
