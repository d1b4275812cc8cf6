#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr */
#include "host/session/outputs.h"

#include "host/util/overwrite.h"
#include "phone/phone.h"
#include "platform/crash.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Checking ---- */

static const char *config_path(char usual[PATH_MAX])
{
    const char *named = getenv("MIDP_CONFIG");
    return named ? named : midp_user_config_path("config", usual) ? usual : NULL;
}

/* The program's own inputs follow the `count` files. */
static bool check_with_inputs(const MidpOptions *options, const MidpFileUse *files, size_t count)
{
    const char *const *inputs = options->own->inputs;
    size_t input_count = 0;
    while (inputs && inputs[input_count])
        input_count++;
    MidpFileUse *all = calloc(count + input_count, sizeof *all);
    if (!all) {
        midp_complain(options->program, "out of memory");
        return false;
    }
    memcpy(all, files, count * sizeof *all);
    for (size_t index = 0; index < input_count; index++)
        all[count + index] = (MidpFileUse){"the game", inputs[index], NULL};
    bool good = midp_overwrite_check(options->program, all, count + input_count);
    free(all);
    return good;
}

bool midp_outputs_check(const MidpOptions *options)
{
    char usual[PATH_MAX];
    /* To play on, --save-state replaces the state that --resume has read. */
    bool plays_on = midp_file_is_same(options->resume, options->save_state);
    const MidpFileUse files[] = {
        {"--keys", options->keys, NULL},
        {"--resume", plays_on ? NULL : options->resume, NULL},
        {"the config file", config_path(usual), NULL},
        {"--record", options->record, &midp_key_script_kind},
        {options->trace_is_brief ? "--brief-trace" : "--trace", options->trace, &midp_trace_kind},
        {"--screenshot", options->screenshot, &midp_png_kind},
        {"--audio", options->audio, &midp_sound_track_kind},
        {"--save-state", options->save_state, &midp_state_kind},
    };
    return check_with_inputs(options, files, sizeof files / sizeof files[0]);
}

/* ---- Opening ---- */

bool midp_outputs_is_plain(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
           !midp_standard_stream_to(&status);
}

bool midp_outputs_start_again(FILE *file)
{
    if (!file)
        return true;
    fflush(file);
    return !midp_outputs_is_plain(file) || ftruncate(fileno(file), 0) == 0;
}

/* Opens for appending, so that the old contents are not yet lost. A standard stream is duplicated,
 * so that the two share a position and do not write over each other. */
static bool open_one(const MidpOptions *options, const char *path, FILE **file)
{
    if (!path)
        return true;
    FILE *stream = midp_standard_stream_at(path);
    *file = stream ? fdopen(dup(fileno(stream)), "wb") : fopen(path, "ab");
    return *file || midp_file_cannot_write(options->program, path);
}

static bool empty(const MidpOptions *options, const char *path, FILE *file)
{
    return options->resume || midp_outputs_start_again(file) ||
           midp_file_cannot_write(options->program, path);
}

bool midp_outputs_open(const MidpOptions *options, MidpOutputs *outputs)
{
    *outputs = (MidpOutputs){0};
    return open_one(options, options->record, &outputs->record) &&
           open_one(options, options->trace, &outputs->trace) &&
           empty(options, options->record, outputs->record) &&
           empty(options, options->trace, outputs->trace);
}

/* ---- The trace ---- */

/* A line is put together before any of it is written, so that a crash cannot cut it in two. */
typedef struct {
    char bytes[PATH_MAX + 32];
    size_t length;
} Text;

__attribute__((format(printf, 2, 3))) static void add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, sizeof text->bytes - text->length, format, arguments);
    va_end(arguments);
    text->length += strlen(text->bytes + text->length);
}

static void add_address(Text *text, const MidpTracer *tracer, uintptr_t address)
{
    if (tracer->start <= address && address < tracer->end)
        add(text, " %" PRIxPTR, address - tracer->shift);
}

/* A C game's place is the return addresses on its stack. `midp diff` looks up the few that it
 * prints, so nothing is spent on the rest. That takes glibc; elsewhere a C game has no places. */
#ifdef __GLIBC__
#include <execinfo.h>
#include <link.h>

/* Enough stack frames to get past the library's own, to the game's. */
enum { MAX_DEPTH = 14 };

/* dl_iterate_phdr lists the executable first, so this stops after one call. */
static int find_code(struct dl_phdr_info *program, size_t size, void *context)
{
    (void)size;
    MidpTracer *tracer = context;
    tracer->shift = program->dlpi_addr;
    for (int index = 0; index < program->dlpi_phnum; index++) {
        if (program->dlpi_phdr[index].p_type == PT_LOAD &&
            program->dlpi_phdr[index].p_flags & PF_X) {
            tracer->start = program->dlpi_addr + program->dlpi_phdr[index].p_vaddr;
            tracer->end = tracer->start + program->dlpi_phdr[index].p_memsz;
        }
    }
    return 1;
}

static void add_program(Text *text, MidpTracer *tracer)
{
    char path[PATH_MAX] = "";
    tracer->has_named_program = true;
    if (readlink("/proc/self/exe", path, sizeof path - 1) > 0 && !strpbrk(path, "\r\n"))
        add(text, "# program %s\n", path);
    dl_iterate_phdr(find_code, tracer);
}

static void add_c_place(Text *text, const MidpTracer *tracer)
{
    void *addresses[MAX_DEPTH];
    int count = backtrace(addresses, MAX_DEPTH);
    add(text, "\tc");
    for (int index = 0; index < count; index++) /* a return address lies just past its call */
        add_address(text, tracer, (uintptr_t)addresses[index] - 1);
}
#else
#define add_program(text, tracer) ((void)(text), (void)(tracer))
#define add_c_place(text, tracer) ((void)(text), (void)(tracer))
#endif

static void write_text(const MidpTracer *tracer, Text *text)
{
    fwrite(text->bytes, 1, text->length, tracer->file);
    text->length = 0;
}

static void write_after_crash(const MidpTracer *tracer, Text *text)
{
    if (write(tracer->crash_descriptor, text->bytes, text->length) >= 0)
        text->length = 0;
}

/* The place begins in the tracer, as every other does, which shows where the library's code is. */
static void write_crash(MidpTracer *tracer, const MidpCrash *crash)
{
    Text text = {.length = 0};
    if (tracer->file)
        fflush(tracer->file);
    if (!tracer->has_named_program)
        add_program(&text, tracer);
    write_after_crash(tracer, &text);
    add(&text, "# crash %s c", crash->cause);
    add_address(&text, tracer, (uintptr_t)midp_tracer_write);
    for (int index = 0; index < crash->count; index++)
        add_address(&text, tracer, crash->addresses[index]);
    add(&text, "\n");
    write_after_crash(tracer, &text);
}

/* Globals, because a signal belongs to the whole process. A crash goes to the latest tracer. */
static MidpCrashCatcher catcher;
static MidpTracer *crash_tracer;

static void on_crash(int number, siginfo_t *signal, void *thread)
{
    (void)number;
    MidpCrash crash = midp_crash_examine(&catcher, signal, thread, MIDP_HANDLER_RETURN);
    if (crash_tracer)
        write_crash(crash_tracer, &crash);
}

void midp_tracer_begin(MidpTracer *tracer, FILE *file, bool has_places)
{
    struct stat status;
    midp_tracer_end(tracer);
    *tracer = (MidpTracer){.file = file, .has_places = has_places};
    /* Line buffering lets the reader of a pipe get the last line even if the game is killed. */
    if (has_places && fstat(fileno(file), &status) == 0 && S_ISFIFO(status.st_mode))
        setvbuf(file, NULL, _IOLBF, 0);
    fputs("midp-trace 1\n", file);
    fflush(file);
    if (has_places) {
        tracer->crash_descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        crash_tracer = tracer;
        midp_crash_catch(&catcher, on_crash);
    }
}

void midp_tracer_end(MidpTracer *tracer)
{
    if (!tracer->has_places)
        return;
    if (crash_tracer == tracer) {
        midp_crash_stop_catching(&catcher);
        crash_tracer = NULL;
    }
    close(tracer->crash_descriptor);
    tracer->has_places = false;
}

static void write_java_stack(const MidpTracer *tracer, const MidpVmHooks *vm_hooks)
{
    char stack[2048] = "";
    vm_hooks->stack(vm_hooks->context, stack, sizeof stack);
    if (stack[0])
        fprintf(tracer->file, "# stack%s\n", stack);
}

static void write_with_place(MidpTracer *tracer, const MidpPhone *phone, const char *line)
{
    char place[1024];
    Text text;
    text.length = 0;
    bool is_java = midp_inspect_java_place(phone, place, sizeof place);
    if (phone->failure.vm_hooks.stack)
        write_java_stack(tracer, &phone->failure.vm_hooks);
    if (!is_java && !tracer->has_named_program) {
        add_program(&text, tracer);
        write_text(tracer, &text);
    }
    add(&text, "%s%s%s", line, place[0] ? "\tjava " : "", place);
    if (!is_java)
        add_c_place(&text, tracer);
    add(&text, "\n");
    write_text(tracer, &text);
}

void midp_tracer_write(MidpTracer *tracer, const MidpPhone *phone, const char *line)
{
    if (tracer->has_places && line[0] != '#') {
        write_with_place(tracer, phone, line);
    } else {
        fputs(line, tracer->file);
        fputc('\n', tracer->file);
    }
}

/* ---- The sound track ---- */

enum { RATE = MIDP_SOUND_TRACK_RATE, LONGEST = MIDP_SOUND_TRACK_MINUTES * 60000 };

/* The library builds only on little-endian machines, so this is the file's own layout. */
typedef struct {
    char riff[4];
    uint32_t riff_size;
    char wave[4], format[4];
    uint32_t format_size;
    uint16_t coding, channels;
    uint32_t rate, bytes_per_second;
    uint16_t block_size, bits;
    /* Games have WAV files too, so those that midp may replace bear a mark. */
    char list[4];
    uint32_t list_size;
    char info[4], software[4];
    uint32_t mark_size;
    char mark[sizeof MIDP_WAV_MARK];
    char data[4];
    uint32_t data_size;
} Header;

_Static_assert(sizeof MIDP_WAV_MARK % 4 == 0, "the header must have no padding");
_Static_assert(offsetof(Header, mark) == MIDP_WAV_MARK_OFFSET, "overwrite.c looks for it there");

enum { HEADER_SAMPLES = sizeof(Header) / sizeof(int16_t) };

static bool make_room(MidpSoundTrack *track, size_t count)
{
    if (track->file && count <= track->capacity)
        return true;
    size_t capacity = count + count / 2;
    int16_t *file = realloc(track->file, (HEADER_SAMPLES + capacity) * sizeof *file);
    track->lacks_memory |= !file;
    if (file) {
        track->file = file;
        track->capacity = capacity;
    }
    return file;
}

static void listen_until(MidpSoundTrack *track, const MidpPhone *phone, int64_t time)
{
    int64_t length = time - track->start;
    size_t count = (size_t)(midp_min(length, LONGEST) * RATE / 1000);
    track->is_too_long |= length > LONGEST;
    if (count <= track->count || track->lacks_memory || !make_room(track, count))
        return;
    midp_inspect_sound(phone, track->start * RATE / 1000 + (int64_t)track->count, RATE,
                       track->file + HEADER_SAMPLES + track->count, count - track->count);
    track->count = count;
}

void midp_sound_track_listen(MidpSoundTrack *track, const MidpPhone *phone)
{
    listen_until(track, phone, midp_phone_time(phone));
}

void midp_sound_track_finish(MidpSoundTrack *track, const MidpPhone *phone, int64_t limit)
{
    const MidpPlayback *playback = &phone->effects->playback;
    int64_t end = midp_min(playback->ends, limit);
    listen_until(track, phone,
                 end < MIDP_NEVER ? end : midp_phone_time(phone) + playback->tune->duration);
}

static Header header_for(uint32_t size)
{
    enum { CHUNK_HEADER_SIZE = 8, PCM = 1 };
    return (Header){.riff = {'R', 'I', 'F', 'F'},
                    .riff_size = (uint32_t)sizeof(Header) - CHUNK_HEADER_SIZE + size,
                    .wave = {'W', 'A', 'V', 'E'},
                    .format = {'f', 'm', 't', ' '},
                    .format_size = offsetof(Header, list) - offsetof(Header, coding),
                    .coding = PCM,
                    .channels = 1,
                    .rate = RATE,
                    .bytes_per_second = RATE * sizeof(int16_t),
                    .block_size = sizeof(int16_t),
                    .bits = 16,
                    .list = {'L', 'I', 'S', 'T'},
                    .list_size = offsetof(Header, data) - offsetof(Header, info),
                    .info = {'I', 'N', 'F', 'O'},
                    .software = {'I', 'S', 'F', 'T'},
                    .mark_size = sizeof MIDP_WAV_MARK,
                    .mark = MIDP_WAV_MARK,
                    .data = {'d', 'a', 't', 'a'},
                    .data_size = size};
}

bool midp_sound_track_write(MidpSoundTrack *track, const char *program, const char *path)
{
    if (!make_room(track, track->count) || track->lacks_memory) {
        midp_complain(program, "%s: out of memory", path);
        return false;
    }
    Header header = header_for((uint32_t)(track->count * sizeof(int16_t)));
    memcpy(track->file, &header, sizeof header);
    if (track->is_too_long)
        midp_complain(program, "%s: has only the first %d minutes of the run, which is the limit",
                      path, MIDP_SOUND_TRACK_MINUTES);
    return midp_whole_file_write(program, path, track->file, sizeof header + header.data_size) &&
           !track->is_too_long;
}

void midp_sound_track_free(MidpSoundTrack *track)
{
    free(track->file);
    *track = (MidpSoundTrack){0};
}
