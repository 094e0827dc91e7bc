petition_needs_upgrade: This campaign's engine does not read `to_master`. Remove it and write to the organiser directly, or ask them to run `sss upgrade`.
