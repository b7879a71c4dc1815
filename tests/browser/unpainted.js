// Flutter lays out and records every frame, and its renderer then turns that record into pixels.
// With no GPU that last step is costly, and most tests never look at a pixel. So it is left out
// until a test sets `isPainted`. The accessibility tree and drawn_text.js do not depend on it.
(() => {
  let kit;

  function onlyWhenPainted(owner, name) {
    const original = owner[name];
    owner[name] = function (...given) {
      if (window.isPainted) original.apply(this, given);
    };
  }

  function spareThePixels() {
    // Only a surface's canvas has pixels. A recorder's does not come from `getCanvas`.
    const getCanvas = kit.Surface.prototype.getCanvas;
    kit.Surface.prototype.getCanvas = function () {
      const canvas = getCanvas.call(this);
      onlyWhenPainted(canvas, "_clear");
      onlyWhenPainted(canvas, "_drawPicture");
      return canvas;
    };
    // Flutter copies each finished frame into the page in this way.
    const copy = createImageBitmap;
    window.createImageBitmap = (source, ...more) => {
      const isBlankFrame = source instanceof OffscreenCanvas && !window.isPainted;
      return isBlankFrame ? copy(new ImageData(1, 1)) : copy(source, ...more);
    };
  }

  Object.defineProperty(window, "flutterCanvasKit", {
    get: () => kit,
    set(loaded) {
      kit = loaded;
      spareThePixels();
      dispatchEvent(new Event("renderer-loaded"));
    },
  });
})();
