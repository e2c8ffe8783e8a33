/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded into a GTK program, it prints the monotonic time, in microseconds, of each frame that
 * has been painted and of each insertion into an entry. */

#include <gtk/gtk.h>
#include <stdio.h>

static gboolean
print_time (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  printf ("%s %" G_GINT64_FORMAT "\n", g_signal_name (hint->signal_id), g_get_monotonic_time ());
  fflush (stdout);
  return TRUE;
}

static void
watch (GType type, const char *signal)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, print_time, NULL, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  g_unsetenv ("LD_PRELOAD");
  watch (GDK_TYPE_FRAME_CLOCK, "after-paint");
  watch (GTK_TYPE_ENTRY_BUFFER, "inserted-text");
}
