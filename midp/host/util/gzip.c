#include "host/util/gzip.h"

#include "base/base.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_WRAPPER = MAX_WBITS + 16, MEMORY_LEVEL = 8 };

bool midp_is_gzip(const char *bytes, size_t size)
{
    return size >= 2 && bytes[0] == '\x1F' && bytes[1] == '\x8B';
}

char *midp_gzip(const char *bytes, size_t *size)
{
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)*size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WRAPPER, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return NULL;
    stream.avail_out = (uInt)deflateBound(&stream, *size);
    char *packed = malloc(stream.avail_out);
    stream.next_out = (Bytef *)packed;
    if (packed && deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        free(packed);
        packed = NULL;
    }
    *size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

/* Always leaves room for one more byte. Returns zlib's last result. */
static int inflate_all(z_stream *stream, char **text, size_t limit)
{
    size_t capacity = 0;
    int result = Z_OK;
    while (result == Z_OK && stream->total_out <= limit) {
        char *grown = midp_array_make_room(*text, stream->total_out + 1, &capacity, 1);
        if (!grown)
            return Z_MEM_ERROR;
        *text = grown;
        stream->next_out = (Bytef *)grown + stream->total_out;
        stream->avail_out =
            (uInt)((capacity - 1 <= limit ? capacity - 1 : limit + 1) - stream->total_out);
        result = inflate(stream, Z_NO_FLUSH);
    }
    return result;
}

char *midp_gunzip(const char *bytes, size_t *size, size_t limit, const char **fault)
{
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)*size};
    char *text = NULL;
    int result = inflateInit2(&stream, GZIP_WRAPPER);
    if (result == Z_OK)
        result = inflate_all(&stream, &text, limit);
    *size = stream.total_out;
    inflateEnd(&stream);
    if (text && result == Z_STREAM_END && *size <= limit && stream.avail_in == 0) {
        text[*size] = '\0';
        return text;
    }
    *fault = result == Z_MEM_ERROR   ? "out of memory"
             : *size > limit         ? "unpacked, it is larger than the limit"
             : result == Z_BUF_ERROR ? "it is cut short"
                                     : "it is damaged";
    free(text);
    return NULL;
}
