/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-error.h"

G_DEFINE_QUARK (kings - error - quark, kings_error)
