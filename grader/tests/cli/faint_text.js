// Lists the text on the page whose contrast is below 4.5.
/* exported faintText */
function faintText() {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  // Painting the colours over each other lets the browser mix those that are translucent.
  const luminance = (colours) => {
    for (const colour of colours) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte + 14.025) / 269.025) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const behind = (element) =>
    element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : [];
  const isFaint = (element) => {
    const ground = luminance(behind(element)) + 0.05;
    const ink = luminance([getComputedStyle(element).color]) + 0.05;
    return Math.max(ink / ground, ground / ink) < 4.5;
  };
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const elements = [...document.querySelectorAll("body *")];
  return elements
    .filter((element) => element.checkVisibility() && hasText(element) && isFaint(element))
    .map((element) => element.outerHTML);
}
