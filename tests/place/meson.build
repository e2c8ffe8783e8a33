foreach name : ['board', 'chooser', 'example', 'known-counts', 'method', 'total']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'place', kwargs: test_options)
endforeach
