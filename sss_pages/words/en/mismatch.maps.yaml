map_edited: "{path} or the picture that it names was changed after the start. Restore the file, or adopt it with `sss amend rules`."
