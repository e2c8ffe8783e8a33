/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-number.h"

#include "base/kings-error.h"
#include "base/kings-limits.h"
#include "base/kings-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNS "+-−–＋－±"
#define DECIMAL_MARKS ".,٫．，"
#define SEPARATORS "_'’٬"
#define EXPONENTS "^⁰¹²³⁴⁵⁶⁷⁸⁹"
#define LINE_BREAKS "\n\r\v\f\xc2\x85\u2028\u2029"
#define TIMES "xX×*✕"

static gboolean
is_one_of (gunichar c, const char *set)
{
  return c != 0 && g_utf8_strchr (set, -1, c) != NULL;
}

static const char *
skip_digits (const char *text)
{
  while (g_unichar_isdigit (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

static gboolean
has_line_break (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (is_one_of (g_utf8_get_char (text), LINE_BREAKS))
      return TRUE;
  return FALSE;
}

static gboolean
starts_exponent (const char *text, const char *stray)
{
  const gunichar next = g_utf8_get_char (g_utf8_next_char (stray));

  if (is_one_of (g_utf8_get_char (stray), EXPONENTS) || g_str_has_prefix (stray, "**"))
    return TRUE;
  return stray > text && g_ascii_tolower (*stray) == 'e'
         && (next == 0 || g_unichar_isdigit (next) || is_one_of (next, SIGNS));
}

/* A point or comma is taken to group digits if three follow it, or if it comes again. */
static gboolean
groups_digits (const char *text, const char *stray)
{
  const char *group = g_utf8_next_char (stray);
  const char *end = skip_digits (group);

  return stray > text
         && (g_utf8_pointer_to_offset (group, end) == 3
             || g_utf8_get_char (end) == g_utf8_get_char (stray));
}

/* Says what is wrong with `text`, whose first character that is no digit is at `stray`. */
static char *
explain_stray (const char *text, const char *stray)
{
  const gunichar c = g_utf8_get_char (stray);
  g_autofree char *character = g_utf8_substring (stray, 0, 1);
  g_autofree char *shown = kings_text_sanitize (character);

  if (has_line_break (stray))
    return g_strdup (_ ("This is more than one line. Give a single number."));
  if (is_one_of (c, SIGNS))
    return g_strdup_printf (_ ("Leave out the sign “%s”: only digits are allowed."), shown);
  if (starts_exponent (text, stray))
    return g_strdup_printf (_ ("The exponent “%s” is not allowed. Write out every digit."), shown);
  if (c == '.' && groups_digits (text, stray))
    return g_strdup (_ ("The “.” is a decimal mark or a separator; neither is allowed."));
  if (is_one_of (c, SEPARATORS) || (is_one_of (c, DECIMAL_MARKS) && groups_digits (text, stray)))
    return g_strdup_printf (_ ("Leave out the separator “%s” between the digits."), shown);
  if (g_unichar_isspace (c))
    return g_strdup (_ ("Leave out the space: no separator is allowed between the digits."));
  if (is_one_of (c, DECIMAL_MARKS))
    return g_strdup_printf (_ ("The decimal mark “%s” is not allowed in a whole number."), shown);
  if (g_ascii_strncasecmp (text, "0x", 2) == 0)
    return g_strdup (_ ("“0x” starts a hexadecimal number. Use decimal digits."));
  return g_strdup_printf (_ ("“%s” is not a digit."), shown);
}

/* The digits of a script are consecutive, so its zero tells it from the others. */
static gunichar
zero_of_script (gunichar digit)
{
  return digit - (gunichar) g_unichar_digit_value (digit);
}

/* The ASCII form of `digits` without leading zeros, or NULL if they are of several scripts. */
static char *
to_ascii (const char *digits)
{
  const gunichar zero = zero_of_script (g_utf8_get_char (digits));
  g_autoptr (GString) ascii = g_string_new (NULL);

  for (; *digits != '\0'; digits = g_utf8_next_char (digits))
    {
      const gunichar c = g_utf8_get_char (digits);

      if (zero_of_script (c) != zero)
        return NULL;
      if (c != zero || ascii->len > 0)
        g_string_append_unichar (ascii, '0' + c - zero);
    }
  return g_strdup (ascii->len > 0 ? ascii->str : "0");
}

/* Returns what is wrong, or NULL. */
static char *
read_trimmed (const char *text, guint least, mpz_t value)
{
  const char *stray = skip_digits (text);
  g_autofree char *ascii = NULL;

  if (*stray != '\0')
    return explain_stray (text, stray);
  ascii = to_ascii (text);
  if (ascii == NULL)
    return g_strdup (_ ("These digits come from different scripts. Use one."));
  if (strlen (ascii) > KINGS_MAX_SIDE_DIGITS)
    return g_strdup_printf (_ ("Too many digits: the limit is %d, and this has %zu."),
                            KINGS_MAX_SIDE_DIGITS, strlen (ascii));
  mpz_set_str (value, ascii, 10);
  if (mpz_cmp_ui (value, least) < 0)
    return g_strdup_printf (_ ("The number must be at least %u."), least);
  return NULL;
}

gboolean
kings_number_parse (const char *text, guint least, mpz_t value, GError **error)
{
  g_autofree char *trimmed = NULL;
  g_autofree char *fault = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    {
      g_set_error_literal (error, KINGS_ERROR, KINGS_ERROR_INPUT, _ ("This is not UTF-8 text."));
      return FALSE;
    }
  trimmed = kings_text_trim (text);
  if (*trimmed == '\0')
    {
      g_set_error_literal (error, KINGS_ERROR, KINGS_ERROR_EMPTY, _ ("Enter a whole number."));
      return FALSE;
    }
  fault = read_trimmed (trimmed, least, value);
  if (fault != NULL)
    g_set_error_literal (error, KINGS_ERROR, KINGS_ERROR_INPUT, fault);
  return fault == NULL;
}

gboolean
kings_number_split_sides (const char *text, char **rows, char **columns)
{
  const char *times = text;
  g_autofree char *before = NULL;
  g_auto (KingsInt) side;

  mpz_init (side);
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  while (*times != '\0' && !is_one_of (g_utf8_get_char (times), TIMES))
    times = g_utf8_next_char (times);
  before = g_strndup (text, (gsize) (times - text));
  if (*times == '\0' || !kings_number_parse (before, 1, side, NULL)
      || !kings_number_parse (g_utf8_next_char (times), 1, side, NULL))
    return FALSE;

  *rows = kings_text_trim (before);
  *columns = kings_text_trim (g_utf8_next_char (times));
  return TRUE;
}

static gboolean
starts_number (const char *text)
{
  const gunichar c = g_utf8_get_char_validated (text, -1);

  return g_unichar_validate (c) && (g_unichar_isdigit (c) || is_one_of (c, DECIMAL_MARKS));
}

GStrv
kings_number_protect_signs (char **argv)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; *argv != NULL; argv++)
    {
      const gboolean is_number = (*argv)[0] == '-' && starts_number (*argv + 1);
      g_autofree char *argument = g_strconcat (is_number ? " " : "", *argv, NULL);

      g_strv_builder_add (builder, argument);
    }
  return g_strv_builder_end (builder);
}
