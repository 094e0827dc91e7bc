letter_addressees: A letter goes to other players, from one to {limit} of them. To tell everyone, use “sss speak”.
letter_to_bot: "Nobody would read it: a bot plays for {names}."
letter_attachment: An attachment must be a JSON object with a “kind”, of at most {limit} KiB.
post_length: The text has {length} {length|character|characters}, and must have from 1 to {limit}.
post_needs_upgrade: The campaign runs sss-pages 1.0.0, which takes only orders and cards. Ask the organiser to run “sss upgrade”.
no_such_letter: There is no letter “{typed}”. “sss report --letters” shows the id of each.
no_such_speech: The hall has no speech “{typed}”. Its id ends the link under its date on the site, after “#”.
no_voice: This key is neither a player's nor the master's, so it cannot speak in the hall.
key_in_speech: The text contains a secret key, and everyone would read it. Nothing was sent.
already_hidden: That speech is hidden already.
no_such_picture: "The site shows no picture “{typed}”.[ It shows {shown}.]"
