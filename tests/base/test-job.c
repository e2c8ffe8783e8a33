/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-job.h"

static void
test_cancel_and_progress (void)
{
  g_autoptr (KingsJob) job = kings_job_new ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat (kings_job_get_seconds_left (job), <, 0);
  kings_job_set_progress (job, 0.25);
  g_assert_cmpfloat (kings_job_get_progress (job), ==, 0.25);
  kings_job_set_progress (job, 7);
  g_assert_cmpfloat (kings_job_get_progress (job), ==, 1);

  kings_job_begin_part (job, 0.5, 0.75);
  kings_job_set_progress (job, 0.5);
  g_assert_cmpfloat (kings_job_get_progress (job), ==, 0.625);

  g_assert_false (kings_job_is_cancelled (NULL));
  g_assert_false (kings_job_is_cancelled (job));
  g_cancellable_cancel (G_CANCELLABLE (job));
  g_assert_true (kings_job_set_error_if_cancelled (job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
mark_index (guint index, gpointer marks)
{
  g_atomic_int_or ((guint *) marks, 1U << index);
}

static void
test_threads (void)
{
  guint marks = 0;

  kings_run_in_threads (5, mark_index, &marks);
  g_assert_cmpuint (marks, ==, 31);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/cancel-and-progress", test_cancel_and_progress);
  g_test_add_func ("/job/threads", test_threads);
  return g_test_run ();
}
