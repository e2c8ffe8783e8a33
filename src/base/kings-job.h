/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A cancellable that also carries progress. The work writes it and an observer polls it, from any
 * thread. Work may always be given a NULL job, which is never cancelled. */
#define KINGS_TYPE_JOB (kings_job_get_type ())
G_DECLARE_FINAL_TYPE (KingsJob, kings_job, KINGS, JOB, GCancellable)

KingsJob *kings_job_new (void);

/* For the work. */
gboolean kings_job_is_cancelled (KingsJob *self);
gboolean kings_job_set_error_if_cancelled (KingsJob *self, GError **error);
void kings_job_set_progress (KingsJob *self, double fraction);

/* For work made of parts, between two of them: what the next reports fills `from` to `to`. */
void kings_job_begin_part (KingsJob *self, double from, double to);

/* For the observer. The time left is negative while there is too little to go on. */
double kings_job_get_progress (KingsJob *self);
double kings_job_get_seconds_left (KingsJob *self);

/* Calls `func` once for each `index` below `n_threads`, all at the same time, and waits for them.
 * Index 0 runs on the calling thread. */
typedef void (*KingsThreadFunc) (guint index, gpointer data);
void kings_run_in_threads (guint n_threads, KingsThreadFunc func, gpointer data);
