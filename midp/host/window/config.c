#include "host/window/config.h"

#include "base/base.h"
#include "host/play/pace.h"
#include "host/util/files.h"
#include "host/util/values.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_CONFIG_BYTES = 1 << 20 };

/* ---- Words ---- */

static bool is_word(const char *text, const char *name)
{
    return name && strcasecmp(text, name) == 0;
}

/* Leaves single spaces between the words, and none around them. No-break spaces count, since text
 * pasted from a web page has them. */
static char *squeeze_spaces(char *text)
{
    char *end = text;
    for (const char *from = text; *from; from++) {
        bool is_no_break = strncmp(from, "\xC2\xA0", 2) == 0;
        from += is_no_break;
        if (!is_no_break && *from != ' ' && *from != '\t')
            *end++ = *from;
        else if (end > text && end[-1] != ' ')
            *end++ = ' ';
    }
    end -= end > text && end[-1] == ' ';
    *end = '\0';
    return text;
}

/* What follows the first word, if that is `word`; or else NULL. */
static const char *after_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(text, word, length) != 0 || (text[length] && text[length] != ' '))
        return NULL;
    return text + length + (text[length] == ' ');
}

/* ---- Lines ---- */

static bool read_target(const MidpLines *lines, const char *text, MidpTarget *target)
{
    const char *code = after_word(text, "code");
    *target = (MidpTarget){.action = MIDP_ACTION_PHONE_KEY};
    if (code)
        return midp_value_key_code(code, &target->code) ||
               midp_lines_fail(lines, MIDP_BAD_KEY_CODE);
    for (; target->key < MIDP_KEY_COUNT; target->key++)
        if (is_word(is_word(text, "*") ? "STAR" : text, midp_key_name(target->key)))
            return true;
    char actions[256] = "";
    for (*target = (MidpTarget){0}; target->action < MIDP_ACTION_COUNT; target->action++) {
        const char *name = midp_action_info(target->action)->name;
        if (is_word(text, name))
            return true;
        if (name)
            snprintf(actions + strlen(actions), sizeof actions - strlen(actions), ", %s", name);
    }
    return midp_lines_fail(lines,
                           "unknown meaning '%.40s'; write one of 0 to 9, STAR, POUND, UP, DOWN, "
                           "LEFT, RIGHT, FIRE, SOFT1, SOFT2, code NUMBER%s",
                           text, actions);
}

static bool read_binding(const MidpLines *lines, bool is_button, const char *name,
                         const char *value, MidpBindings *bindings)
{
    MidpBinding binding = {.host_key.is_button = is_button};
    if (!midp_host_key_find(name, &binding.host_key))
        return midp_lines_fail(lines, "unknown %s '%.40s'; names are like %s",
                               is_button ? "button" : "key", name,
                               is_button ? "A, Start, D-pad up, Left trigger and Right stick down"
                                         : "A, F1, Space, Left Shift and Keypad 5");
    return read_target(lines, value, &binding.target) &&
           (midp_bindings_set(bindings, binding) || midp_lines_fail(lines, "too many keys"));
}

static bool read_switch(const MidpLines *lines, const char *value, bool *is_on)
{
    *is_on = is_word(value, "yes");
    return *is_on || is_word(value, "no") ||
           midp_lines_fail(lines, "write yes or no, not '%.40s'", value);
}

/* Reads a line that binds nothing. The two kinds of file differ only in these. */
typedef bool SettingReader(const MidpLines *lines, const char *name, const char *value,
                           void *config);

static bool read_user_setting(const MidpLines *lines, const char *name, const char *value,
                              void *context)
{
    MidpConfig *config = context;
    if (is_word(name, "full-screen"))
        return read_switch(lines, value, &config->full_screen);
    if (is_word(name, "rumble"))
        return read_switch(lines, value, &config->rumble);
    return midp_lines_fail(
        lines, "unknown setting '%.40s'; write key NAME, button NAME, full-screen or rumble", name);
}

static bool read_game_setting(const MidpLines *lines, const char *name, const char *value,
                              void *context)
{
    MidpGameConfig *config = context;
    int64_t speed;
    if (is_word(name, "locale") && midp_value_is_locale(value)) {
        snprintf(config->locale.text, sizeof config->locale.text, "%s", value);
        return true;
    }
    if (is_word(name, "speed") &&
        midp_value_number(value, MIDP_LOWEST_PERCENT, MIDP_HIGHEST_PERCENT, &speed)) {
        config->speed = (int32_t)speed;
        return true;
    }
    return midp_lines_fail(lines,
                           "expected a key, a button, a locale such as en-US, or a speed from %d "
                           "to %d",
                           MIDP_LOWEST_PERCENT, MIDP_HIGHEST_PERCENT);
}

typedef struct {
    MidpBindings *bindings;
    SettingReader *read_setting;
    void *config;
} Reader;

static bool read_line(const MidpLines *lines, char *line, Reader reader)
{
    line[strcspn(line, "#")] = '\0';
    if (!squeeze_spaces(line)[0])
        return true;
    if (!midp_text_is_utf8(line))
        return midp_lines_fail(lines, MIDP_LINES_NOT_UNICODE);
    int64_t number;
    const char *version = after_word(line, "format");
    if (version)
        return midp_value_number(version, 1, MIDP_CONFIG_FORMAT, &number) ||
               midp_lines_fail(lines, "unknown format '%.40s'; this version of midp goes up to %d",
                               version, MIDP_CONFIG_FORMAT);
    char *equals = strrchr(line, '='); /* the last, because a key may be called = */
    if (!equals)
        return midp_lines_fail(lines,
                               "'%.40s' has no '='; a line reads like 'key X = FIRE', and "
                               "the # key is called Hash",
                               line);
    *equals = '\0';
    const char *name = squeeze_spaces(line), *value = squeeze_spaces(equals + 1);
    const char *key = after_word(name, "key"), *button = after_word(name, "button");
    if (key || button)
        return read_binding(lines, !key, key ? key : button, value, reader.bindings);
    return reader.read_setting(lines, name, value, reader.config);
}

static bool read_lines(MidpLines *lines, Reader reader)
{
    for (char *line; (line = midp_lines_next(lines));)
        if (!read_line(lines, line, reader))
            return false;
    return true;
}

/* ---- The user's file ---- */

static void set_defaults(MidpConfig *config)
{
    *config = (MidpConfig){.rumble = true};
    midp_bindings_set_defaults(&config->bindings);
}

bool midp_config_parse(MidpLines *lines, MidpConfig *config)
{
    set_defaults(config);
    return read_lines(lines, (Reader){&config->bindings, read_user_setting, config});
}

bool midp_config_load(const char *program, MidpConfig *config)
{
    char usual[PATH_MAX];
    const char *path = getenv("MIDP_CONFIG");
    if (!path)
        path = midp_user_config_path("config", usual) && access(usual, F_OK) == 0 ? usual : "";
    if (!path[0]) {
        set_defaults(config);
        return true;
    }
    MidpLines lines;
    if (!midp_lines_open(&lines, program, path, MAX_CONFIG_BYTES))
        return false;
    bool is_good = midp_config_parse(&lines, config);
    midp_lines_close(&lines);
    return is_good;
}

/* ---- A game's file ---- */

MidpGameConfig midp_game_config_defaults(void)
{
    return (MidpGameConfig){.speed = 100};
}

bool midp_game_config_parse(MidpLines *lines, MidpGameConfig *config)
{
    return read_lines(lines, (Reader){&config->bindings, read_game_setting, config});
}

static MidpHostKeyName name_in_a_line(MidpHostKey key)
{
    return midp_host_keys_are_equal(key, (MidpHostKey){false, SDLK_HASH})
               ? (MidpHostKeyName){"Hash"}
               : midp_host_key_name(key);
}

bool midp_config_can_name(MidpHostKey key)
{
    MidpHostKeyName name = name_in_a_line(key);
    MidpHostKey found = {.is_button = key.is_button};
    return !strchr(name.text, '#') && midp_text_is_utf8(name.text) &&
           midp_host_key_find(squeeze_spaces(name.text), &found) && found.number == key.number;
}

static void write_binding(FILE *file, MidpBinding binding)
{
    MidpTarget target = binding.target;
    fprintf(file, "%s %s = ", binding.host_key.is_button ? "button" : "key",
            name_in_a_line(binding.host_key).text);
    if (target.code)
        fprintf(file, "code %d\n", target.code);
    else if (target.action == MIDP_ACTION_PHONE_KEY)
        fprintf(file, "%s\n", midp_key_name(target.key));
    else
        fprintf(file, "%s\n", midp_action_info(target.action)->name);
}

char *midp_game_config_text(const MidpGameConfig *config)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file)
        return NULL;
    fprintf(file, "format %d\nspeed = %d\n", MIDP_CONFIG_FORMAT, config->speed);
    if (config->locale.text[0])
        fprintf(file, "locale = %s\n", config->locale.text);
    for (size_t index = config->bindings.count; index-- > 0;)
        write_binding(file, config->bindings.rows[index]);
    bool is_whole = !ferror(file);
    if (fclose(file) == 0 && is_whole)
        return text;
    free(text);
    return NULL;
}
