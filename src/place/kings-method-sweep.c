/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-choose.h"
#include "place/kings-sweep.h"
#include "place/kings-task.h"

#include <glib/gi18n.h>
#include <math.h>

/* Any piece but the queen, whose frontiers are about as many as her placements, on any board that
 * is narrow enough. */

/* The frontiers are about as many as the ways to fill some of `places` places with fewer than k
 * pieces, if each piece can stand in its place in `ways` ways. */
typedef struct
{
  double places;
  double ways;
  double longest_edge;
} Model;

static Model
model_leaper (const KingsGrid *grid, double width)
{
  const double ends = grid->wrap & KINGS_WRAP_ROWS ? 2 : 1;

  if (grid->piece == KINGS_PIECE_KING)
    return (Model){ ends * (width + 1) * 0.5, 1.4, ends * width + 1 };
  return (Model){ ends * (width + 1) * 1.2, 1.0, ends * 2 * width + 1 };
}

/* A place is a line that has squares on both sides of the frontier. */
static Model
model_slider (const KingsGrid *grid, double width)
{
  const double area = kings_grid_get_area (grid);

  if (grid->piece == KINGS_PIECE_ROOK)
    return (Model){ width + 1, 1, area };
  if (grid->wrap & KINGS_WRAP_COLUMNS)
    return (Model){ 2 * width, 1, area };
  if (grid->wrap & KINGS_WRAP_ROWS)
    return (Model){ 4 * width, 1, 2 * width * width };
  return (Model){ 2 * width, 1, width * width };
}

static double
count_frontiers (const Model *model, double most_pieces)
{
  double ways = 1;
  double sum = 1;

  for (guint j = 1; j <= most_pieces && j < model->places + 1 && sum < 1e30; j++)
    {
      ways *= model->ways * (model->places + 1 - j) / j;
      sum += ways;
    }
  return sum;
}

static KingsCost
estimate_as_oriented (const KingsGrid *grid, guint k)
{
  const double order = kings_symmetry_get_order (grid->symmetry);
  const double vertices = kings_grid_get_area (grid) / order;
  const double width = grid->columns;
  const Model model = kings_piece_get_info (grid->piece)->slides ? model_slider (grid, width)
                                                                 : model_leaper (grid, width);
  const double frontiers = count_frontiers (&model, k / order - 1);
  const double bits = kings_choose_bits (vertices, fmin (k / order, vertices / 2));
  const double words = ceil (model.longest_edge / 64) + k * ceil ((bits + 1) / 64);

  return (KingsCost){ vertices * frontiers * (20e-9 + words * 1e-9), frontiers * words * 16 };
}

static KingsGrid
orient (const KingsGrid *grid, guint k, KingsCost *cost)
{
  const KingsGrid transposed = kings_grid_transpose (grid);
  const KingsCost transposed_cost = estimate_as_oriented (&transposed, k);

  *cost = estimate_as_oriented (grid, k);
  if (!kings_cost_is_better (transposed_cost, *cost))
    return *grid;
  *cost = transposed_cost;
  return transposed;
}

static gboolean
estimate_sample (const KingsGrid *grid, guint k, KingsCost *cost)
{
  const double area = kings_grid_get_area (grid);

  if (grid->piece == KINGS_PIECE_QUEEN || area > KINGS_GRAPH_MAX_SQUARES || k < 1
      || k > KINGS_GRAPH_MAX_SQUARES)
    return FALSE;
  orient (grid, k, cost);
  cost->seconds += kings_graph_get_seconds (grid);
  return TRUE;
}

static KingsSeries *
count_sample (const KingsGrid *grid, guint k, KingsStage stage)
{
  KingsCost cost;
  const KingsGrid oriented = orient (grid, k, &cost);
  g_autoptr (KingsGraph) graph = kings_graph_new (&oriented);

  return kings_sweep_count (graph, k, stage);
}

static gboolean
estimate (const KingsTask *task, KingsEstimate *estimate)
{
  return estimate_sample (&task->grid, task->k, &estimate->cost);
}

static gboolean
count (const KingsTask *task, mpz_t safe, KingsStage stage)
{
  g_autoptr (KingsSeries) z = count_sample (&task->grid, task->k, stage);

  if (z != NULL)
    mpz_set (safe, z->terms[task->k]);
  return z != NULL;
}

const KingsSampler kings_sampler_sweep = { estimate_sample, count_sample };

const KingsMethod kings_method_sweep = {
  "sweep",
  N_ ("Sweep square by square"),
  N_ ("The board is filled one square at a time. Placements that attack the same squares of the "
      "rest of the board can be finished in the same ways, so they are counted together."),
  &(const KingsCounter){ estimate, count },
};
