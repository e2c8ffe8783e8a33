/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chess/kings-survey.h"

#include "chess/kings-layer.h"

#include <math.h>

/* The positions followed from each ply to the next. */
#define WIDTH 64

/* So many positions are beyond every limit, whatever comes after them. */
#define HOPELESS 1e15

/* No more positions than this can follow `board` with the same side to move. Each man is on one of
 * the squares that it can reach or is captured, and a pawn may become any of four pieces. */
static double
bound_positions (const KingsBitboards *board)
{
  const KingsBits bishops = board->diagonal & ~board->straight;

  return pow (64, kings_bits_count (board->kings | board->knights | board->straight))
         * pow (33, kings_bits_count (bishops)) * pow (5 * 64, kings_bits_count (board->pawns));
}

/* The ways to reach a new position at `ply`, since a side can often make its moves in another
 * order. The exponent is fitted to the start position. */
static double
estimate_move_orders (guint ply)
{
  const guint own_moves = ply / 2 + 1;

  return pow (own_moves, 0.7);
}

/* Returns the children of at most WIDTH nodes, and sets their mean number of moves. */
static KingsLayer *
follow (const KingsLayer *layer, double *moves)
{
  const guint n_nodes = layer->nodes->len;
  const guint n_followed = MIN (n_nodes, WIDTH);
  KingsLayer *next = kings_layer_new ();

  *moves = 0;
  for (guint i = 0; i < n_followed; i++)
    {
      const guint first = i * n_nodes / n_followed;
      const guint end = (i + 1) * n_nodes / n_followed;
      const guint index = first + (guint) (kings_scramble (n_nodes + i) % (end - first));

      *moves += (double) kings_layer_add_children (next, layer->nodes->pdata[index]) / n_followed;
    }
  return next;
}

void
kings_survey_init (KingsSurvey *self, const KingsBitboards *board, guint plies)
{
  g_autoptr (KingsLayer) layer = kings_layer_new ();
  const double most = bound_positions (board);
  gboolean complete = TRUE;
  double positions = 1;

  kings_layer_add_root (layer, board, 0);
  for (self->plies = 0; self->plies < MIN (plies, KINGS_SURVEY_PLIES) && positions < HOPELESS;
       self->plies++)
    {
      const guint ply = self->plies;
      g_autoptr (KingsLayer) parents = g_steal_pointer (&layer);

      complete = complete && parents->nodes->len <= WIDTH;
      layer = follow (parents, &self->moves[ply]);
      if (complete)
        positions = layer->nodes->len;
      else
        positions *= self->moves[ply] / estimate_move_orders (ply);

      /* Men can mostly move back, so the positions of two plies before are still there. */
      if (!complete && ply >= 2)
        positions = MAX (positions, self->positions[ply - 2]);
      positions = MIN (positions, most);
      self->positions[ply] = positions;
    }
  self->all_ended = complete && layer->nodes->len == 0;
}

/* `ply`, or the last that was surveyed with the same side to move. */
static guint
find_like_ply (const KingsSurvey *self, guint ply)
{
  return ply < self->plies ? ply : self->plies - 2 + (ply - self->plies) % 2;
}

double
kings_survey_get_positions (const KingsSurvey *self, guint ply)
{
  return self->positions[find_like_ply (self, ply - 1)];
}

double
kings_survey_get_moves (const KingsSurvey *self, guint ply)
{
  return self->moves[find_like_ply (self, ply)];
}
