taken_back: The orders that you sent for this step still count, but are no longer final. Change them if you wish.
petition_passed_on: Passed on
master_post: "From the master, to everyone:"
master_secret: "From the master, to you alone:"
