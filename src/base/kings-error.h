/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define KINGS_ERROR (kings_error_quark ())

/* Messages are translated, whole sentences that name the cause. Cancelled work reports
 * G_IO_ERROR_CANCELLED. */
typedef enum
{
  KINGS_ERROR_EMPTY, /* nothing was typed */
  KINGS_ERROR_INPUT, /* what was typed is wrong */
  KINGS_ERROR_LIMIT, /* a valid question that is beyond a stated limit */
} KingsError;

GQuark kings_error_quark (void);
