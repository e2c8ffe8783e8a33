/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "assertions.h"
#include "base/kings-format.h"
#include "base/kings-words.h"

static void
test_percent (void)
{
  static const char *const cases[][2] = {
    { "43/48", "≈ 89.58 %" },     { "4/15", "≈ 26.67 %" },       { "1/2", "= 50.00 %" },
    { "0/1", "= 0.00 %" },        { "1/1", "= 100.00 %" },       { "1/10000", "= 0.01 %" },
    { "1/10001", "< 0.01 %" },    { "9999/10000", "= 99.99 %" }, { "10000/10001", "> 99.99 %" },
    { "9998/9999", "≈ 99.99 %" },
  };
  mpq_t ratio;

  mpq_init (ratio);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      mpq_set_str (ratio, cases[i][0], 10);
      assert_takes (kings_format_percent (ratio), cases[i][1]);
    }
  mpq_clear (ratio);
}

static void
check_scientific (const char *digits, guint exponent, const char *expected)
{
  g_auto (KingsInt) power;

  mpz_init_set_ui (power, exponent);
  assert_takes (kings_format_scientific (digits, power), expected);
}

static void
test_scientific (void)
{
  check_scientific ("3612", 3, "≈ 3.61 × 10^3");
  check_scientific ("3615", 3, "≈ 3.62 × 10^3");
  check_scientific ("99951", 4, "≈ 1.00 × 10^5");
  check_scientific ("24", 1, "= 2.40 × 10^1");
  check_scientific ("1000000", 6, "= 10^6");
  check_scientific ("1000001", 6, "≈ 1.00 × 10^6");
  check_scientific ("19600", 71, "≈ 1.96 × 10^71");
  assert_takes (kings_format_power_of_ten (124.248, 2), "≈ 1.77 × 10^124");
  assert_takes (kings_format_power_of_ten (2.99999, 3), "≈ 1.000 × 10^3");
}

static void
test_short (void)
{
  g_auto (KingsInt) value;

  mpz_init_set_str (value, "123456789012345", 10);
  assert_takes (kings_format_short (value), "123456789012345");
  mpz_set_str (value, "1234567890123456", 10);
  assert_takes (kings_format_short (value), "123456…123456");
}

static void
test_words (void)
{
  g_autofree char *googol_squared = g_strnfill (201, '1');

  assert_takes (kings_words_name ("999999"), NULL);
  assert_takes (kings_words_name ("4826809"), "4.83 million");
  assert_takes (kings_words_name ("62748517"), "62.7 million");
  assert_takes (kings_words_name ("999600000"), "1.00 billion");
  assert_takes (kings_words_name (googol_squared), NULL);
}

static void
test_duration (void)
{
  assert_takes (kings_format_duration (0.2), "1 second");
  assert_takes (kings_format_duration (170), "3 minutes");
  assert_takes (kings_format_duration (7200), "2 hours");
  assert_takes (kings_format_progress (0.409, -1), "40 %");
  assert_takes (kings_format_progress (0.5, 12), "50 %, about 12 seconds left");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/format/percent", test_percent);
  g_test_add_func ("/format/scientific", test_scientific);
  g_test_add_func ("/format/short", test_short);
  g_test_add_func ("/format/words", test_words);
  g_test_add_func ("/format/duration", test_duration);
  return g_test_run ();
}
