/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/kings-save.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

static GFile *
follow_links (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *resolved = path != NULL ? realpath (path, NULL) : NULL;

  return resolved != NULL ? g_file_new_for_path (resolved) : g_object_ref (file);
}

/* Renaming would replace anything at all. */
static gboolean
check_replaceable (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return TRUE;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                         _ ("It is not a regular file."));
  else if (g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE)
           && !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         _ ("The file is read-only."));
  else
    return TRUE;
  return FALSE;
}

static GFile *
name_draft (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_strdup_printf (".two-kings-%08x", g_random_int ());

  return g_file_get_child (folder, name);
}

static gboolean
sync_and_close (GOutputStream *stream, GError **error)
{
  if (G_IS_FILE_DESCRIPTOR_BASED (stream)
      && g_fsync (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream))) != 0)
    {
      const int code = errno;

      g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (code),
                           g_strerror (code));
      return FALSE;
    }
  return g_output_stream_close (stream, NULL, error);
}

gboolean
kings_save (GFile *file, KingsWriteFunc write, gconstpointer data, KingsJob *job, GError **error)
{
  g_autoptr (GFile) target = follow_links (file);
  g_autoptr (GFile) draft = NULL;
  g_autoptr (GFileOutputStream) stream = NULL;

  if (!check_replaceable (target, error))
    return FALSE;
  draft = name_draft (target);
  stream = g_file_create (draft, G_FILE_CREATE_NONE, NULL, error);
  if (stream == NULL)
    return FALSE;

  /* Fails harmlessly when there is no file yet. */
  g_file_copy_attributes (target, draft, G_FILE_COPY_NONE, NULL, NULL);
  if (write (data, G_OUTPUT_STREAM (stream), job, error)
      && sync_and_close (G_OUTPUT_STREAM (stream), error)
      && g_file_move (draft, target, G_FILE_COPY_OVERWRITE, G_CANCELLABLE (job), NULL, NULL, error))
    return TRUE;

  g_file_delete (draft, NULL, NULL);
  return FALSE;
}
