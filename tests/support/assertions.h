/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

/* Compares a newly allocated string, and frees it. */
#define assert_takes(text, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken_text = (text);                                                          \
    g_assert_cmpstr (taken_text, ==, (expected));                                                  \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *whole_text = (text);                                                               \
    if (whole_text == NULL || strstr (whole_text, (part)) == NULL)                                 \
      g_error ("%s: “%s” lacks “%s”", G_STRLOC, whole_text ? whole_text : "NULL", (part));         \
  }                                                                                                \
  G_STMT_END

/* The test's own time-out ends a wait that never does. */
#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)
