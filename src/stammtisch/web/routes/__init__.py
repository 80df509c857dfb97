"""One router a topic. `web.app` lists them."""
