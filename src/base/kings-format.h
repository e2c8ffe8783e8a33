/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/kings-int.h"

/* Numbers as plain text, fit for a terminal or the clipboard: ASCII digits, "." before decimals
 * and "^" before an exponent. kings-typeset.h dresses such text for the screen. */

char *kings_format_digits (mpz_srcptr value);
void kings_format_append_digits (GString *text, mpz_srcptr value);

/* The digits, with the middle of a long number left out: "123456…567890". */
char *kings_format_short (mpz_srcptr value);

/* "100 digits", translated. */
char *kings_format_length (gsize n_digits);

/* "= 50.00 %", "≈ 89.58 %", "> 99.99 %" or "< 0.01 %", for a ratio from 0 to 1. */
char *kings_format_percent (mpq_srcptr ratio);

/* "≈ 1.96 × 10^71", or "= 10^120" where that is exact, for a number that starts with `digits` and
 * has the decimal `exponent`. The mantissa is rounded to three digits. `digits` is taken to be the
 * whole number if it is as long as that. */
char *kings_format_scientific (const char *digits, mpz_srcptr exponent);

/* "≈ 1.77 × 10^124" for a logarithm of 124.248 and 2 decimals; "≈ 67.7" for 1.83. */
char *kings_format_power_of_ten (double logarithm, int decimals);

/* "40 seconds", "3 minutes" or "2 hours", translated. */
char *kings_format_duration (double seconds);

/* "40 %, about 3 minutes left", translated. A negative time is left out. */
char *kings_format_progress (double fraction, double seconds_left);
