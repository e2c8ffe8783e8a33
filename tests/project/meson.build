scripts = {
  'data': [cli, desktop_file, metainfo_file, manual_pages, icons],
  'layers': [cli],
  'translations': xgettext_args,
}

foreach name, args : scripts
  test(name, find_program('test-' + name), suite: 'project', kwargs: test_options + {'args': args})
endforeach
