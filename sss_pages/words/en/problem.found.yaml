found_stopped: Stopped, with nothing changed. To run without questions, add --yes.
found_yes_or_no: Answer yes or no.
found_folder_taken: "{folder} is there already, and is not an empty folder. Choose another name."
found_campaign_there: "{folder} holds a campaign that was not set up this way. Use `sss setup` and `sss amend master-key` there, or choose another folder."
found_no_such_game: 'There is no game "{typed}". Give a number from 1 to {count}, or one of: {ids}.'
found_title: A name has 1 to {limit} characters, and no key in it.
found_pace: '"{typed}" is neither days of the week nor a length. Write "Monday, Thursday" or "48 hours"; the hour is the next question.'
found_time: Write a time of day, such as 20:00.
found_site_address: Write an address, such as https://war.example.org, or no.
found_forge_address: Write the repository's own address, with its owner and name and nothing else, such as https://github.com/YOU/winter-war.
found_forge_kind: Answer gitea or github.
found_no_forge: "{url} does not answer as that kind of forge does. Check the address."
found_token: The forge does not accept this token, or it lacks a right. Make one at {link}, or press Enter to go back to the address.
found_not_admin: "{repository} exists, and {login} is not its administrator. Choose another address."
found_repository_taken: "{repository} exists and is not empty. Choose a new name."
found_other_owner: The token belongs to {login}, and {owner} is neither that user nor an organisation that the token may see. Put {login} in the address.
found_blind_needs_forge: A blind campaign needs a forge to hold its key, and can have no live host, whose owner would hold it.
found_fixed: The game, and whether the campaign is blind, cannot be changed. Set up another campaign in a new folder.
found_settings_edited: This file was edited by hand since, so the new answers were not written over it. Make the change there.
