command_forged: it claims the master's command, which the master of that time did not sign.
command_differs: it is not what the master's command asked for.
command_stale: the master's command was used before, or was given before the game moved on.
shares: a majority of its shares does not give the host key, or fewer do.
