/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "place/kings-board.h"

/* Squares as people write them: "c2" or "2:3" for row 2 and column 3, with commas between. */

/* A set of up to KINGS_MAX_BLOCKED squares, which is empty for blank `text`. */
GArray *kings_square_list_parse (const char *text, GError **error);

char *kings_square_list_format (const GArray *squares);

/* One square for a sentence, with the middle of long numbers left out. */
char *kings_square_get_name (const KingsSquare *square);
