/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "place/kings-problem.h"

/* Walks the piece's moves square by square. Squares are numbered row × columns + column. */
gboolean naive_attacks (const KingsProblem *problem, int from, int to);

/* Lists every placement; shares no formula and no table with the product. For small boards. */
void naive_count (const KingsProblem *problem, KingsCounts *counts);

/* Sets the piece, the number of pieces and the sides. */
void naive_set_problem (KingsProblem *problem, KingsPiece piece, int k, int rows, int columns);

/* Blocks `n` squares of a small board, drawn from the test's seeded generator, with repeats. */
void naive_block_at_random (KingsProblem *problem, int n);

/* A number of exactly `digits` digits from the test's seeded generator. */
void random_number (mpz_t number, int digits);

#define assert_number(number, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_digits = g_malloc (mpz_sizeinbase ((number), 10) + 2);                 \
    g_assert_cmpstr (mpz_get_str (actual_digits, 10, (number)), ==, (expected));                   \
  }                                                                                                \
  G_STMT_END

#define assert_same_number(number, other)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *other_digits = g_malloc (mpz_sizeinbase ((other), 10) + 2);                   \
    assert_number ((number), mpz_get_str (other_digits, 10, (other)));                             \
  }                                                                                                \
  G_STMT_END
