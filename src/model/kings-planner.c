/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/kings-planner.h"

#include "base/kings-error.h"
#include "place/kings-pairs.h"

#include <glib/gi18n.h>

gboolean
kings_planner_plan (const KingsProblem *problem, KingsPlan *plan, GError **error)
{
  *plan = (KingsPlan){ 0 };
  if (problem->unique && !kings_board_is_plain (&problem->board))
    {
      g_set_error_literal (error, KINGS_ERROR, KINGS_ERROR_INPUT,
                           _ ("Counting up to symmetry needs a board without wrap and without "
                              "blocked squares."));
      return FALSE;
    }
  if (!kings_problem_is_pair (problem))
    {
      g_set_error_literal (error, KINGS_ERROR, KINGS_ERROR_LIMIT, "Only two pieces are counted.");
      return FALSE;
    }
  return TRUE;
}

gboolean
kings_planner_count (const KingsProblem *problem,
                     KingsCounts *counts,
                     KingsWorking *working,
                     KingsJob *job,
                     GError **error)
{
  kings_pairs_count (problem, counts, working);
  return TRUE;
}
