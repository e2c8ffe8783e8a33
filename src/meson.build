subdir('base')
subdir('place')
subdir('chess')
