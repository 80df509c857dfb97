// What the page may use beyond ES2022, which is what iOS 15.4 has. `js/browser.js` checks for it.

interface Array<T> {
  findLast(predicate: (value: T) => unknown): T | undefined;
}
