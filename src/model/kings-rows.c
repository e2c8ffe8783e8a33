/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/kings-rows.h"

#include "base/kings-format.h"
#include "model/kings-planner.h"

#include <glib/gi18n.h>
#include <math.h>

#define CYCLE_ROWS 4

/* A list makes some 200 rows at once. */
#define LAZY_SECONDS 0.0002

static void
clear_counts (gpointer counts)
{
  kings_counts_clear (counts);
}

KingsRows *
kings_rows_new (const KingsProblem *problem, mpz_srcptr last)
{
  KingsRows *self = g_new (KingsRows, 1);

  kings_problem_init (&self->problem);
  kings_problem_set (&self->problem, problem);
  g_array_set_size (self->problem.board.blocked, 0);
  mpz_init_set (self->last, last);
  self->known = g_array_new (FALSE, FALSE, sizeof (KingsCounts));
  g_array_set_clear_func (self->known, clear_counts);
  return self;
}

void
kings_rows_free (gpointer data)
{
  KingsRows *self = data;

  kings_problem_clear (&self->problem);
  mpz_clear (self->last);
  g_array_unref (self->known);
  g_free (self);
}

/* What counting ahead takes. */
typedef struct
{
  double head_seconds[KINGS_HEAD_ROWS];
  double tail_row_seconds; /* 0 if the rows after the head can wait until they are shown */
  KingsCost cost;
} Forecast;

static gboolean
plan_row (const KingsRows *self, mpz_srcptr n, KingsCost *cost, GError **error)
{
  g_autofree char *side = NULL;
  g_auto (KingsProblem) problem;
  KingsPlan plan;

  kings_problem_init (&problem);
  kings_problem_set (&problem, &self->problem);
  mpz_set (problem.board.rows, n);
  mpz_set (problem.board.columns, n);
  if (kings_planner_plan (&problem, &plan, error))
    {
      *cost = plan.cost;
      return TRUE;
    }
  side = kings_format_short (n);
  g_prefix_error (error, "%s × %s: ", side, side);
  return FALSE;
}

/* Rows that cost the same share their work, which the first of them leaves in a cache. */
static double
get_unshared_seconds (double seconds, double seconds_before)
{
  return fabs (seconds - seconds_before) < 0.01 * seconds_before ? 0 : seconds;
}

/* `before` is the cost of the last row of the head. */
static gboolean
forecast_tail (const KingsRows *self, double before, Forecast *forecast, GError **error)
{
  const double n_tail = mpz_get_d (self->last) - KINGS_HEAD_ROWS;
  const double row_bits = 4 * mpz_get_d (self->problem.how_many) * log2 (mpz_get_d (self->last));
  KingsCost cost = { 0 };
  g_auto (KingsInt) n;

  mpz_init (n);
  for (guint back = CYCLE_ROWS; back-- > 0;)
    {
      mpz_sub_ui (n, self->last, back);
      if (!plan_row (self, n, &cost, error))
        return FALSE;
    }
  forecast->cost.bytes = MAX (forecast->cost.bytes, cost.bytes);
  if (get_unshared_seconds (cost.seconds, before) > LAZY_SECONDS)
    {
      forecast->tail_row_seconds = cost.seconds / 2;
      forecast->cost.seconds += n_tail * forecast->tail_row_seconds;
      forecast->cost.bytes += n_tail * row_bits / 8;
    }
  return TRUE;
}

static gboolean
make_forecast (const KingsRows *self, Forecast *forecast, GError **error)
{
  KingsCost cost = { 0 };
  g_auto (KingsInt) n;

  mpz_init (n);
  *forecast = (Forecast){ 0 };
  for (guint i = 0; i < kings_int_clamp (self->last, KINGS_HEAD_ROWS); i++)
    {
      const double before = cost.seconds;

      mpz_set_ui (n, i + 1);
      if (!plan_row (self, n, &cost, error))
        return FALSE;
      forecast->head_seconds[i] = get_unshared_seconds (cost.seconds, before);
      forecast->cost.seconds += forecast->head_seconds[i];
      forecast->cost.bytes = MAX (forecast->cost.bytes, cost.bytes);
    }
  return mpz_cmp (n, self->last) == 0 || forecast_tail (self, cost.seconds, forecast, error);
}

gboolean
kings_rows_plan (const KingsRows *self, KingsPlan *plan, GError **error)
{
  Forecast forecast;

  if (!make_forecast (self, &forecast, error))
    return FALSE;
  *plan = (KingsPlan){ .cost = forecast.cost };
  return TRUE;
}

gboolean
kings_rows_count_ahead (KingsRows *self, KingsJob *job, GError **error)
{
  g_auto (KingsProblem) scratch;
  g_auto (KingsInt) n;
  Forecast forecast;
  double done = 0;

  kings_problem_init (&scratch);
  kings_problem_set (&scratch, &self->problem);
  mpz_init (n);
  if (!make_forecast (self, &forecast, error))
    return FALSE;

  while (mpz_cmp (n, self->last) < 0
         && (self->known->len < KINGS_HEAD_ROWS || forecast.tail_row_seconds > 0))
    {
      const guint i = self->known->len;
      const double share =
          (i < KINGS_HEAD_ROWS ? forecast.head_seconds[i] : forecast.tail_row_seconds)
          / MAX (forecast.cost.seconds, LAZY_SECONDS);
      KingsCounts counts;

      kings_job_begin_part (job, done, done + share);
      done += share;
      kings_counts_init (&counts);
      mpz_add_ui (n, n, 1);
      if (!kings_rows_count (self, n, &scratch, &counts, job, error))
        {
          kings_counts_clear (&counts);
          return FALSE;
        }
      g_array_append_val (self->known, counts);
    }
  return TRUE;
}

gboolean
kings_rows_count (const KingsRows *self,
                  mpz_srcptr n,
                  KingsProblem *scratch,
                  KingsCounts *counts,
                  KingsJob *job,
                  GError **error)
{
  const KingsCounts *known;

  mpz_set (scratch->board.rows, n);
  mpz_set (scratch->board.columns, n);
  if (kings_job_set_error_if_cancelled (job, error))
    return FALSE;
  if (mpz_cmp_ui (n, self->known->len) > 0)
    return kings_planner_count (scratch, counts, NULL, job, error);

  known = &g_array_index (self->known, KingsCounts, mpz_get_ui (n) - 1);
  mpz_set (counts->total, known->total);
  mpz_set (counts->safe, known->safe);
  return TRUE;
}
