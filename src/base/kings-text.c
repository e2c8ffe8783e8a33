/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-text.h"

#include <string.h>

#define MAX_QUOTED_CHARS 32

gboolean
kings_unichar_is_padding (gunichar c)
{
  switch (c)
    {
    case 0x000B: /* vertical tab and next line: white space to Unicode, but not to GLib */
    case 0x0085:
    case 0x061C: /* Arabic letter mark */
    case 0x200B: /* zero-width space */
    case 0x200E: /* left-to-right and right-to-left marks */
    case 0x200F:
    case 0x2060: /* word joiner */
    case 0xFEFF: /* byte-order mark */
      return TRUE;
    default:
      return g_unichar_isspace (c) || (c >= 0x202A && c <= 0x202E) /* embeddings */
             || (c >= 0x2066 && c <= 0x2069);                      /* isolates */
    }
}

char *
kings_text_trim (const char *text)
{
  const char *end = text + strlen (text);

  while (text < end && kings_unichar_is_padding (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (text < end && kings_unichar_is_padding (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (text, (gsize) (end - text));
}

/* Translations have no-break spaces and direction marks of their own. */
static gboolean
suits_message (gunichar c)
{
  return g_unichar_isgraph (c) || g_unichar_type (c) == G_UNICODE_SPACE_SEPARATOR || c == 0x200E
         || c == 0x200F;
}

static gboolean
suits_quotation (gunichar c)
{
  return c == ' ' || (g_unichar_isgraph (c) && !kings_unichar_is_padding (c));
}

static char *
make_printable (const char *text, gboolean (*suits) (gunichar c), guint max_chars)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *result = g_string_new (NULL);
  const char *p = valid;

  for (guint i = 0; *p != '\0' && i < max_chars; i++, p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (suits (c))
        g_string_append_unichar (result, c);
      else
        g_string_append_printf (result, "U+%04X", c);
    }
  if (*p != '\0')
    g_string_append (result, "…");
  return g_string_free (result, FALSE);
}

char *
kings_text_make_printable (const char *text)
{
  return make_printable (text, suits_message, G_MAXUINT);
}

char *
kings_text_sanitize (const char *text)
{
  return make_printable (text, suits_quotation, MAX_QUOTED_CHARS);
}
