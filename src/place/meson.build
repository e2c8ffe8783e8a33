place_lib = static_library(
  'kings-place',
  'kings-board.c',
  'kings-pairs-leaper.c',
  'kings-pairs-slider.c',
  'kings-pairs-symmetry.c',
  'kings-pairs.c',
  'kings-piece.c',
  'kings-problem.c',
  'kings-square-list.c',
  c_args: strict_args,
  dependencies: base_dep,
)

place_dep = declare_dependency(link_with: place_lib, dependencies: base_dep)
