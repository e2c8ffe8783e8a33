/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* An entry silently cuts its text at 64 KiB, and is slow long before. So a text of more bytes than
 * this is shown with its middle folded into one character, which is edited like any other. */
#define KINGS_FOLD_BYTES 16000

/* `text` is UTF-8. Replaces `*middle` with what was folded away, or with NULL. */
char *kings_fold (const char *text, char **middle);

char *kings_unfold (const char *shown, const char *middle);
