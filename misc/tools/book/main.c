// make_pages ADDRESS: writes the book into build/book/. book.sh builds and runs it.
// Whatever a page links to in the project is brought along, so that the book stands on its own.
#include "book.h"

const char TOOL_NAME[] = "book";

static void bring(Book *book, const char *path) {
    Leaf leaf = {place_of(path)};
    if (!is_page(leaf.place)) {
        write_file(format(BOOK_FOLDER "/%s", leaf.place), read_file(path));
        return;
    }
    if (ends_with(path, ".md")) {
        add_markdown(book, &leaf, read_file(path).bytes, folder_of(path));
    } else if (!equal(leaf.place, place_of(INDEX_PATH))) {
        add_source(book, &leaf, path);
    } else {
        return; // The lessons' folder, for which the index stands.
    }
    write_leaf(book, &leaf);
}

int main(int count, char **arguments) {
    Book book = {read_history("."), count > 1 ? arguments[1] : "", LIST(INDEX_PATH)};
    write_steps(&book); // First, so that a caption can see whether its file has a page.
    for (int i = 0; i < book.wanted.count; i++) {
        bring(&book, book.wanted.at[i].text);
    }
    write_search(&book);
    return count_broken_links(&book) > 0;
}
