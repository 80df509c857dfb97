// The tests tap far faster than people do, and a busy machine delays them. So they say when a tap came:
// a second later than it did, or with `realTaps` at its time, or `nextTapAfter` the one before.
(() => {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  const stamps = new WeakMap();
  let waited = 0;
  let latest = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() {
      if (this.type === "click" && !stamps.has(this)) {
        if (!window.realTaps && this.detail < 2) waited += 1000;
        const after = window.nextTapAfter ?? (this.detail > 1 ? 100 : null);
        latest = after === null ? get.call(this) + waited : latest + after;
        window.nextTapAfter = undefined;
        stamps.set(this, latest);
      }
      return stamps.get(this) ?? get.call(this);
    },
  });
})();
