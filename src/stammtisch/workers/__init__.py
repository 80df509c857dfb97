"""Work that is kept off the event loop: compiling, searching bots and the coach."""
