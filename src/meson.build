subdir('base')
subdir('place')
