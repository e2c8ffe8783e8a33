test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
}

# Random cases come from g_test_rand_*(), so this seed fixes them. A later --seed overrides it.
test_options = {
  'args': ['--tap', '--seed=R02S7ac0ffee2b1a9d4e5f60718293a4b5c6'],
  'env': test_env,
  'protocol': 'tap',
  'timeout': 300,
}

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support/formula.c',
    'support/naive-place.c',
    dependencies: place_dep,
  ),
  include_directories: include_directories('support'),
  dependencies: place_dep,
)

subdir('base')
subdir('place')
subdir('chess')
subdir('model')
subdir('cli')
subdir('ui')
subdir('project')
