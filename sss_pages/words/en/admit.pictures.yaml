picture:
  accepted: "The picture is accepted, and will appear once the site is rebuilt."
  unknown_key: "Not accepted: the signature is no player's in this campaign. If you are only joining, wait until your card is accepted and send the picture again."
  malformed: "Not accepted: the picture was not sent as the desk sends one. Reload the desk and choose it again."
  not_kin: "Not accepted: you can give portraits only to the living of your own family, and to their spouses."
  bad_image: "Not accepted: it must be a JPEG, PNG or WebP of at most {side} pixels a side and {size} KB. The desk shrinks pictures itself."
  too_many: "Not accepted: you can send only {limit} {limit|picture|pictures} in a day. Send this one tomorrow."
  no_room: "Not accepted: you can send only {limit} {limit|picture|pictures} in a campaign."
