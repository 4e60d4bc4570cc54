// Children that are strings become text, so nothing made here can be read as HTML.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(name, onclick) {
  return element("button", { type: "button", onclick }, name);
}

export const PLAIN_TEXT = { spellcheck: false, autocapitalize: "off", autocomplete: "off" };

// As Promise.withResolvers, which Safari 16 lacks.
export function deferred() {
  const made = {};
  made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}
