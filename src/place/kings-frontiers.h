/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/kings-int.h"

/* A hash table in flat arrays, from a set of vertices to a row of limbs. */
typedef struct
{
  gsize key_words;
  gsize value_limbs;
  gsize length;
  gsize capacity;
  guint64 *keys; /* in the order of insertion */
  mp_limb_t *values;
  guint32 *slots; /* an index plus 1, or 0 */
  guint slot_bits;
} KingsFrontiers;

void kings_frontiers_init (KingsFrontiers *self, gsize key_words, gsize value_limbs);
void kings_frontiers_clear (KingsFrontiers *self);

/* Empties the table and makes room for `capacity` keys, at least 1. FALSE if out of memory. */
gboolean kings_frontiers_reset (KingsFrontiers *self, gsize capacity);

/* The value for `key`. If `is_new`, the key was added and the caller must fill the value. */
mp_limb_t *kings_frontiers_obtain (KingsFrontiers *self, const guint64 *key, gboolean *is_new);
