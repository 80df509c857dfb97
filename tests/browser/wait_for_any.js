// Resolves with the first selector that matches while the table lies still.
({ selectors, hurry, seconds }) =>
  new Promise((resolve, reject) => {
    const deadline = Date.now() + 1000 * seconds;
    const look = () => {
      const busy = document.querySelector(".table[data-busy]");
      const found = !busy && selectors.find((selector) => document.querySelector(selector));
      if (found) return resolve(found);
      if (Date.now() > deadline) return reject(new Error(`No ${selectors} on: ${document.body.innerText}`));
      if (busy && hurry) busy.click();
      setTimeout(look, 10);
    };
    look();
  })
