/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-square-list.h"

#include "base/kings-error.h"
#include "base/kings-format.h"
#include "base/kings-limits.h"
#include "base/kings-number.h"
#include "base/kings-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_LETTERS 26

/* Reads the row and the column as they are written, from 1. */
static gboolean
parse_coordinates (const char *text, KingsSquare *square, GError **error)
{
  const char *colon = strchr (text, ':');
  g_autofree char *row = NULL;

  if (colon == NULL && g_ascii_isalpha (text[0]) && g_unichar_isdigit (g_utf8_get_char (text + 1)))
    {
      mpz_set_si (square->column, g_ascii_tolower (text[0]) - 'a' + 1);
      return kings_number_parse (text + 1, 1, square->row, error);
    }
  if (colon == NULL)
    {
      g_set_error_literal (error, KINGS_ERROR, KINGS_ERROR_INPUT,
                           _ ("Write it as ROW:COLUMN, or like c2."));
      return FALSE;
    }
  row = g_strndup (text, (gsize) (colon - text));
  return kings_number_parse (row, 1, square->row, error)
         && kings_number_parse (colon + 1, 1, square->column, error);
}

static gboolean
add_square (GArray *squares, const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_auto (KingsSquare) square;

  kings_square_init (&square);
  if (!parse_coordinates (text, &square, &cause))
    {
      g_autofree char *shown = kings_text_sanitize (text);

      /* Translators: the second %s is a sentence that gives the reason. */
      g_set_error (error, KINGS_ERROR, KINGS_ERROR_INPUT, _ ("“%s” is not a square. %s"), shown,
                   cause->message);
      return FALSE;
    }
  mpz_sub_ui (square.row, square.row, 1);
  mpz_sub_ui (square.column, square.column, 1);
  kings_squares_add (squares, &square);

  if (squares->len > KINGS_MAX_BLOCKED)
    {
      g_set_error (error, KINGS_ERROR, KINGS_ERROR_LIMIT,
                   _ ("Too many blocked squares: the limit is %d."), KINGS_MAX_BLOCKED);
      return FALSE;
    }
  return TRUE;
}

GArray *
kings_square_list_parse (const char *text, GError **error)
{
  g_autoptr (GArray) squares = kings_squares_new ();
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) items = g_strsplit_set (valid, ",;\n\r", -1);

  for (guint i = 0; items[i] != NULL; i++)
    {
      g_autofree char *item = kings_text_trim (items[i]);

      if (*item != '\0' && !add_square (squares, item, error))
        return NULL;
    }
  return g_steal_pointer (&squares);
}

static char *
format_square (const KingsSquare *square, char *(*format) (mpz_srcptr))
{
  const guint letter = kings_int_clamp (square->column, N_LETTERS);
  g_autofree char *row = NULL;
  g_autofree char *column = NULL;
  g_auto (KingsInt) number;

  mpz_init (number);
  mpz_add_ui (number, square->row, 1);
  row = format (number);
  if (letter < N_LETTERS)
    return g_strdup_printf ("%c%s", 'a' + letter, row);
  mpz_add_ui (number, square->column, 1);
  column = format (number);
  return g_strconcat (row, ":", column, NULL);
}

char *
kings_square_list_format (const GArray *squares)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < squares->len; i++)
    {
      g_autofree char *square =
          format_square (&g_array_index (squares, KingsSquare, i), kings_format_digits);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", square);
    }
  return g_string_free (text, FALSE);
}

char *
kings_square_get_name (const KingsSquare *square)
{
  return format_square (square, kings_format_short);
}
