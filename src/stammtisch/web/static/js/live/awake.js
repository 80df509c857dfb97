/** Keeps the screen on during a match, where the browser allows it. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} on */
export function keepAwake(on) {
  if (on !== wanted) {
    wanted = on;
    renew();
  }
}

function renew() {
  lock?.then((held) => held?.release());
  lock =
    wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
