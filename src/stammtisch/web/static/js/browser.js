// Runs before the modules, in any browser: says if it is too old for them, and follows the system's text size.
// biome-ignore-all lint: an old browser must be able to read this file

(function () {
  var BASE_PX = 18;
  var IOS_BODY_PX = 17;
  var LARGE = 1.2;
  var LARGEST = 2;
  var root = document.documentElement;
  var isRecent =
    typeof HTMLDialogElement === "function" &&
    typeof structuredClone === "function" &&
    typeof Array.prototype.findLast === "function" &&
    CSS.supports("translate", "0");
  if (!isRecent) return root.setAttribute("data-too-old", "");

  // Other systems set the browser's default font size, which the style sheets follow.
  if (CSS.supports("-webkit-touch-callout", "none")) {
    root.style.font = "-apple-system-body";
    var scale = parseFloat(getComputedStyle(root).fontSize) / IOS_BODY_PX;
    root.style.font = "";
    root.style.fontSize = BASE_PX * Math.max(1, Math.min(scale, LARGEST)) + "px";
  }
  root.toggleAttribute("data-large-text", parseFloat(getComputedStyle(root).fontSize) > LARGE * BASE_PX);
})();
