gtk_dep = declare_dependency(
  dependencies: dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  ],
)

resources = gnome.compile_resources(
  'kings-resources',
  configure_file(
    input: 'two-kings.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'APP_ID': app_id},
  ),
  source_dir: ['.', '../../data'],
  c_name: 'kings',
)

ui_lib = static_library(
  'kings-ui',
  'kings-about-window.c',
  'kings-answer-view.c',
  'kings-appearance.c',
  'kings-application.c',
  'kings-board-view.c',
  'kings-canvas.c',
  'kings-chance-plot.c',
  'kings-clipboard.c',
  'kings-columns.c',
  'kings-compat.c',
  'kings-copy-button.c',
  'kings-diagram.c',
  'kings-example-view.c',
  'kings-export-view.c',
  'kings-field-view.c',
  'kings-figure-list.c',
  'kings-figure-row.c',
  'kings-frame.c',
  'kings-games-view.c',
  'kings-label.c',
  'kings-marbles-view.c',
  'kings-math-text.c',
  'kings-options-view.c',
  'kings-piece-art.c',
  'kings-placements-page.c',
  'kings-positions-page.c',
  'kings-progress-view.c',
  'kings-results-view.c',
  'kings-scale-bar.c',
  'kings-scale-chart.c',
  'kings-scene-art.c',
  'kings-scrolling.c',
  'kings-shortcuts-window.c',
  'kings-side-art.c',
  'kings-sides-view.c',
  'kings-status-view.c',
  'kings-summary-card.c',
  'kings-table-list.c',
  'kings-table-view.c',
  'kings-toast.c',
  'kings-window.c',
  c_args: strict_args,
  dependencies: [model_dep, gtk_dep],
)

# Linked whole, since nothing refers to the constructor that registers the resources.
ui_dep = declare_dependency(
  link_with: ui_lib,
  link_whole: static_library('kings-resources', resources, dependencies: glib_dep),
  dependencies: [model_dep, gtk_dep],
)

app = executable('two-kings', 'main.c', c_args: strict_args, dependencies: ui_dep, install: true)
