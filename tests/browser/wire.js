// A phone's network, for the page's websocket. It does nothing until it is told to.
(() => {
  const sent = [];
  let socket, down, losing;
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      socket = this;
      if (down) this.close();
    }

    send(text) {
      const { id, ...message } = JSON.parse(text);
      sent.push(message);
      if (losing?.type !== message.type) return super.send(text);
      const { what } = losing;
      losing = null;
      if (what === "silently") return;
      if (what === "message") return this.close();
      this.onmessage = ({ data }) => JSON.parse(data).id === id && this.close();
      super.send(text);
    }
  };
  window.wire = {
    // The next message of this type is lost with its socket ("message"), or alone ("silently"), or its "answer" is.
    lose(type, what) {
      losing = { type, what };
    },
    cut() {
      down = true;
      socket.close();
    },
    mend() {
      down = false;
      dispatchEvent(new Event("online"));
    },
    sent: (type) => sent.filter((message) => message.type === type),
  };
})();
