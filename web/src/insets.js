// Tells the style sheets how much of the window the notices and the text to copy take up.

const INSETS = { "--notices-height": ".notices", "--to-copy-height": ".to-copy" };

/** @param {Element} app the parent of both */
export function measureInsets(app) {
  const publish = () => {
    for (const [property, selector] of Object.entries(INSETS)) {
      const height = app.querySelector(selector)?.getBoundingClientRect().height ?? 0;
      document.documentElement.style.setProperty(property, `${height}px`);
    }
  };
  const sizes = new ResizeObserver(publish);
  const watch = () => {
    sizes.disconnect();
    for (const [property, selector] of Object.entries(INSETS)) {
      const element = app.querySelector(selector);
      if (element) sizes.observe(element);
      else document.documentElement.style.setProperty(property, "0px");
    }
  };
  new MutationObserver(watch).observe(app, { childList: true });
  watch();
}
