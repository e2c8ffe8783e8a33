/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gmp.h>

/* Works out a formula as a reader would: whole numbers, + − × /, brackets, ⌊ ⌋, max and gcd.
 * Aborts the test unless the result is a whole number. */
void formula_evaluate (const char *text, mpz_t result);
