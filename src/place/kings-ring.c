/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-ring.h"

/* The factors of this many products stay in the nearest cache while their blocks are summed. */
#define BATCH 128
G_STATIC_ASSERT (BATCH <= KINGS_MAX_PRODUCTS);

gsize
kings_ring_get_stride (guint length)
{
  return ((gsize) length + KINGS_LANES - 1) / KINGS_LANES * KINGS_LANES;
}

void
kings_ring_init (KingsRing *self, guint32 prime, guint length)
{
  self->lanes = kings_lanes_get ();
  self->prime = prime;
  self->length = length;
  self->stride = kings_ring_get_stride (length);
  self->sum = g_new0 (KingsWideSum, length);
  self->carry = G_MAXUINT64 % prime + 1;
}

void
kings_ring_clear (KingsRing *self)
{
  g_clear_pointer (&self->sum, g_free);
}

guint32 *
kings_ring_new_series (const KingsRing *self, gsize n)
{
  return g_new0 (guint32, n * self->stride + KINGS_LANES);
}

/* Adds the products of the terms from i on of one factor and from j on of the other. */
static void
gather_block (KingsRing *self, const KingsProducts *products, guint i, guint j)
{
  const guint power = products->power + i + j;
  const guint rows = MIN (products->n_terms - i, self->length - power);
  guint64 block[KINGS_BLOCK_ROWS][KINGS_LANES];

  self->lanes->multiply (block, products->a + i, products->b + j, products->offsets, products->n);
  for (guint row = 0; row < MIN (rows, KINGS_BLOCK_ROWS); row++)
    {
      const guint lanes = MIN (products->n_terms - j, self->length - power - row);
      KingsWideSum *sum = self->sum + power + row;

      for (guint lane = 0; lane < MIN (lanes, KINGS_LANES); lane++)
        {
          sum[lane].low += block[row][lane];
          sum[lane].high += sum[lane].low < block[row][lane];
        }
    }
}

static void
gather_batch (KingsRing *self, const KingsProducts *batch)
{
  const guint reach = batch->power + KINGS_BLOCK_ROWS + KINGS_LANES - 2;

  for (guint j = 0; j < batch->n_terms; j += KINGS_LANES)
    for (guint i = 0; i < batch->n_terms && batch->power + i + j < self->length;
         i += KINGS_BLOCK_ROWS)
      if (reach + i + j >= batch->lowest)
        gather_block (self, batch, i, j);
}

void
kings_ring_gather (KingsRing *self, const KingsProducts *products)
{
  KingsProducts batch = *products;

  for (gsize done = 0; done < products->n; done += batch.n)
    {
      batch.offsets = products->offsets + done;
      batch.n = MIN (products->n - done, BATCH);
      gather_batch (self, &batch);
    }
}

void
kings_ring_gather_one (KingsRing *self, const guint32 *a, const guint32 *b)
{
  const guint32 offset = 0;

  gather_batch (self, &(KingsProducts){
                          .a = a, .b = b, .offsets = &offset, .n = 1, .n_terms = self->length });
}

static guint32
take_gathered (KingsRing *self, guint n)
{
  const KingsWideSum sum = self->sum[n];

  self->sum[n] = (KingsWideSum){ 0, 0 };
  return (guint32) ((sum.high * self->carry + sum.low % self->prime) % self->prime);
}

void
kings_ring_add_gathered (KingsRing *self, guint32 *to)
{
  for (guint n = 0; n < self->length; n++)
    to[n] = kings_residues_add (to[n], take_gathered (self, n), self->prime);
}

void
kings_ring_subtract_gathered (KingsRing *self, guint32 *from)
{
  for (guint n = 0; n < self->length; n++)
    from[n] = kings_residues_add (from[n], self->prime - take_gathered (self, n), self->prime);
}

void
kings_ring_add (const KingsRing *self, guint32 *to, const guint32 *series)
{
  for (guint n = 0; n < self->length; n++)
    to[n] = kings_residues_add (to[n], series[n], self->prime);
}

void
kings_ring_subtract (const KingsRing *self, guint32 *from, const guint32 *series)
{
  for (guint n = 0; n < self->length; n++)
    from[n] = kings_residues_add (from[n], self->prime - series[n], self->prime);
}

void
kings_ring_differentiate (const KingsRing *self, guint32 *series)
{
  for (guint n = 0; n < self->length; n++)
    series[n] = (guint32) ((guint64) series[n] * n % self->prime);
}

void
kings_ring_invert (const KingsRing *self, guint32 *inverse, const guint32 *series)
{
  inverse[0] = 1;
  for (guint n = 1; n < self->length; n++)
    {
      guint64 sum = 0;

      for (guint i = 1; i <= n; i++)
        sum = (sum + (guint64) (self->prime - series[i]) * inverse[n - i]) % self->prime;
      inverse[n] = (guint32) sum;
    }
}
