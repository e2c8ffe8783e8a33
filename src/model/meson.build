model_lib = static_library(
  'kings-model',
  'kings-board-table.c',
  'kings-csv.c',
  'kings-field.c',
  'kings-model.c',
  'kings-placements-form.c',
  'kings-placements.c',
  'kings-planner.c',
  'kings-preview.c',
  'kings-question.c',
  'kings-report-text.c',
  'kings-report.c',
  'kings-rows.c',
  'kings-scene.c',
  'kings-table-form.c',
  c_args: strict_args,
  dependencies: place_dep,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: place_dep)
