/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-problem.h"

void
kings_problem_init (KingsProblem *self)
{
  kings_board_init (&self->board);
  self->piece = KINGS_PIECE_KING;
  mpz_init_set_ui (self->how_many, 2);
  self->labeled = FALSE;
  self->unique = FALSE;
}

void
kings_problem_clear (KingsProblem *self)
{
  kings_board_clear (&self->board);
  mpz_clear (self->how_many);
}

void
kings_problem_set (KingsProblem *self, const KingsProblem *other)
{
  kings_board_set (&self->board, &other->board);
  self->piece = other->piece;
  mpz_set (self->how_many, other->how_many);
  self->labeled = other->labeled;
  self->unique = other->unique;
}

gboolean
kings_problem_is_pair (const KingsProblem *self)
{
  return mpz_cmp_ui (self->how_many, 2) == 0;
}

void
kings_counts_init (KingsCounts *self)
{
  mpz_inits (self->total, self->safe, NULL);
}

void
kings_counts_clear (KingsCounts *self)
{
  mpz_clears (self->total, self->safe, NULL);
}
