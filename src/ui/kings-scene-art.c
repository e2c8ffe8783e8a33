/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/kings-scene-art.h"

#include "base/kings-typeset.h"
#include "ui/kings-piece-art.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define GAP_CELLS 0.7
#define MAX_CELL 72
#define CORNER_RADIUS 6
#define CURSOR_COLOR 0x1a5fb4
#define EDGE_COLOR 0x99c1f1
#define CORNER_COLOR 0x57e389

typedef struct
{
  guint32 light;
  guint32 dark;
  guint32 attacked;
  guint32 blocked;
} Palette;

static const Palette palettes[] = {
  [KINGS_STYLE_LIGHT] = { 0xf3e6cd, 0xcba47b, 0xc01c28, 0x3d3846 },
  [KINGS_STYLE_DARK] = { 0xb5a58c, 0x80664c, 0xb3121e, 0x241f31 },
  [KINGS_STYLE_HIGH_CONTRAST] = { 0xffffff, 0x9a9a9a, 0xa00000, 0x000000 },
};

static double
get_span (const KingsAxis *axis, double cell, double gap)
{
  return axis->cells * cell + (axis->gap > 0 ? gap : 0);
}

/* From the board's left or bottom edge to a cell's. */
static double
get_offset (const KingsFrame *frame, const KingsAxis *axis, guint cell)
{
  return cell * frame->cell + (axis->gap > 0 && cell >= axis->gap ? frame->gap : 0);
}

KingsFrame
kings_frame_fit (const KingsScene *scene, double width, double height, double margin)
{
  const double across = (width - 2 * margin) / get_span (&scene->columns, 1, GAP_CELLS);
  const double up = (height - 2 * margin) / get_span (&scene->rows, 1, GAP_CELLS);
  KingsFrame frame = { .cell = floor (CLAMP (MIN (across, up), 1, MAX_CELL)), .margin = margin };

  frame.gap = floor (GAP_CELLS * frame.cell);
  frame.width = get_span (&scene->columns, frame.cell, frame.gap);
  frame.height = get_span (&scene->rows, frame.cell, frame.gap);
  frame.left = floor ((width - frame.width) / 2);
  frame.bottom = floor ((height + frame.height) / 2);
  return frame;
}

static gboolean
pick_along (const KingsFrame *frame, const KingsAxis *axis, double offset, guint *cell)
{
  for (*cell = 0; *cell < axis->cells; (*cell)++)
    if (offset < get_offset (frame, axis, *cell) + frame->cell)
      return offset >= get_offset (frame, axis, *cell);
  return FALSE;
}

gboolean
kings_frame_pick (
    const KingsFrame *frame, const KingsScene *scene, double x, double y, guint *row, guint *column)
{
  return pick_along (frame, &scene->rows, frame->bottom - y, row)
         && pick_along (frame, &scene->columns, x - frame->left, column);
}

/* The marks of a cell are drawn in the square from (0, 0) to (1, 1). */

static void
fill_cell (const KingsCanvas *canvas, guint32 color, double alpha)
{
  kings_canvas_use_color (canvas, color, alpha);
  cairo_rectangle (canvas->cr, 0, 0, 1, 1);
  cairo_fill (canvas->cr);
}

static void
draw_attacked (const KingsCanvas *canvas, const Palette *palette)
{
  fill_cell (canvas, palette->attacked, 0.24);
  kings_canvas_use_color (canvas, palette->attacked,
                          canvas->style == KINGS_STYLE_HIGH_CONTRAST ? 1 : 0.55);
  cairo_set_line_width (canvas->cr, 0.04);
  for (int i = 1; i < 8; i++)
    {
      const double reach = i / 4.0;

      cairo_move_to (canvas->cr, MIN (reach, 1), MAX (reach - 1, 0));
      cairo_line_to (canvas->cr, MAX (reach - 1, 0), MIN (reach, 1));
    }
  cairo_stroke (canvas->cr);
}

static void
draw_blocked (const KingsCanvas *canvas, const Palette *palette)
{
  fill_cell (canvas, palette->blocked, 1);
  kings_canvas_use_color (canvas, palette->light, 0.9);
  cairo_set_line_width (canvas->cr, 0.07);
  kings_canvas_draw_line (canvas, 0.32, 0.32, 0.68, 0.68);
  kings_canvas_draw_line (canvas, 0.32, 0.68, 0.68, 0.32);
}

static void
draw_cursor (const KingsCanvas *canvas)
{
  cairo_rectangle (canvas->cr, 0.06, 0.06, 0.88, 0.88);
  kings_canvas_use_color (canvas, 0xffffff, 1);
  cairo_set_line_width (canvas->cr, 0.12);
  cairo_stroke_preserve (canvas->cr);
  kings_canvas_use_color (canvas, CURSOR_COLOR, 1);
  cairo_set_line_width (canvas->cr, 0.07);
  cairo_stroke (canvas->cr);
}

static void
draw_cell (const KingsCanvas *canvas, const KingsCell *cell, gboolean show_cursor)
{
  const Palette *palette = &palettes[canvas->style];

  fill_cell (canvas, cell->marks & KINGS_MARK_DARK ? palette->dark : palette->light, 1);
  if (cell->marks & (KINGS_MARK_EDGE | KINGS_MARK_CORNER))
    fill_cell (canvas, cell->marks & KINGS_MARK_EDGE ? EDGE_COLOR : CORNER_COLOR, 0.7);
  if (cell->marks & KINGS_MARK_ATTACKED)
    draw_attacked (canvas, palette);
  if (cell->marks & KINGS_MARK_BLOCKED)
    draw_blocked (canvas, palette);
  if (show_cursor && cell->marks & KINGS_MARK_CURSOR)
    draw_cursor (canvas);
  if (cell->marks & (KINGS_MARK_WHITE_PIECE | KINGS_MARK_BLACK_PIECE))
    kings_piece_art_draw (canvas->cr, cell->shape, (cell->marks & KINGS_MARK_BLACK_PIECE) != 0);
}

static void
draw_number (const KingsCanvas *canvas, guint number, double x, double y)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  kings_canvas_use_color (canvas, 0x000000, 0.85);
  kings_canvas_draw_text (canvas, text, x, y, 0.5);
}

static void
draw_cells (const KingsCanvas *canvas,
            const KingsScene *scene,
            const KingsFrame *frame,
            gboolean show_cursor)
{
  for (guint row = 0; row < scene->rows.cells; row++)
    for (guint column = 0; column < scene->columns.cells; column++)
      {
        const KingsCell *cell = &scene->cells[row][column];
        const double x = frame->left + get_offset (frame, &scene->columns, column);
        const double y = frame->bottom - get_offset (frame, &scene->rows, row) - frame->cell;

        cairo_save (canvas->cr);
        cairo_translate (canvas->cr, x, y);
        cairo_scale (canvas->cr, frame->cell, frame->cell);
        draw_cell (canvas, cell, show_cursor);
        cairo_restore (canvas->cr);
        if (cell->number > 0)
          draw_number (canvas, cell->number, x + frame->cell / 2, y + frame->cell / 2);
      }
}

/* What belongs to a side is drawn once, for the columns: x runs along the side from the board's
 * corner, and the board lies at negative y. For the rows, the axes are exchanged. */
typedef struct
{
  const KingsCanvas *canvas;
  const KingsFrame *frame;
  const KingsAxis *axis;
  const KingsAxis *other;
  gboolean upright;
  double length;
  double depth;
} Side;

static void
locate (const Side *side, double along, double out, double *x, double *y)
{
  *x = side->frame->left + (side->upright ? -out : along);
  *y = side->frame->bottom + (side->upright ? -along : out);
}

static void
draw_side_line (const Side *side, double along1, double out1, double along2, double out2)
{
  double x1, y1, x2, y2;

  locate (side, along1, out1, &x1, &y1);
  locate (side, along2, out2, &x2, &y2);
  kings_canvas_draw_line (side->canvas, x1, y1, x2, y2);
}

static void
draw_break (const Side *side)
{
  const KingsFrame *frame = side->frame;

  kings_canvas_use_ink (side->canvas, 0.5);
  for (guint i = 0; i < 3 * side->other->cells; i++)
    {
      double x, y;

      locate (side, side->axis->gap * frame->cell + frame->gap * (i % 3 + 1) / 4,
              -get_offset (frame, side->other, i / 3) - frame->cell / 2, &x, &y);
      cairo_arc (side->canvas->cr, x, y, MAX (0.8, frame->cell / 26), 0, 2 * G_PI);
      cairo_fill (side->canvas->cr);
    }
}

static char *
describe_length (const KingsAxis *axis)
{
  g_autofree char *number = kings_typeset_math (axis->length);
  g_autofree char *digits = NULL;

  if (strlen (axis->length) == axis->n_digits && strstr (axis->length, "…") == NULL)
    return g_steal_pointer (&number);
  digits = g_strdup_printf (ngettext ("%zu digit", "%zu digits", axis->n_digits), axis->n_digits);
  return g_strdup_printf ("%s (\u2068%s\u2069)", number, digits);
}

/* The true length, between two rules that reach the board's ends. */
static void
draw_length (const Side *side)
{
  const double out = floor (0.6 * side->frame->margin) + 0.5;
  g_autofree char *text = describe_length (side->axis);
  const double rule = (side->length - kings_canvas_measure_text (side->canvas, text)) / 2 - 6;
  double x, y;

  kings_canvas_use_ink (side->canvas, 0.35);
  cairo_set_line_width (side->canvas->cr, 1);
  if (rule > 0)
    {
      draw_side_line (side, 0, out, rule, out);
      draw_side_line (side, side->length - rule, out, side->length, out);
      draw_side_line (side, 0.5, out - 4, 0.5, out + 4);
      draw_side_line (side, side->length - 0.5, out - 4, side->length - 0.5, out + 4);
    }

  locate (side, side->length / 2, out, &x, &y);
  cairo_save (side->canvas->cr);
  cairo_translate (side->canvas->cr, round (x), round (y));
  cairo_rotate (side->canvas->cr, side->upright ? -G_PI_2 : 0);
  kings_canvas_use_ink (side->canvas, 0.8);
  kings_canvas_draw_text (side->canvas, text, 0, 0, 0.5);
  cairo_restore (side->canvas->cr);
}

static void
draw_names (const Side *side)
{
  const guint every = (guint) ceil (0.65 * side->frame->margin / side->frame->cell);

  kings_canvas_use_ink (side->canvas, 0.65);
  for (guint cell = (side->axis->cells - 1) % every; cell < side->axis->cells; cell += every)
    {
      g_autofree char *name =
          side->upright ? g_strdup_printf ("%u", cell + 1) : g_strdup_printf ("%c", 'a' + cell);
      double x, y;

      locate (side, (cell + 0.5) * side->frame->cell, 0.6 * side->frame->margin, &x, &y);
      kings_canvas_draw_text (side->canvas, name, x, y, 0.5);
    }
}

/* As in topology, edges with the same arrows are one edge. */
static void
draw_joined_edge (const Side *side, double along)
{
  const double middle = -side->depth / 2;

  kings_canvas_use_color (side->canvas, side->canvas->accent, 1);
  cairo_set_line_width (side->canvas->cr, 3);
  draw_side_line (side, along, 0, along, -side->depth);
  cairo_set_line_cap (side->canvas->cr, CAIRO_LINE_CAP_ROUND);
  for (int i = 0; i < (side->upright ? 2 : 1); i++)
    {
      draw_side_line (side, along - 6, middle + 8 * i + 3, along, middle + 8 * i - 4);
      draw_side_line (side, along + 6, middle + 8 * i + 3, along, middle + 8 * i - 4);
    }
  cairo_set_line_cap (side->canvas->cr, CAIRO_LINE_CAP_BUTT);
}

static void
draw_side (const Side *side)
{
  if (side->axis->wraps)
    {
      draw_joined_edge (side, -1.5);
      draw_joined_edge (side, side->length + 1.5);
    }
  if (side->axis->gap > 0)
    {
      draw_break (side);
      draw_length (side);
    }
  else if (side->frame->margin > 0)
    draw_names (side);
}

static void
trace_outline (cairo_t *cr, const KingsFrame *frame, double radius)
{
  const double left = frame->left + radius;
  const double right = frame->left + frame->width - radius;
  const double top = frame->bottom - frame->height + radius;
  const double bottom = frame->bottom - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
kings_scene_art_draw (const KingsCanvas *canvas,
                      const KingsScene *scene,
                      const KingsFrame *frame,
                      gboolean show_cursor)
{
  const gboolean wraps = scene->rows.wraps || scene->columns.wraps;
  const double radius = wraps ? 0 : MIN (CORNER_RADIUS, frame->cell / 5);

  cairo_save (canvas->cr);
  trace_outline (canvas->cr, frame, radius);
  cairo_clip (canvas->cr);
  draw_cells (canvas, scene, frame, show_cursor);
  trace_outline (canvas->cr, frame, radius);
  kings_canvas_use_ink (canvas, 0.2);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);

  draw_side (
      &(Side){ canvas, frame, &scene->columns, &scene->rows, FALSE, frame->width, frame->height });
  draw_side (
      &(Side){ canvas, frame, &scene->rows, &scene->columns, TRUE, frame->height, frame->width });
}
