post_forged: "{path} is not signed with the key that its sender then had."
