subdir('base')
subdir('place')
subdir('model')
subdir('cli')
