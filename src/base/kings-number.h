/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/kings-int.h"

/* Reads a whole number of at least `least` and of up to KINGS_MAX_SIDE_DIGITS digits, in the
 * decimal digits of any one script. `text` may be any bytes. Fails with KINGS_ERROR_EMPTY or
 * KINGS_ERROR_INPUT; docs/usage.md has the rules. */
gboolean kings_number_parse (const char *text, guint least, mpz_t value, GError **error);

/* Splits "8 × 12" or "8x12", if both halves are board sides. */
gboolean kings_number_split_sides (const char *text, char **rows, char **columns);

/* A copy of `argv` for GOption, which would call -8 an unknown option. Behind a space, it reaches
 * kings_number_parse(). */
GStrv kings_number_protect_signs (char **argv);
