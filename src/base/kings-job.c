/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-job.h"

#define PROGRESS_STEPS 1000000000

struct _KingsJob
{
  GCancellable parent_instance;

  gint64 start_time;
  double part_start;
  double part_length;
  int progress; /* atomic, in PROGRESS_STEPS */
};

G_DEFINE_FINAL_TYPE (KingsJob, kings_job, G_TYPE_CANCELLABLE)

static void
kings_job_class_init (KingsJobClass *klass)
{
}

static void
kings_job_init (KingsJob *self)
{
  self->start_time = g_get_monotonic_time ();
  self->part_length = 1;
}

KingsJob *
kings_job_new (void)
{
  return g_object_new (KINGS_TYPE_JOB, NULL);
}

gboolean
kings_job_is_cancelled (KingsJob *self)
{
  return self != NULL && g_cancellable_is_cancelled (&self->parent_instance);
}

gboolean
kings_job_set_error_if_cancelled (KingsJob *self, GError **error)
{
  return self != NULL && g_cancellable_set_error_if_cancelled (&self->parent_instance, error);
}

void
kings_job_set_progress (KingsJob *self, double fraction)
{
  if (self == NULL)
    return;
  fraction = self->part_start + self->part_length * CLAMP (fraction, 0, 1);
  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}

void
kings_job_begin_part (KingsJob *self, double from, double to)
{
  if (self == NULL)
    return;
  self->part_start = from;
  self->part_length = to - from;
  kings_job_set_progress (self, 0);
}

double
kings_job_get_progress (KingsJob *self)
{
  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

double
kings_job_get_seconds_left (KingsJob *self)
{
  const double done = kings_job_get_progress (self);
  const double elapsed = (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;

  if (done < 0.001 || elapsed < 0.5)
    return -1;
  return elapsed * (1 - done) / done;
}

typedef struct
{
  KingsThreadFunc func;
  gpointer data;
  guint index;
  GThread *thread;
} Worker;

static gpointer
run_worker (gpointer data)
{
  const Worker *worker = data;

  worker->func (worker->index, worker->data);
  return NULL;
}

void
kings_run_in_threads (guint n_threads, KingsThreadFunc func, gpointer data)
{
  g_autofree Worker *workers = g_new (Worker, n_threads);

  for (guint i = 1; i < n_threads; i++)
    {
      workers[i] = (Worker){ .func = func, .data = data, .index = i };
      workers[i].thread = g_thread_new ("kings-worker", run_worker, &workers[i]);
    }
  func (0, data);
  for (guint i = 1; i < n_threads; i++)
    g_thread_join (workers[i].thread);
}
