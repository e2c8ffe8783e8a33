/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* "196 duovigintillion", translated, for the number with these `digits`, rounded to three of them.
 * NULL below a million and from 10^102. */
char *kings_words_name (const char *digits);
