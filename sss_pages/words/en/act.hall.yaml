hide: The master hid a speech in the hall.
