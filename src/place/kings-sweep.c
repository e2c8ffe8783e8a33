/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-sweep.h"

#include "place/kings-choose.h"
#include "place/kings-frontiers.h"

#include <string.h>

#define FRONTIERS_PER_CHECK 4096

/* Decides the vertices in turn. A frontier is the set of the undecided vertices that are attacked,
 * with bit 0 for the next one. Its value is a polynomial in z: the placements so far that leave
 * this frontier, by weight. No term outgrows its limbs, so polynomials add as single numbers. */
typedef struct
{
  const KingsGraph *graph;
  gsize k;
  gsize term_limbs;
  gsize unit; /* every weight is a multiple of this, and is divided by it */
  KingsFrontiers before;
  KingsFrontiers after;
  guint64 *key;
  guint64 *attacks;    /* of the vertex at hand, as a frontier after it */
  mp_limb_t *finished; /* the placements of weight k, which need no frontier */
} Sweep;

/* No more sets have a given weight than have at most that many vertices. */
static gsize
count_term_limbs (const KingsGraph *graph, gsize k)
{
  const double most = MIN ((double) k, graph->n_vertices / 2.0);
  const double bits = kings_choose_bits (graph->n_vertices, most) + g_bit_storage (k + 1);

  return (gsize) MIN (bits, graph->n_vertices) / GMP_NUMB_BITS + 1;
}

static void
sweep_init (Sweep *self, const KingsGraph *graph, guint k)
{
  const gsize key_words = graph->longest / 64 + 1;

  self->graph = graph;
  self->unit = graph->least_weight;
  self->k = MAX (k / self->unit, 1);
  self->term_limbs = count_term_limbs (graph, self->k);
  kings_frontiers_init (&self->before, key_words, self->k * self->term_limbs);
  kings_frontiers_init (&self->after, key_words, self->k * self->term_limbs);
  self->key = g_new0 (guint64, key_words);
  self->attacks = g_new (guint64, key_words);
  self->finished = g_new0 (mp_limb_t, self->term_limbs);
}

static void
sweep_clear (Sweep *self)
{
  kings_frontiers_clear (&self->before);
  kings_frontiers_clear (&self->after);
  g_free (self->key);
  g_free (self->attacks);
  g_free (self->finished);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sweep, sweep_clear)

/* Adds `value`, moved up by `shift` limbs, to that of the frontier in `self->key`. */
static inline void
add_to_frontier (Sweep *self, const mp_limb_t *value, gsize shift)
{
  const gsize n = self->after.value_limbs - shift;
  gboolean is_new;
  mp_limb_t *sum = kings_frontiers_obtain (&self->after, self->key, &is_new);

  if (!is_new)
    {
      mpn_add_n (sum + shift, sum + shift, value, (mp_size_t) n);
      return;
    }
  if (shift > 0)
    memset (sum, 0, shift * sizeof *sum);
  memcpy (sum + shift, value, n * sizeof *sum);
}

static inline void
leave_empty (Sweep *self, const guint64 *key, const mp_limb_t *value)
{
  const gsize last = self->before.key_words - 1;

  for (gsize i = 0; i < last; i++)
    self->key[i] = key[i] >> 1 | key[i + 1] << 63;
  self->key[last] = key[last] >> 1;
  add_to_frontier (self, value, 0);
}

/* Follows leave_empty(), and builds on its key. */
static inline void
occupy (Sweep *self, const mp_limb_t *value, gsize weight)
{
  const gsize unfinished = (self->k - weight) * self->term_limbs;

  mpn_add_n (self->finished, self->finished, value + unfinished, (mp_size_t) self->term_limbs);
  if (unfinished == 0 || mpn_zero_p (value, (mp_size_t) unfinished))
    return;
  for (gsize i = 0; i < self->before.key_words; i++)
    self->key[i] |= self->attacks[i];
  add_to_frontier (self, value, weight * self->term_limbs);
}

static void
load_attacks (Sweep *self, guint vertex)
{
  const KingsGraph *graph = self->graph;

  memset (self->attacks, 0, self->before.key_words * sizeof *self->attacks);
  for (guint i = 0; i < graph->longest && vertex + 1 + i < graph->n_vertices; i++)
    if (kings_bits_contain (kings_graph_get_attacks (graph, vertex), vertex + 1 + i))
      kings_bits_add (self->attacks, i);
}

static gboolean
decide (Sweep *self, guint vertex, KingsJob *job)
{
  const gsize weight = self->graph->weights[vertex] / self->unit;
  const KingsFrontiers spare = self->before;

  self->before = self->after;
  self->after = spare;
  if (!kings_frontiers_reset (&self->after, 2 * self->before.length))
    return FALSE;
  load_attacks (self, vertex);
  for (gsize i = 0; i < self->before.length; i++)
    {
      const guint64 *key = self->before.keys + i * self->before.key_words;
      const mp_limb_t *value = self->before.values + i * self->before.value_limbs;

      if (i % FRONTIERS_PER_CHECK == 0 && kings_job_is_cancelled (job))
        return FALSE;
      leave_empty (self, key, value);
      if ((key[0] & 1) == 0 && weight <= self->k)
        occupy (self, value, weight);
    }
  return TRUE;
}

static gboolean
start_empty (Sweep *self)
{
  gboolean is_new;
  mp_limb_t *value;

  if (!kings_frontiers_reset (&self->after, 1))
    return FALSE;
  value = kings_frontiers_obtain (&self->after, self->key, &is_new);
  memset (value, 0, self->after.value_limbs * sizeof *value);
  value[0] = 1;
  return TRUE;
}

/* After the last vertex only the empty frontier is left. */
static KingsSeries *
read_series (const Sweep *self, guint k)
{
  KingsSeries *z = kings_series_new (k + 1);

  for (gsize n = 0; n * self->unit <= k; n++)
    mpz_import (z->terms[n * self->unit], self->term_limbs, -1, sizeof (mp_limb_t), 0, 0,
                n < self->k ? self->after.values + n * self->term_limbs : self->finished);
  return z;
}

KingsSeries *
kings_sweep_count (const KingsGraph *graph, guint k, KingsStage stage)
{
  g_auto (Sweep) self;

  sweep_init (&self, graph, k);
  if (!start_empty (&self))
    return NULL;
  for (guint vertex = 0; vertex < graph->n_vertices; vertex++)
    if (!decide (&self, vertex, stage.job)
        || !kings_stage_report (stage, (vertex + 1.0) / graph->n_vertices))
      return NULL;
  return read_series (&self, k);
}
