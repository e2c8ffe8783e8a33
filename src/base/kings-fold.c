/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-fold.h"

#include <string.h>

#define MARK "⋯"
#define END_CHARS 500

char *
kings_fold (const char *text, char **middle)
{
  const gsize length = strlen (text);
  const char *start;
  const char *end;

  g_clear_pointer (middle, g_free);
  if (length <= KINGS_FOLD_BYTES)
    return g_strdup (text);

  start = g_utf8_offset_to_pointer (text, END_CHARS);
  end = g_utf8_offset_to_pointer (text + length, -END_CHARS);
  *middle = g_strndup (start, (gsize) (end - start));
  return g_strdup_printf ("%.*s" MARK "%s", (int) (start - text), text, end);
}

char *
kings_unfold (const char *shown, const char *middle)
{
  GString *text = g_string_new (shown);

  if (middle != NULL)
    g_string_replace (text, MARK, middle, 1);
  return g_string_free (text, FALSE);
}
