/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "assertions.h"
#include "base/kings-error.h"
#include "base/kings-number.h"
#include "base/kings-text.h"
#include "naive-place.h"

static void
check_accepted (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_auto (KingsInt) value;

  mpz_init (value);
  kings_number_parse (text, 1, value, &error);
  g_assert_no_error (error);
  assert_number (value, expected);
}

static void
check_refused (const char *text, KingsError code, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_auto (KingsInt) value;

  mpz_init (value);
  g_assert_false (kings_number_parse (text, 1, value, &error));
  g_assert_error (error, KINGS_ERROR, (int) code);
  assert_contains (error->message, cause);
}

static void
test_accepted (void)
{
  static const char *const eights[] = {
    "8",
    "008",
    " 8 ",
    "\t8\r\n",
    "\u00A08\u3000",
    "\uFEFF8",
    "\u200E8\u200F",
    "\v8\xc2\x85",
    "\u061C8",
    "\u20288\u202F",
    "\u202A8\u202C",
    "\u20668\u2069",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (eights); i++)
    check_accepted (eights[i], "8");
  check_accepted ("１２", "12");
  check_accepted ("١٢", "12");
  check_accepted ("०१२", "12");
}

static void
test_length (void)
{
  g_autofree char *nines = g_strnfill (100, '9');
  g_autofree char *zeros = g_strnfill (5000, '0');
  g_autofree char *padded = g_strconcat (zeros, nines, NULL);
  g_autofree char *longer = g_strconcat (padded, "9", NULL);

  check_accepted (nines, nines);
  check_accepted (padded, nines);
  check_refused (longer, KINGS_ERROR_INPUT, "the limit is 100, and this has 101");
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "0", "at least 1" },
    { "000", "at least 1" },
    { "+8", "sign “+”" },
    { "-8", "sign “-”" },
    { "−8", "sign “−”" },
    { "8.0", "decimal mark “.”" },
    { "8,5", "decimal mark “,”" },
    { "1.000", "decimal mark or a separator" },
    { "1,000", "separator “,”" },
    { "1,00,000", "separator “,”" },
    { "1 000", "separator" },
    { "1\u202F000", "separator" },
    { "1_000", "separator “_”" },
    { "1'000", "separator “'”" },
    { "1e3", "exponent “e”" },
    { "1E+99", "exponent “E”" },
    { "10^3", "exponent “^”" },
    { "10**3", "exponent" },
    { "8²", "exponent “²”" },
    { "8\n9", "more than one line" },
    { "8 \r\n9", "more than one line" },
    { "0x10", "hexadecimal" },
    { "eight", "“e” is not a digit" },
    { "1٢", "different scripts" },
    { "8\xff", "UTF-8" },
    { "8\033[2J", "“U+001B” is not a digit" },
    { "1\u202E2", "“U+202E” is not a digit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check_refused (cases[i][0], KINGS_ERROR_INPUT, cases[i][1]);
  check_refused ("", KINGS_ERROR_EMPTY, "Enter");
  check_refused (" \uFEFF", KINGS_ERROR_EMPTY, "Enter");
}

static void
test_split_sides (void)
{
  static const char *const pairs[] = { "8×12", "8x12", " 8 x 12\n", "8 X 12", "8*12" };
  static const char *const others[] = { "0x10", "8x", "x8", "8x8x8", "8", "", "8x-1", "8x\xff" };
  char *rows = NULL;
  char *columns = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_assert_true (kings_number_split_sides (pairs[i], &rows, &columns));
      assert_takes (rows, "8");
      assert_takes (columns, "12");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (kings_number_split_sides (others[i], &rows, &columns));
}

/* Whatever comes in is either read as a regular expression reads it, or gets a printable message.
 */
static void
test_fuzz (void)
{
  static const char *const parts[] = {
    "0", "0", "1", "7", "9", "42", " ",    "\n",   "\uFEFF",   "-",      ".", ",",
    "e", "x", "^", "²", "<", "%s", "\033", "\xff", "\xe2\x80", "\u202E", "'",
  };
  g_autoptr (GRegex) valid =
      g_regex_new ("\\A[ \n\uFEFF\u202E]*0*([1-9][0-9]*)[ \n\uFEFF\u202E]*\\z", 0, 0, NULL);
  g_auto (KingsInt) value;

  mpz_init (value);
  for (int round = 0; round < 20000; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GMatchInfo) match = NULL;
      g_autoptr (GError) error = NULL;

      for (int n = g_test_rand_int_range (0, 7); n > 0; n--)
        g_string_append (text, parts[g_test_rand_int_range (0, G_N_ELEMENTS (parts))]);

      if (g_utf8_validate (text->str, -1, NULL) && g_regex_match (valid, text->str, 0, &match))
        {
          g_autofree char *digits = g_match_info_fetch (match, 1);

          check_accepted (text->str, digits);
          continue;
        }
      g_assert_false (kings_number_parse (text->str, 1, value, &error));
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      for (const char *p = error->message; *p != '\0'; p = g_utf8_next_char (p))
        g_assert_true (g_unichar_isprint (g_utf8_get_char (p)));
    }
}

static void
test_sanitize (void)
{
  g_autofree char *long_text = g_strnfill (500, 'a');

  assert_takes (kings_text_sanitize ("a <b>\n\xff"), "a <b>U+000A\uFFFD");
  assert_takes (kings_text_sanitize ("4\u00A0GiB\u200F"), "4U+00A0GiBU+200F");
  assert_takes (kings_text_make_printable ("4\u00A0GiB\u200F\033"), "4\u00A0GiB\u200FU+001B");
  assert_takes (kings_text_sanitize (long_text), "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa…");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/accepted", test_accepted);
  g_test_add_func ("/number/length", test_length);
  g_test_add_func ("/number/refused", test_refused);
  g_test_add_func ("/number/split-sides", test_split_sides);
  g_test_add_func ("/number/fuzz", test_fuzz);
  g_test_add_func ("/number/sanitize", test_sanitize);
  return g_test_run ();
}
