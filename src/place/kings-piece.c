/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-piece.h"

#include <glib/gi18n.h>

static const KingsPieceInfo pieces[KINGS_N_PIECES] = {
  [KINGS_PIECE_KING] = { "king", N_ ("Kings"), FALSE, 3, { { 0, 1 }, { 1, 0 }, { 1, 1 } } },
  [KINGS_PIECE_QUEEN] = { "queen", N_ ("Queens"), TRUE, 3, { { 0, 1 }, { 1, 0 }, { 1, 1 } } },
  [KINGS_PIECE_ROOK] = { "rook", N_ ("Rooks"), TRUE, 2, { { 0, 1 }, { 1, 0 } } },
  [KINGS_PIECE_BISHOP] = { "bishop", N_ ("Bishops"), TRUE, 1, { { 1, 1 } } },
  [KINGS_PIECE_KNIGHT] = { "knight", N_ ("Knights"), FALSE, 2, { { 1, 2 }, { 2, 1 } } },
};

const KingsPieceInfo *
kings_piece_get_info (KingsPiece piece)
{
  return &pieces[piece];
}
