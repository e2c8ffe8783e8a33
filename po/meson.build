xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators',
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NN_:1,2',
]

translations = i18n.gettext(meson.project_name(), args: xgettext_args)

meson.add_devenv({'TWO_KINGS_LOCALE_DIR': meson.current_build_dir()})
