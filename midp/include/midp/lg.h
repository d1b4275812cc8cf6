/* From LG's mmpp.media and mmpp.phone: MediaPlayer, Beep, BackLight, Vibration and Phone.
 *
 * These are not MIDP, so <midp/midp.h> leaves them out. A JAR finds them only on an LG device; a C
 * game may call them on any. Durations are in milliseconds. */
#ifndef MIDP_LG_H
#define MIDP_LG_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* ---- MediaPlayer ---- */

typedef struct MidpLgMediaPlayer MidpLgMediaPlayer;

MidpStatus midp_lg_media_player_new(MidpPhone *phone, MidpLgMediaPlayer **player);

/* Each stops the last sound and reads another, in any format that <midp/media.h> takes. A sound
 * that cannot be read is silent, and the user is told so once. NullPointerException; IOException
 * for a missing resource; ArrayIndexOutOfBoundsException for a bad range. */
MidpStatus midp_lg_media_player_set_media_location(MidpLgMediaPlayer *player, const char *name);
MidpStatus midp_lg_media_player_set_media_source(MidpLgMediaPlayer *player, const int8_t *data,
                                                 int32_t data_length);
MidpStatus midp_lg_media_player_set_media_source_range(MidpLgMediaPlayer *player,
                                                       const int8_t *data, int32_t data_length,
                                                       int32_t offset, int32_t length);

/* Whether it repeats for ever, from the next start or resume. */
void midp_lg_media_player_set_play_back_loop(MidpLgMediaPlayer *player, bool loops);
bool midp_lg_media_player_is_play_back_loop(const MidpLgMediaPlayer *player);

/* From "0" to "5", which is the first level. A larger digit is 5, and other text is ignored. */
void midp_lg_media_player_set_volume_level(MidpLgMediaPlayer *player, const char *level);
const char *midp_lg_media_player_get_volume_level(const MidpLgMediaPlayer *player);

/* `start` plays from the beginning, and `resume` goes on after `pause`. */
void midp_lg_media_player_start(MidpLgMediaPlayer *player);
void midp_lg_media_player_stop(MidpLgMediaPlayer *player);
void midp_lg_media_player_pause(MidpLgMediaPlayer *player);
void midp_lg_media_player_resume(MidpLgMediaPlayer *player);

/* ---- Beep ---- */

/* Tones count in semitones. LG did not publish their numbers, so any other number wraps round. */
enum { MIDP_LG_BEEP_SND_4OCT_A = 0, MIDP_LG_BEEP_SND_7OCT_A = 36 };

MidpStatus midp_lg_beep_play_beep(MidpPhone *phone, int32_t tone, int32_t duration);

/* ---- BackLight and Vibration ---- */

/* The light has one colour. A duration of 0 is until further notice. */
enum { MIDP_LG_BACK_LIGHT_COLOR = 0xFFFFFF };
void midp_lg_back_light_on(MidpPhone *phone, int32_t duration);
void midp_lg_back_light_off(MidpPhone *phone);

/* All levels feel the same. */
enum { MIDP_LG_VIBRATION_LEVELS = 5 };
void midp_lg_vibration_start(MidpPhone *phone, int32_t level, int32_t duration);
void midp_lg_vibration_stop(MidpPhone *phone);

/* ---- Phone ---- */

/* phone.LCD.width, .height and .colorDepth, phone.batteryLevel, phone.RSSILevel and
 * cdma.callStatus; NULL for any other key. The phone keeps the string. NullPointerException. */
MidpStatus midp_lg_phone_get_property(MidpPhone *phone, const char *key, const char **value);

/* There is no network, so these only tell the user what the game asked for. */
MidpStatus midp_lg_phone_place_call(MidpPhone *phone, const char *number);
MidpStatus midp_lg_phone_invoke_wap_browser(MidpPhone *phone, const char *url);

MIDP_END_DECLARATIONS

#endif
