// Notes each line of text that Flutter hands to its renderer, with its place and its clip.
// The accessibility tree has a control's box, but not what is cut off inside it.
(() => {
  const lists = new WeakMap();
  let frame = [];

  const mapped = (m, [left, top, right, bottom]) =>
    [m[0] * left + m[2], m[4] * top + m[5], m[0] * right + m[2], m[4] * bottom + m[5]];
  const within = (a, b) =>
    [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];

  // The renderer's own answer about the clip is only approximate.
  const clips = canvas => canvas.clips ??= [[-1e6, -1e6, 1e6, 1e6]];

  function note(canvas, items) {
    const matrix = canvas.getTotalMatrix(), clip = clips(canvas).at(-1);
    for (const item of items) {
      (lists.get(canvas) ?? frame).push(item.scrim ? item : {
        ...item,
        box: mapped(matrix, item.box),
        clip: item.clip ? within(mapped(matrix, item.clip), clip) : clip,
      });
    }
  }

  function after(owner, name, then) {
    const original = owner.prototype[name];
    owner.prototype[name] = function (...given) {
      const result = original.apply(this, given);
      then.call(this, result, ...given);
      return result;
    };
  }

  function watch() {
    const kit = window.flutterCanvasKit;
    after(kit.ParagraphBuilder, "addText", function (_, text) { this.said = (this.said ?? "") + text; });
    after(kit.ParagraphBuilder, "build", function (paragraph) { paragraph.said = this.said ?? ""; });
    after(kit.PictureRecorder, "beginRecording", function (canvas) {
      lists.set(canvas, this.items = []);
      canvas.clips = null;
    });
    for (const name of ["save", "saveLayer"]) {
      after(kit.Canvas, name, function () { clips(this).push(clips(this).at(-1)); });
    }
    for (const name of ["restore", "restoreToCount"]) {
      after(kit.Canvas, name, function () { clips(this).splice(this.getSaveCount()); });
    }
    for (const name of ["clipRect", "clipRRect"]) {
      after(kit.Canvas, name, function (_, shape) {
        clips(this).push(within(clips(this).pop(), mapped(this.getTotalMatrix(), shape)));
      });
    }
    after(kit.PictureRecorder, "finishRecordingAsPicture", function (picture) { picture.items = this.items; });
    after(kit.Canvas, "clear", function () { if (!lists.has(this)) frame = []; });
    after(kit.Canvas, "drawPicture", function (_, picture) { note(this, picture.items ?? []); });
    after(kit.Canvas, "drawRect", function (_, rect, paint) {
      if (Math.abs(paint.getColor()[3] - 0.6) < 0.01) note(this, [{ scrim: true }]);
    });
    after(kit.Canvas, "drawParagraph", function (_, paragraph, x, y) {
      const { said } = paragraph, lines = paragraph.getLineMetrics();
      note(this, lines.map((line, at) => ({
        text: said.slice(line.startIndex, line.endIndex).trim(),
        whole: said,
        brokenAt: at ? said.slice(line.startIndex - 1, line.startIndex + 1) : "",
        shortened: paragraph.didExceedMaxLines(),
        missing: paragraph.unresolvedCodepoints(),
        // From the top of a capital to the baseline.
        box: [x + line.left, y + line.baseline - 0.66 * line.ascent, x + line.left + line.width, y + line.baseline],
      })));
    });
  }

  // unpainted.js sends this event.
  addEventListener("renderer-loaded", watch);
  // What lies under a panel's scrim is left out, and so are icons.
  window.drawnText = () => frame.slice(frame.findLastIndex(item => item.scrim) + 1)
    .filter(item => /[^\s\ue000-\uf8ff\u{f0000}-\u{fffff}]/u.test(item.text));
})();
