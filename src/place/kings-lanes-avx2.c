/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-lanes.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define AVX2 __attribute__ ((target ("avx2")))

AVX2 static inline __m256i
load (const guint32 *from)
{
  return _mm256_loadu_si256 ((const __m256i_u *) from);
}

AVX2 static inline void
store (gpointer to, __m256i value)
{
  _mm256_storeu_si256 (to, value);
}

/* A sum below the prime wraps round when the prime is taken off, and so is the smaller. */
AVX2 static inline __m256i
add_residues (__m256i a, __m256i b, __m256i prime)
{
  const __m256i sum = _mm256_add_epi32 (a, b);

  return _mm256_min_epu32 (sum, _mm256_sub_epi32 (sum, prime));
}

/* Moves each lane up by one; the last lane of `below` comes in. */
AVX2 static inline __m256i
times_z (__m256i value, __m256i below)
{
  return _mm256_alignr_epi8 (value, _mm256_permute2x128_si256 (below, value, 0x21), 12);
}

AVX2 static void
add (const KingsLayout *layout, guint32 *sum, const guint32 *a, const guint32 *b, gsize n)
{
  const KingsLayout own = *layout;
  const __m256i prime = _mm256_set1_epi32 ((int) own.prime);

  for (gsize start = 0; start < n * own.stride; start += own.stride)
    for (gsize i = start; i < start + own.length; i += KINGS_LANES)
      store (sum + i, add_residues (load (a + i), load (b + i), prime));
}

AVX2 static void
shift (const KingsLayout *layout, const guint32 *a, guint32 *b, gsize n)
{
  const KingsLayout own = *layout;

  for (gsize start = 0; start < n * own.stride; start += own.stride)
    {
      __m256i below = _mm256_setzero_si256 ();

      for (gsize i = start; i < start + own.length; i += KINGS_LANES)
        {
          const __m256i old = load (a + i);

          store (b + i, times_z (old, below));
          below = old;
        }
    }
}

AVX2 static void
branch (const KingsLayout *layout, guint32 *a, guint32 *b, gsize n)
{
  const KingsLayout own = *layout;
  const __m256i prime = _mm256_set1_epi32 ((int) own.prime);

  for (gsize start = 0; start < n * own.stride; start += own.stride)
    {
      __m256i below = _mm256_setzero_si256 ();

      for (gsize i = start; i < start + own.length; i += KINGS_LANES)
        {
          const __m256i old = load (a + i);

          store (a + i, add_residues (old, load (b + i), prime));
          store (b + i, times_z (old, below));
          below = old;
        }
    }
}

/* The multiplier reads every other lane, so the even and the odd ones are summed apart. */
AVX2 static void
multiply (guint64 block[KINGS_BLOCK_ROWS][KINGS_LANES],
          const guint32 *a,
          const guint32 *b,
          const guint32 *offsets,
          gsize n)
{
  __m256i even[KINGS_BLOCK_ROWS] = { 0 };
  __m256i odd[KINGS_BLOCK_ROWS] = { 0 };

  for (gsize t = 0; t < n; t++)
    {
      const __m256i even_lanes = load (b + offsets[t]);
      const __m256i odd_lanes = _mm256_srli_epi64 (even_lanes, 32);

      for (gsize i = 0; i < KINGS_BLOCK_ROWS; i++)
        {
          const __m256i factor = _mm256_set1_epi32 ((int) a[offsets[t] + i]);

          even[i] = _mm256_add_epi64 (even[i], _mm256_mul_epu32 (factor, even_lanes));
          odd[i] = _mm256_add_epi64 (odd[i], _mm256_mul_epu32 (factor, odd_lanes));
        }
    }
  for (gsize i = 0; i < KINGS_BLOCK_ROWS; i++)
    {
      const __m256i low = _mm256_unpacklo_epi64 (even[i], odd[i]);
      const __m256i high = _mm256_unpackhi_epi64 (even[i], odd[i]);

      store (block[i], _mm256_permute2x128_si256 (low, high, 0x20));
      store (block[i] + KINGS_LANES / 2, _mm256_permute2x128_si256 (low, high, 0x31));
    }
}

const KingsLanes *
kings_lanes_get_avx2 (void)
{
  static const KingsLanes avx2 = { add, shift, branch, multiply };

  return __builtin_cpu_supports ("avx2") ? &avx2 : NULL;
}

#else

const KingsLanes *
kings_lanes_get_avx2 (void)
{
  return NULL;
}

#endif
