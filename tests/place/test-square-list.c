/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "assertions.h"
#include "base/kings-error.h"
#include "place/kings-square-list.h"

static void
test_accepted (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "2:3", "c2" },
    { "c2, C2,2:3,", "c2" },
    { "\uFEFF 6:5 ,1:4\r\n4 : 8", "d1, h4, e6" },
    { "1:27;z1", "z1, 1:27" },
    { "100000000000000000000:100000000000000000000",
      "100000000000000000000:100000000000000000000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) squares = kings_square_list_parse (cases[i][0], NULL);

      assert_takes (kings_square_list_format (squares), cases[i][1]);
    }
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "a0", "at least 1" }, { "0:1", "at least 1" },  { "aa1", "ROW:COLUMN" },
    { "7", "ROW:COLUMN" },  { "1:", "whole number" }, { "1:2:3", "“:” is not a digit" },
    { "-1:2", "sign" },     { "a1 b2", "“a1 b2”" },   { "a1,\xff", "“\uFFFD”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (kings_square_list_parse (cases[i][0], &error));
      g_assert_error (error, KINGS_ERROR, KINGS_ERROR_INPUT);
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_limit (void)
{
  g_autoptr (GString) text = g_string_new ("a1");
  g_autoptr (GArray) squares = NULL;
  g_autoptr (GError) error = NULL;

  for (int row = 1; row <= 1000; row++)
    g_string_append_printf (text, ",a%d", row);
  squares = kings_square_list_parse (text->str, NULL);
  g_assert_cmpuint (squares->len, ==, 1000);

  g_string_append (text, ",b1");
  g_assert_null (kings_square_list_parse (text->str, &error));
  g_assert_error (error, KINGS_ERROR, KINGS_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/square-list/accepted", test_accepted);
  g_test_add_func ("/square-list/refused", test_refused);
  g_test_add_func ("/square-list/limit", test_limit);
  return g_test_run ();
}
