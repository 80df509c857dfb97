"""The server's face: pages, the HTTP interface and the websocket."""
