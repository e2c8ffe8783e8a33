cli = executable(
  'two-kings-cli',
  'kings-command.c',
  'kings-count-command.c',
  'kings-meter.c',
  'main.c',
  c_args: strict_args,
  dependencies: model_dep,
  install: true,
)
