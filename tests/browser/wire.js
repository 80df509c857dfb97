// A phone's network, for the page's websocket. It does nothing until it is told to.
(() => {
  const sent = [];
  const answers = [];
  let socket, down, losing, delay;
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      socket = this;
      if (down) this.close();
      this.addEventListener("message", (message) => {
        if (!message.isTrusted) return;
        const { type, code } = JSON.parse(message.data);
        if (type === "error") answers.push(code);
        if (!delay) return;
        message.stopImmediatePropagation();
        setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: message.data })), delay);
      });
    }

    send(text) {
      const { id, ...message } = JSON.parse(text);
      sent.push(message);
      if (delay) return void setTimeout(() => super.send(text), delay);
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
    slow(milliseconds) {
      delay = milliseconds;
    },
    refusals: () => answers,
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
