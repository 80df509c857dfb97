// An installed app has no address bar, so without a connection it shows a page that can try again.
// Nothing else is cached: the server owns the game, and an upgrade must reach every phone at once.

const CACHE = "stammtisch-1";
const OFFLINE = "/static/offline.html";

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE)));
});

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") {
    event.respondWith(fetch(event.request).catch(() => caches.match(OFFLINE)));
  }
});
