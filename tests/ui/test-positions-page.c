/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "widgets.h"

static GtkWidget *
open_positions (void)
{
  GtkWidget *window = open_window ();

  type_into (window, "Rows", "2");
  type_into (window, "Columns", "3");
  gtk_widget_activate_action (window, "win.page", "s", "positions");
  wait_for_frame (window);
  return window;
}

static void
test_nothing_before_it_is_opened (void)
{
  GtkWidget *window = open_window ();

  g_assert_cmpuint (g_type_from_name ("KingsPositionsForm"), ==, G_TYPE_INVALID);
  close_window (window);
}

static void
test_summary_and_working (void)
{
  GtkWidget *window = open_positions ();
  g_autofree char *copied = NULL;

  assert_shows (window, "≈ 1.96 × 10⁷¹");
  assert_shows (window, "Atoms in the observable universe");
  press (window, "Rules ignored");
  assert_shows (window, "196 duovigintillion");

  press (window, "Use the Board from Placements");
  assert_shows (window, "4826809");
  assert_shows (window, "≈ 1.96 × 10⁷¹");
  press (window, "Rules applied");
  wait_until (find_text (window, "8726713169886222032347729969256422370854716254"));

  press (window, "Copy All");
  copied = read_clipboard (window);
  assert_contains (copied, "Kings apart: 8\n");
  close_window (window);
}

static void
test_games (void)
{
  GtkWidget *window = open_positions ();

  press (window, "Games");
  wait_until (find_text (window, "197281"));
  type_into (window, "Position as FEN", "4k3/8/8/8/8/8/8/4K2R b Q -");
  assert_shows (window, "rook");
  g_assert_null (find_text (window, "197281"));

  type_into (window, "Position as FEN", "4k3/8/8/8/8/8/8/4K2R w K -");
  wait_until (find_text (window, "By first move"));
  press (window, "By first move");
  assert_shows (window, "e1g1");

  /* Closing the window stops the sample. */
  type_into (window, "Position as FEN", "");
  press (window, "Count");
  wait_until (find_text (window, "Cancel"));
  close_window (window);
}

static void
test_narrow (void)
{
  GtkWidget *window = open_positions ();

  press (window, "Rules ignored");
  press (window, "Rules applied");
  press (window, "Games");
  press (window, "Why so large");
  assert_shows (window, "All 24 orderings");
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 640);
  wait_until (gtk_widget_get_width (window) <= 360);
  assert_named_controls (window);
  close_window (window);
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  g_test_add_func ("/positions/nothing-before-it-is-opened", test_nothing_before_it_is_opened);
  g_test_add_func ("/positions/summary-and-working", test_summary_and_working);
  g_test_add_func ("/positions/games", test_games);
  g_test_add_func ("/positions/narrow", test_narrow);
  return g_test_run ();
}
