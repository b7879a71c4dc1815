// Flutter times its animations by the clock that comes with each frame. With no GPU, drawing the
// ripple after every tap takes a third of a test's work, so that clock runs fast. Timers, events'
// times and Python's clock do not, and a test of motion sets the speed to 1.
(() => {
  const requestFrame = requestAnimationFrame;
  let lastFrameAt = 0, hurriedTime = 0;
  window.motionSpeed ??= 20;
  window.requestAnimationFrame = draw => requestFrame(time => {
    hurriedTime += (time - lastFrameAt) * motionSpeed;
    lastFrameAt = time;
    draw(hurriedTime);
  });
})();
