/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-locale.h"
#include "base/kings-number.h"
#include "ui/kings-application.h"

#include <glib/gi18n.h>

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = kings_number_protect_signs (argv);
  g_autoptr (KingsApplication) application = NULL;

  kings_locale_init ();
  g_set_application_name (_ ("Two Kings"));
  application = kings_application_new ();
  return g_application_run (G_APPLICATION (application), argc, arguments);
}
