taken_back: The orders that you sent for this step still count, but are no longer final. Change them if you wish.
petition_passed_on: Passed on
