foreach name : ['board', 'pairs', 'square-list']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'place', kwargs: test_options)
endforeach
