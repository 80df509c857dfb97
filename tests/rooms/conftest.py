from tests.support.wire import running_server, server

__all__ = ["running_server", "server"]
