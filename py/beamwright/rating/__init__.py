"""Works out what a level teaches, how hard it is, and what to play next."""
