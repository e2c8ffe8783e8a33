/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/kings-scale-chart.h"

#include "ui/kings-label.h"
#include "ui/kings-scale-bar.h"

struct _KingsScaleChart
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (KingsScaleChart, kings_scale_chart, GTK_TYPE_GRID)

static void
add_row (KingsScaleChart *self, int row, const KingsFigure *figure, double most)
{
  const gboolean quoted = figure->origin == KINGS_ORIGIN_QUOTED;
  const gboolean about_chess = !quoted || figure->role == KINGS_ROLE_RESULT;
  g_autofree char *power = g_strdup_printf ("≈ 10^%.0f", figure->number);
  GtkWidget *cells[] = {
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                  NULL),
    kings_scale_bar_new (figure->number, most),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL),
  };

  kings_label_set_prose (GTK_LABEL (cells[0]), figure->label);
  kings_label_set_math (GTK_LABEL (cells[2]), quoted ? figure->rough : power);
  for (int column = 0; column < (int) G_N_ELEMENTS (cells); column++)
    {
      kings_widget_set_css_class (cells[column], "answer", about_chess);
      kings_widget_set_css_class (cells[column], "quoted", quoted);
      gtk_grid_attach (GTK_GRID (self), cells[column], column, row, 1, 1);
    }
}

void
kings_scale_chart_show (KingsScaleChart *self, KingsReport *report)
{
  const guint n = kings_report_get_n_figures (report);
  g_autoptr (GString) spoken = g_string_new (NULL);
  double most = 0;

  for (guint i = 0; i < n; i++)
    most = MAX (most, kings_report_get_figure (report, i)->number);

  for (guint i = 0; i < n; i++)
    {
      const KingsFigure *figure = kings_report_get_figure (report, i);
      int n_smaller = 0;

      for (guint j = 0; j < n; j++)
        n_smaller += kings_report_get_figure (report, j)->number < figure->number;
      add_row (self, n_smaller, figure, most);
      g_string_append_printf (spoken, "%s %s. ", figure->label, figure->rough);
    }
  gtk_grid_attach (GTK_GRID (self), kings_scale_bar_new (NAN, most), 1, (int) n, 1, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
}

static void
kings_scale_chart_class_init (KingsScaleChartClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scalechart");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
kings_scale_chart_init (KingsScaleChart *self)
{
  gtk_grid_set_column_spacing (GTK_GRID (self), 12);
}
