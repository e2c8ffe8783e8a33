/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-words.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <string.h>

static const char names[] = N_ (
    /* Translators: the names of 10^6, 10^9 and so on to 10^99, with a space between them and none
     * within one ("_" stands for it), in the form that follows a number such as 196. Use the scale
     * of your language. */
    "million billion trillion quadrillion quintillion sextillion septillion octillion nonillion "
    "decillion undecillion duodecillion tredecillion quattuordecillion quindecillion sexdecillion "
    "septendecillion octodecillion novemdecillion vigintillion unvigintillion duovigintillion "
    "trevigintillion quattuorvigintillion quinvigintillion sexvigintillion septenvigintillion "
    "octovigintillion novemvigintillion trigintillion untrigintillion duotrigintillion");

#define FIRST_EXPONENT 6

char *
kings_words_name (const char *digits)
{
  g_auto (GStrv) words = g_strsplit (_ (names), " ", -1);
  g_autofree char *leading = g_strndup (digits, 4);
  guint64 mantissa = (g_ascii_strtoull (leading, NULL, 10) + 5) / 10;
  gsize exponent = strlen (digits) - 1;
  GString *text;

  if (exponent < FIRST_EXPONENT)
    return NULL;
  if (mantissa == 1000)
    {
      mantissa = 100;
      exponent++;
    }
  if ((exponent - FIRST_EXPONENT) / 3 >= g_strv_length (words))
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, "%" G_GUINT64_FORMAT " %s", mantissa,
                   g_strdelimit (words[(exponent - FIRST_EXPONENT) / 3], "_", ' '));
  if (exponent % 3 < 2)
    g_string_insert_c (text, (gssize) (exponent % 3) + 1, '.');
  return g_string_free (text, FALSE);
}
