/* midp: a MIDP 1.0 phone. This header is all that a game includes.
 *
 * Names follow Java's, so they can be guessed:
 *
 *     g.drawLine(x1, y1, x2, y2)     midp_graphics_draw_line(g, x1, y1, x2, y2)
 *     Canvas.KEY_NUM5                MIDP_CANVAS_KEY_NUM5
 *     new Command(label, type, 1)    midp_command_new(phone, label, type, 1, &command)
 *     Thread.sleep(50)               midp_thread_sleep(phone, 50)
 *
 * - Constructors and static methods take the phone first. The commonest overload has the plain
 *   name and the others a suffix.
 * - What throws in Java returns a status and changes nothing (status.h). Its result goes through
 *   the last argument. Streams, and reading from a Vector, keep the exception for a later check
 *   instead, so that one check stands for one `try` block.
 * - Strings are UTF-8, but offsets and lengths count UTF-16 units, as Java's do. An array is two
 *   arguments: the elements and their number.
 * - Releasing an object is optional (object.h).
 * - The object that a method is called on, and the pointer for a result, must not be NULL.
 * - Structs and enums may grow at the end, so use designated initialisers, and give a switch a
 *   default.
 *
 * Start with midlet.h. There is no Sprite, no flipping and no reading of pixels, because
 * MIDP 1.0 had none. */
#ifndef MIDP_MIDP_H
#define MIDP_MIDP_H

#include <midp/alert.h>
#include <midp/alert_type.h>
#include <midp/arithmetic.h>
#include <midp/calendar.h>
#include <midp/canvas.h>
#include <midp/choice.h>
#include <midp/choice_group.h>
#include <midp/command.h>
#include <midp/date_field.h>
#include <midp/display.h>
#include <midp/displayable.h>
#include <midp/enumeration.h>
#include <midp/fixed.h>
#include <midp/font.h>
#include <midp/form.h>
#include <midp/gauge.h>
#include <midp/graphics.h>
#include <midp/hashtable.h>
#include <midp/image.h>
#include <midp/image_item.h>
#include <midp/input_stream.h>
#include <midp/item.h>
#include <midp/list.h>
#include <midp/main.h>
#include <midp/math.h>
#include <midp/memory.h>
#include <midp/midlet.h>
#include <midp/monitor.h>
#include <midp/number.h>
#include <midp/object.h>
#include <midp/output_stream.h>
#include <midp/random.h>
#include <midp/record_enumeration.h>
#include <midp/record_store.h>
#include <midp/screen.h>
#include <midp/status.h>
#include <midp/string.h>
#include <midp/string_buffer.h>
#include <midp/string_item.h>
#include <midp/system.h>
#include <midp/text_box.h>
#include <midp/text_field.h>
#include <midp/thread.h>
#include <midp/ticker.h>
#include <midp/timer.h>
#include <midp/vector.h>

#endif
