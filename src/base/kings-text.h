/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* White space, a byte-order mark or a direction mark: what a paste brings along unseen. */
gboolean kings_unichar_is_padding (gunichar c);

/* `text`, which is UTF-8, without the padding around it. */
char *kings_text_trim (const char *text);

/* Any bytes as printable UTF-8. */
char *kings_text_make_printable (const char *text);

/* The same, cut short to be quoted in a message. */
char *kings_text_sanitize (const char *text);
