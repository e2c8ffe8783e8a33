/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formula.h"

#include <glib.h>
#include <string.h>

static void read_sum (const char **text, mpq_t value);

static gboolean
accept (const char **text, const char *token)
{
  if (!g_str_has_prefix (*text, token))
    return FALSE;
  *text += strlen (token);
  return TRUE;
}

static void
read_until (const char **text, mpq_t value, const char *end)
{
  read_sum (text, value);
  g_assert_true (accept (text, end));
}

static void
read_factor (const char **text, mpq_t value)
{
  const gboolean is_max = accept (text, "max(");
  mpq_t other;

  mpq_init (other);
  if (is_max || accept (text, "gcd("))
    {
      read_until (text, value, ", ");
      read_until (text, other, ")");
      if (!is_max)
        mpz_gcd (mpq_numref (value), mpq_numref (value), mpq_numref (other));
      else if (mpq_cmp (other, value) > 0)
        mpq_set (value, other);
    }
  else if (accept (text, "("))
    read_until (text, value, ")");
  else if (accept (text, "⌊"))
    {
      read_until (text, other, "⌋");
      mpq_set_ui (value, 0, 1);
      mpz_fdiv_q (mpq_numref (value), mpq_numref (other), mpq_denref (other));
    }
  else
    {
      g_autofree char *digits = g_strndup (*text, strspn (*text, "0123456789"));

      g_assert_cmpint (mpq_set_str (value, digits, 10), ==, 0);
      *text += strlen (digits);
    }
  mpq_clear (other);
}

static void
read_product (const char **text, mpq_t value)
{
  gboolean times;
  mpq_t factor;

  mpq_init (factor);
  read_factor (text, value);
  while ((times = accept (text, " × ")) || accept (text, " / "))
    {
      read_factor (text, factor);
      (times ? mpq_mul : mpq_div) (value, value, factor);
    }
  mpq_clear (factor);
}

static void
read_sum (const char **text, mpq_t value)
{
  gboolean plus;
  mpq_t term;

  mpq_init (term);
  read_product (text, value);
  while ((plus = accept (text, " + ")) || accept (text, " − "))
    {
      read_product (text, term);
      (plus ? mpq_add : mpq_sub) (value, value, term);
    }
  mpq_clear (term);
}

void
formula_evaluate (const char *text, mpz_t result)
{
  mpq_t value;

  mpq_init (value);
  read_sum (&text, value);
  g_assert_cmpstr (text, ==, "");
  g_assert_cmpint (mpz_cmp_ui (mpq_denref (value), 1), ==, 0);
  mpz_set (result, mpq_numref (value));
  mpq_clear (value);
}
