# The inner loops are compiled once for each set of instructions, and chosen at run time.
kernels = {'portable': []}
chess_args = []

if host_machine.cpu_family() == 'x86_64'
  kernels += {'popcnt': ['-mpopcnt'], 'bmi2': ['-mpopcnt', '-mbmi', '-mbmi2']}
  chess_args += '-DKINGS_HAVE_X86_KERNELS'
endif

kernel_libs = []
foreach name, instructions : kernels
  kernel_libs += static_library(
    'kings-kernel-' + name,
    'kings-kernel.c',
    c_args: [strict_args, instructions, '-DKINGS_KERNEL=' + name],
    dependencies: base_dep,
  )
endforeach

chess_lib = static_library(
  'kings-chess',
  'kings-apart.c',
  'kings-army.c',
  'kings-arrangements.c',
  'kings-attacks.c',
  'kings-estimate.c',
  'kings-facing-pawns.c',
  'kings-fen.c',
  'kings-games-plan.c',
  'kings-games.c',
  'kings-kernel-choice.c',
  'kings-layer.c',
  'kings-men.c',
  'kings-population.c',
  'kings-position.c',
  'kings-shannon.c',
  'kings-survey.c',
  'kings-table.c',
  'kings-upper-bound.c',
  c_args: [strict_args, chess_args],
  dependencies: base_dep,
  link_whole: kernel_libs,
)

chess_dep = declare_dependency(link_with: chess_lib, dependencies: base_dep)
