/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-format.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define SHORT_END_DIGITS 6

void
kings_format_append_digits (GString *text, mpz_srcptr value)
{
  const gsize start = text->len;

  g_string_set_size (text, start + mpz_sizeinbase (value, 10) + 1);
  mpz_get_str (text->str + start, 10, value);
  g_string_truncate (text, start + strlen (text->str + start));
}

char *
kings_format_digits (mpz_srcptr value)
{
  GString *text = g_string_new (NULL);

  kings_format_append_digits (text, value);
  return g_string_free (text, FALSE);
}

char *
kings_format_short (mpz_srcptr value)
{
  g_autofree char *digits = kings_format_digits (value);
  const gsize length = strlen (digits);

  if (length <= 2 * SHORT_END_DIGITS + 3)
    return g_steal_pointer (&digits);
  return g_strdup_printf ("%.*s…%s", SHORT_END_DIGITS, digits, digits + length - SHORT_END_DIGITS);
}

char *
kings_format_length (gsize n_digits)
{
  return g_strdup_printf (ngettext ("%zu digit", "%zu digits", n_digits), n_digits);
}

char *
kings_format_percent (mpq_srcptr ratio)
{
  g_auto (KingsInt) scaled;
  g_auto (KingsInt) rest;
  gulong hundredths;

  mpz_inits (scaled, rest, NULL);
  mpz_mul_ui (scaled, mpq_numref (ratio), 10000);
  mpz_fdiv_qr (scaled, rest, scaled, mpq_denref (ratio));
  hundredths = mpz_get_ui (scaled);

  if (mpz_sgn (rest) == 0)
    return g_strdup_printf ("= %lu.%02lu %%", hundredths / 100, hundredths % 100);
  if (hundredths == 0)
    return g_strdup ("< 0.01 %");
  if (hundredths == 9999)
    return g_strdup ("> 99.99 %");

  mpz_mul_2exp (rest, rest, 1);
  if (mpz_cmp (rest, mpq_denref (ratio)) >= 0)
    hundredths++;
  return g_strdup_printf ("≈ %lu.%02lu %%", hundredths / 100, hundredths % 100);
}

/* The first four digits as a number, filled up with zeros. */
static int
leading_four (const char *digits)
{
  int value = 0;

  for (int i = 0; i < 4; i++)
    value = 10 * value + (*digits != '\0' ? *digits++ - '0' : 0);
  return value;
}

char *
kings_format_scientific (const char *digits, mpz_srcptr exponent)
{
  const gsize length = strlen (digits);
  const gboolean exact =
      mpz_cmp_ui (exponent, length) < 0 && (length <= 3 || strspn (digits + 3, "0") == length - 3);
  int mantissa = (leading_four (digits) + 5) / 10;
  GString *text = g_string_new (exact ? "= " : "≈ ");
  g_auto (KingsInt) power;

  mpz_init_set (power, exponent);
  if (mantissa == 1000)
    {
      mantissa = 100;
      mpz_add_ui (power, power, 1);
    }
  if (!exact || mantissa != 100)
    g_string_append_printf (text, "%d.%02d × ", mantissa / 100, mantissa % 100);
  g_string_append (text, "10^");
  kings_format_append_digits (text, power);
  return g_string_free (text, FALSE);
}

char *
kings_format_power_of_ten (double logarithm, int decimals)
{
  long one = lround (pow (10, decimals));
  long exponent = lround (floor (logarithm));
  long mantissa = lround (pow (10, logarithm - floor (logarithm) + decimals));

  if (mantissa == 10 * one)
    {
      mantissa = one;
      exponent++;
    }
  if (exponent >= 0 && exponent < decimals)
    {
      one /= lround (pow (10, (double) exponent));
      return g_strdup_printf ("≈ %ld.%0*ld", mantissa / one, decimals - (int) exponent,
                              mantissa % one);
    }
  return g_strdup_printf ("≈ %ld.%0*ld × 10^%ld", mantissa / one, decimals, mantissa % one,
                          exponent);
}

static guint
count_units (double seconds, double unit)
{
  return (guint) CLAMP (round (seconds / unit), 1, G_MAXINT);
}

char *
kings_format_duration (double seconds)
{
  const guint s = count_units (seconds, 1);
  const guint m = count_units (seconds, 60);
  const guint h = count_units (seconds, 3600);

  if (s < 90)
    return g_strdup_printf (ngettext ("%u second", "%u seconds", s), s);
  if (m < 90)
    return g_strdup_printf (ngettext ("%u minute", "%u minutes", m), m);
  return g_strdup_printf (ngettext ("%u hour", "%u hours", h), h);
}

char *
kings_format_progress (double fraction, double seconds_left)
{
  g_autofree char *percent = g_strdup_printf ("%.0f %%", floor (100 * fraction));
  g_autofree char *left = kings_format_duration (seconds_left);

  if (seconds_left < 0)
    return g_steal_pointer (&percent);
  /* Translators: a percentage and a duration, such as “40 %” and “3 minutes”. */
  return g_strdup_printf (_ ("%s, about %s left"), percent, left);
}
