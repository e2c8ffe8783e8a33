/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The inner loops of the king sweep, on polynomials in z whose coefficients are residues modulo a
 * prime below 2²⁸. Consecutive coefficients fill the lanes of a vector. */

#define KINGS_LANES 8
#define KINGS_PRIME_BITS 28

/* This many products of two residues can be added up in 64 bits. */
#define KINGS_MAX_PRODUCTS 256

/* The factors of one block of products have this many coefficients, and KINGS_LANES. */
#define KINGS_BLOCK_ROWS 4

/* The sum is below twice the prime. */
static inline guint32
kings_residues_add (guint32 a, guint32 b, guint32 prime)
{
  const guint32 excess = a + b - prime;

  return excess + (excess >> 31 ? prime : 0);
}

/* Polynomials lie `stride` coefficients apart, and the first `length` of each are worked on. Both
 * are multiples of KINGS_LANES. */
typedef struct
{
  gsize stride;
  gsize length;
  guint32 prime;
} KingsLayout;

/* The first three work on `n` polynomials in a row. */
typedef struct
{
  /* sum = a + b. `sum` may be `a`. */
  void (*add) (
      const KingsLayout *layout, guint32 *sum, const guint32 *a, const guint32 *b, gsize n);

  /* b = z a */
  void (*shift) (const KingsLayout *layout, const guint32 *a, guint32 *b, gsize n);

  /* (a, b) = (a + b, z a) */
  void (*branch) (const KingsLayout *layout, guint32 *a, guint32 *b, gsize n);

  /* block[i][j] = the sum of a[offset + i] b[offset + j] over `n` offsets */
  void (*multiply) (guint64 block[KINGS_BLOCK_ROWS][KINGS_LANES],
                    const guint32 *a,
                    const guint32 *b,
                    const guint32 *offsets,
                    gsize n);
} KingsLanes;

/* The fastest loops that this processor can run. */
const KingsLanes *kings_lanes_get (void);

/* Makes kings_lanes_get() keep to plain C, or lets it choose again. For tests and measurements. */
void kings_lanes_set_portable (gboolean portable);

/* NULL unless the processor has AVX2. */
const KingsLanes *kings_lanes_get_avx2 (void);
