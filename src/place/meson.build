place_lib = static_library(
  'kings-place',
  'kings-board.c',
  'kings-piece.c',
  'kings-problem.c',
  c_args: strict_args,
  dependencies: base_dep,
)

place_dep = declare_dependency(link_with: place_lib, dependencies: base_dep)
