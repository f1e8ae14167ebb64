// UTF-16 to UTF-8 conversion with iconv, for Linux.
#include "platform.h"

#include <iconv.h>

size_t utf16_to_utf8(const uint16_t *units, size_t count, char *text, size_t capacity) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16LE");
    char *source = (char *)units;
    size_t source_size = count * sizeof *units;
    size_t remaining_capacity = capacity;
    bool is_complete = iconv(converter, &source, &source_size, &text, &remaining_capacity) == 0;
    iconv_close(converter);
    return is_complete ? capacity - remaining_capacity : 0;
}
