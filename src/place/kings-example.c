/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "place/kings-example.h"

#include "place/kings-graph.h"
#include "place/kings-task.h"

/* A local search that is safe at every step. It adds a piece wherever one fits, and otherwise moves
 * a piece to a square that only this piece attacks. */

#define ATTEMPTS 48
#define STEPS_PER_PIECE 40
#define EXTRA_STEPS 1000
#define SHUFFLES_PER_PIECE 20

/* One step in this many takes any square, whatever that removes. */
#define UPSET_PERIOD 100

/* A square that is left stays empty for up to this many steps. */
#define MAX_REST 8

#define NONE G_MAXUINT

typedef struct
{
  gboolean is_occupied;
  guint attackers;
  guint rests_until;
} Vertex;

typedef struct
{
  const KingsGraph *graph;
  GRand *random;
  Vertex *vertices;
  guint *choices;
  guint placed;
  guint wanted;
  guint step;
} Search;

#define FOR_EACH_NEIGHBOUR(graph, vertex, other)                                                   \
  for (guint other = kings_graph_next_attacked (graph, vertex, 0); (other) < (graph)->n_vertices;  \
       (other) = kings_graph_next_attacked (graph, vertex, (other) + 1))

static guint
pick (const Search *self, guint n_choices)
{
  if (n_choices == 0)
    return NONE;
  return self->choices[g_rand_int (self->random) % n_choices];
}

static gboolean
is_open (const Search *self, guint vertex)
{
  return !self->vertices[vertex].is_occupied && self->vertices[vertex].attackers == 0;
}

static void
lift (Search *self, guint vertex)
{
  self->vertices[vertex].is_occupied = FALSE;
  self->vertices[vertex].rests_until = self->step + 2 + g_rand_int (self->random) % MAX_REST;
  self->placed--;
  FOR_EACH_NEIGHBOUR (self->graph, vertex, other)
  self->vertices[other].attackers--;
}

/* Lifts the pieces that attack `vertex`. */
static void
put (Search *self, guint vertex)
{
  self->vertices[vertex].is_occupied = TRUE;
  self->placed++;
  FOR_EACH_NEIGHBOUR (self->graph, vertex, other)
  {
    self->vertices[other].attackers++;
    if (self->vertices[other].is_occupied)
      lift (self, other);
  }
}

static guint
count_open_neighbours (const Search *self, guint vertex)
{
  guint n = 0;

  FOR_EACH_NEIGHBOUR (self->graph, vertex, other)
  n += is_open (self, other) ? 1 : 0;
  return n;
}

/* One of the open vertices that would close the fewest others. */
static guint
pick_tightest (const Search *self)
{
  guint fewest = G_MAXUINT;
  guint n_choices = 0;

  for (guint vertex = 0; vertex < self->graph->n_vertices; vertex++)
    {
      const guint closed = is_open (self, vertex) ? count_open_neighbours (self, vertex) : NONE;

      if (closed < fewest)
        n_choices = 0;
      fewest = MIN (fewest, closed);
      if (closed == fewest && closed != NONE)
        self->choices[n_choices++] = vertex;
    }
  return pick (self, n_choices);
}

/* An empty vertex that is not resting, with a number of attackers from `least` to `most`. */
static guint
pick_empty (const Search *self, guint least, guint most)
{
  guint n_choices = 0;

  for (guint i = 0; i < self->graph->n_vertices; i++)
    {
      const Vertex *vertex = &self->vertices[i];

      self->choices[n_choices] = i;
      n_choices += !vertex->is_occupied & (vertex->attackers - least <= most - least)
                   & (vertex->rests_until <= self->step || most == 0);
    }
  return pick (self, n_choices);
}

static void
take_step (Search *self)
{
  guint vertex = pick_empty (self, 0, 0);

  self->step++;
  if (vertex == NONE && g_rand_int (self->random) % UPSET_PERIOD != 0)
    vertex = pick_empty (self, 1, 1);
  if (vertex == NONE)
    vertex = pick_empty (self, 2, 2);
  if (vertex == NONE)
    vertex = pick_empty (self, 1, G_MAXUINT);
  if (vertex != NONE)
    put (self, vertex);
}

/* Every other attempt starts from a packing that grows out of the corners. */
static gboolean
attempt (Search *self, gboolean packs)
{
  const guint n_steps = self->wanted * STEPS_PER_PIECE + EXTRA_STEPS;
  guint vertex;

  for (guint i = 0; i < self->graph->n_vertices; i++)
    self->vertices[i] = (Vertex){ 0 };
  self->placed = 0;
  while (packs && self->placed < self->wanted && (vertex = pick_tightest (self)) != NONE)
    put (self, vertex);
  for (guint i = 0; i < n_steps && self->placed < self->wanted; i++)
    take_step (self);
  return self->placed == self->wanted;
}

/* Moves pieces about without losing one, so that packings vary too. */
static void
shuffle (Search *self)
{
  for (guint i = 0; i < self->wanted * SHUFFLES_PER_PIECE; i++)
    {
      const guint vertex = g_rand_int (self->random) % self->graph->n_vertices;

      if (self->vertices[vertex].attackers == 1)
        put (self, vertex);
    }
}

static GArray *
list_squares (const Search *self, guint columns)
{
  GArray *squares = kings_squares_new ();

  for (guint vertex = 0; vertex < self->graph->n_vertices; vertex++)
    if (self->vertices[vertex].is_occupied)
      kings_squares_add_small (squares, self->graph->squares[vertex] / columns,
                               self->graph->squares[vertex] % columns);
  return squares;
}

static GArray *
search_grid (const KingsGrid *grid, guint wanted, guint32 seed, KingsJob *job)
{
  g_autoptr (KingsGraph) graph = kings_graph_new (grid);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree Vertex *vertices = g_new (Vertex, graph->n_vertices);
  g_autofree guint *choices = g_new (guint, graph->n_vertices);
  Search self = { graph, random, vertices, choices, .wanted = wanted };

  for (guint i = 0; i < ATTEMPTS && !kings_job_is_cancelled (job); i++)
    if (attempt (&self, i % 2 == 1))
      {
        shuffle (&self);
        return list_squares (&self, grid->columns);
      }
  return NULL;
}

GArray *
kings_example_find (const KingsProblem *problem, guint32 seed, KingsJob *job)
{
  const KingsTask task = kings_task_make (problem, KINGS_SYMMETRY_IDENTITY);

  g_return_val_if_fail (MAX (task.grid.rows, task.grid.columns) <= KINGS_EXAMPLE_MAX_SIDE, NULL);

  return kings_task_has_no_room (&task) ? NULL : search_grid (&task.grid, task.k, seed, job);
}
