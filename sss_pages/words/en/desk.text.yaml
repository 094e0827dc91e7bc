text:
  to_text: As text
  to_form: As a form
  label: Your orders as text
  help: Write in plain words, or paste a forum post, YAML or a roster, in English or Russian. Do not mix words with YAML. Below you will see how each line is understood.
  clear: Clear
  syntax: How to write each order
  file: Or open a file
  sound: All of it is understood, and is in the form.
  doubtful: It is in the form, but look at the warnings.
  nothing: There are no orders here, so only standing orders will apply.
  faulty: Some lines have errors, so the form is as it was.
  fix: "Change to “{fix}”"
  as_note: Keep it as a note
  keep_good: Keep the good lines, drop the rest
  discard: Drop this text, go back to the form
  reading: The text of your orders is being read.
  unread: The text of your orders has errors. Mend them, or keep only its good lines.
  no_engine: The game's rules could not be loaded, so text cannot be read. Your text is kept. You can try again, or drop it and use the form.
problem:
  key: This holds a secret key. Take it out, for nobody else should have it.
error:
  key_file_as_orders: This is a key file. Choose the file with your orders.
