/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/kings-report-text.h"

#include "base/kings-format.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_SPOKEN_DIGITS 15

const char *
kings_origin_get_name (KingsOrigin origin)
{
  static const char *const names[] = {
    [KINGS_ORIGIN_COMPUTED] = N_ ("Computed"),
    [KINGS_ORIGIN_SAMPLED] = N_ ("Sampled"),
    [KINGS_ORIGIN_QUOTED] = N_ ("Quoted"),
  };

  return _ (names[origin]);
}

static void
append_line (GString *text, const KingsFigure *figure)
{
  const gboolean has_value = figure->exact != NULL || figure->rough != NULL;

  g_string_append_printf (text, "%s:", figure->label);
  if (figure->role == KINGS_ROLE_STEP && figure->formula != NULL && has_value)
    g_string_append_printf (text, figure->exact != NULL ? " %s =" : " %s", figure->formula);
  if (figure->exact != NULL)
    g_string_append_printf (text, " %s", figure->exact);
  if (figure->rough != NULL)
    g_string_append_printf (text, " %s", figure->rough);
  if (!has_value)
    g_string_append_printf (text, " %s", figure->note != NULL ? figure->note : "—");

  if (figure->source != NULL)
    g_string_append_printf (text, " (%s: %s)", kings_origin_get_name (figure->origin),
                            figure->source);
  else if (figure->origin != KINGS_ORIGIN_COMPUTED && has_value)
    g_string_append_printf (text, " (%s)", kings_origin_get_name (figure->origin));
  g_string_append_c (text, '\n');
}

char *
kings_report_to_text (KingsReport *report, KingsRole roles)
{
  GString *text = g_string_new (kings_report_get_title (report));

  g_string_append_c (text, '\n');
  for (guint i = 0; i < kings_report_get_n_figures (report); i++)
    if (kings_report_get_figure (report, i)->role & roles)
      append_line (text, kings_report_get_figure (report, i));
  return g_string_free (text, FALSE);
}

char *
kings_report_to_speech (KingsReport *report)
{
  GString *text = g_string_new (kings_report_get_title (report));

  for (guint i = 0; i < kings_report_get_n_figures (report); i++)
    {
      const KingsFigure *figure = kings_report_get_figure (report, i);
      const gsize n = figure->exact != NULL ? strlen (figure->exact) : 0;

      if (figure->role != KINGS_ROLE_RESULT || (n == 0 && figure->rough == NULL))
        continue;
      g_string_append_printf (text, ". %s: ", figure->label);
      if (figure->rough != NULL)
        g_string_append (text, figure->rough);
      else if (n > MAX_SPOKEN_DIGITS)
        {
          g_autofree char *length = kings_format_length (n);

          g_string_append (text, length);
        }
      else
        g_string_append (text, figure->exact);
    }
  return g_string_free (text, FALSE);
}

/* Keys, moves and exact values are ASCII letters, digits and "/", so nothing needs escaping. */
static void
append_member (GString *json, const char *key, const KingsFigure *figure)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (json, "%s\"%s\": ", json->str[json->len - 1] == '{' ? "" : ", ", key);
  if (figure->origin == KINGS_ORIGIN_SAMPLED && isfinite (figure->number))
    g_string_append (json, g_ascii_formatd (number, sizeof number, "%.6f", figure->number));
  else if (figure->exact != NULL)
    g_string_append_printf (json, "\"%s\"", figure->exact);
  else
    g_string_append (json, "null");
}

static void
append_moves (GString *json, const char *key, KingsReport *report)
{
  g_string_append_printf (json, ", \"%s\": {", key);
  for (guint i = 0; i < kings_report_get_n_figures (report); i++)
    {
      const KingsFigure *figure = kings_report_get_figure (report, i);

      if (figure->role == KINGS_ROLE_MOVE)
        append_member (json, figure->label, figure);
    }
  g_string_append_c (json, '}');
}

char *
kings_report_to_json (KingsReport *report)
{
  GString *json = g_string_new ("{");

  for (guint i = 0; i < kings_report_get_n_figures (report); i++)
    {
      const KingsFigure *figure = kings_report_get_figure (report, i);

      if (figure->role == KINGS_ROLE_GROUP)
        append_moves (json, figure->key, report);
      else if (figure->key != NULL)
        append_member (json, figure->key, figure);
    }
  return g_string_free (g_string_append (json, "}\n"), FALSE);
}
