/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-frontiers.h"

#include "place/kings-pages.h"

#include <string.h>

/* 2⁶⁴ over the golden ratio. */
#define HASH_FACTOR G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

void
kings_frontiers_init (KingsFrontiers *self, gsize key_words, gsize value_limbs)
{
  *self = (KingsFrontiers){ .key_words = key_words, .value_limbs = value_limbs };
}

void
kings_frontiers_clear (KingsFrontiers *self)
{
  g_clear_pointer (&self->keys, kings_pages_free);
  g_clear_pointer (&self->values, kings_pages_free);
  g_clear_pointer (&self->slots, kings_pages_free);
  self->capacity = 0;
}

static guint
count_slot_bits (gsize capacity)
{
  return g_bit_storage (capacity + capacity / 4);
}

/* Pages that are never written take no memory, so growing generously costs little. */
static gboolean
grow (KingsFrontiers *self, gsize capacity)
{
  kings_frontiers_clear (self);
  if (capacity > G_MAXINT32 / 4)
    return FALSE;
  self->keys = kings_pages_try_new (capacity, self->key_words * sizeof *self->keys);
  self->values = kings_pages_try_new (capacity, self->value_limbs * sizeof *self->values);
  self->slots = kings_pages_try_new ((gsize) 1 << count_slot_bits (capacity), sizeof *self->slots);
  if (self->keys == NULL || self->values == NULL || self->slots == NULL)
    return FALSE;
  self->capacity = capacity;
  return TRUE;
}

gboolean
kings_frontiers_reset (KingsFrontiers *self, gsize capacity)
{
  if (capacity > self->capacity && !grow (self, capacity + capacity / 2))
    return FALSE;
  self->length = 0;
  self->slot_bits = count_slot_bits (capacity);
  memset (self->slots, 0, sizeof *self->slots << self->slot_bits);
  return TRUE;
}

static inline gsize
get_first_slot (const KingsFrontiers *self, const guint64 *key)
{
  guint64 hash = 0;

  for (gsize i = 0; i < self->key_words; i++)
    {
      hash = (hash ^ key[i]) * HASH_FACTOR;
      hash ^= hash >> 32;
    }
  return (gsize) (hash * HASH_FACTOR >> (64 - self->slot_bits));
}

static inline gboolean
has_key_at (const KingsFrontiers *self, gsize index, const guint64 *key)
{
  for (gsize i = 0; i < self->key_words; i++)
    if (self->keys[index * self->key_words + i] != key[i])
      return FALSE;
  return TRUE;
}

mp_limb_t *
kings_frontiers_obtain (KingsFrontiers *self, const guint64 *key, gboolean *is_new)
{
  const gsize last_slot = ((gsize) 1 << self->slot_bits) - 1;
  gsize slot = get_first_slot (self, key);

  while (self->slots[slot] != 0 && !has_key_at (self, self->slots[slot] - 1, key))
    slot = (slot + 1) & last_slot;
  *is_new = self->slots[slot] == 0;
  if (*is_new)
    {
      memcpy (self->keys + self->length * self->key_words, key, self->key_words * sizeof *key);
      self->slots[slot] = (guint32) ++self->length;
    }
  return self->values + (self->slots[slot] - 1) * self->value_limbs;
}
