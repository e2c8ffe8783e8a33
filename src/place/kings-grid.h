/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "place/kings-board.h"

/* The rotations and reflections of a board, one of each kind. The last two need a square. */
typedef enum
{
  KINGS_SYMMETRY_IDENTITY,
  KINGS_SYMMETRY_FLIP_ROWS,    /* the first row becomes the last */
  KINGS_SYMMETRY_FLIP_COLUMNS, /* the first column becomes the last */
  KINGS_SYMMETRY_HALF_TURN,
  KINGS_SYMMETRY_QUARTER_TURN,
  KINGS_SYMMETRY_DIAGONAL,
  KINGS_N_SYMMETRIES,
} KingsSymmetry;

/* How often `self` is applied before every square is back in its place. */
guint kings_symmetry_get_order (KingsSymmetry self);

/* How many symmetries of `board` leave as many placements unchanged as `self` does, and are
 * therefore counted with it. These add up to 8 on a square and to 4 otherwise. */
guint kings_symmetry_get_weight (KingsSymmetry self, const KingsBoard *board);

/* The squares that `self` does not move. */
void kings_symmetry_count_fixed (KingsSymmetry self, const KingsBoard *board, mpz_t count);

gboolean kings_move_belongs_to (KingsMove self, KingsPiece piece);

/* Stands for every number from here on, as a side of a grid or a number of pieces. */
#define KINGS_LARGE (1u << 24)

/* A board in machine words, with a piece, and a symmetry that the placements must have. Squares
 * are numbered row × columns + column. */
typedef struct
{
  KingsPiece piece;
  guint rows;
  guint columns;
  KingsWrap wrap;
  KingsSymmetry symmetry;
  const GArray *blocked; /* borrowed from the board, in its orientation */
  gboolean transposed;   /* the rows are the columns of the board */
} KingsGrid;

KingsGrid kings_grid_make (const KingsBoard *board, KingsPiece piece, KingsSymmetry symmetry);
KingsGrid kings_grid_transpose (const KingsGrid *self);

/* `self` or its transpose, whichever has no more columns than rows. */
KingsGrid kings_grid_upright (const KingsGrid *self);

gboolean kings_grid_is_plain (const KingsGrid *self);
double kings_grid_get_area (const KingsGrid *self);

/* The diagonals of one direction, if at least one side wraps. */
guint kings_grid_count_wrapped_diagonals (const KingsGrid *self);

/* The rest is for grids whose squares can be numbered in a guint. */

/* The blocked square with the given index. */
guint kings_grid_get_blocked (const KingsGrid *self, guint index);

/* Where the symmetry takes `square`. */
guint kings_grid_get_image (const KingsGrid *self, guint square);

/* Replaces the contents of `attacked`, an array of guint. A square may be listed twice. */
void kings_grid_list_attacked (const KingsGrid *self, guint square, GArray *attacked);
