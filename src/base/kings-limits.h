/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The limits that docs/limits.md states. */

#define KINGS_MAX_SIDE_DIGITS 100
#define KINGS_MAX_RESULT_DIGITS 1000000
#define KINGS_MAX_BLOCKED 1000
#define KINGS_MAX_LISTED_ROWS 1000000
#define KINGS_MAX_COPIED_MEGABYTES 100

/* Work that is estimated to need more than this is refused. */
#define KINGS_MAX_SECONDS 3600.0
#define KINGS_MAX_BYTES (4.0 * 1024 * 1024 * 1024)

/* What a piece of work is expected to need, on the machine that docs/benchmarks.md describes. It
 * never depends on the machine at hand, so that a question is accepted everywhere or nowhere. */
typedef struct
{
  double seconds;
  double bytes;
} KingsCost;
