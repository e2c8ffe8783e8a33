/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/kings-job.h"

typedef gboolean (*KingsWriteFunc) (gconstpointer data,
                                    GOutputStream *stream,
                                    KingsJob *job,
                                    GError **error);

/* Has `write` fill a new file beside `file`, which then takes its place and its permissions. If
 * that fails or is cancelled, `file` is untouched and nothing is left behind. g_file_replace() does
 * not promise this: it truncates a file that has links or lies in a read-only folder. */
gboolean
kings_save (GFile *file, KingsWriteFunc write, gconstpointer data, KingsJob *job, GError **error);
