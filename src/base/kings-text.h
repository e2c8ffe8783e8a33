/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* White space, a byte-order mark or a direction mark: what a paste brings along unseen. */
gboolean kings_unichar_is_padding (gunichar c);

/* `text`, which is UTF-8, without the padding around it. */
char *kings_text_trim (const char *text);

/* A message, which may hold any bytes, as UTF-8 without control characters. */
char *kings_text_make_printable (const char *text);

/* Any bytes, cut short and with all that is invisible spelled out, to be quoted in a message. */
char *kings_text_sanitize (const char *text);
