// The book's one player. It draws the films that film.py lays out; poster.py is its twin.
// Every animation carries a copy of this script, and the first on a page serves them all.
if (!customElements.get("aoc-transport")) {
  const ICONS = {
    Play: "M3 1l12 7-12 7z",
    Pause: "M2 1h4v14H2zM10 1h4v14h-4z",
    "Previous frame": "M10 1l2 2-5 5 5 5-2 2-7-7z",
    "Next frame": "M6 1L4 3l5 5-5 5 2 2 7-7z",
  };
  const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10];
  const KEYS = "Space plays or pauses. Left and right arrows step. Home and End jump. + and - change speed.";

  const make = (tag, attributes) => {
    const element = document.createElement(tag);
    for (const name in attributes) element.setAttribute(name, attributes[name]);
    return element;
  };

  const nameButton = (button, name) => {
    button.ariaLabel = button.title = name;
    button.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  };

  const unpack = (packed) => {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
  };

  // The state of a film at one frame, and how to draw it.
  class Reel {
    constructor(film) {
      this.film = film;
      this.colours = film.palette.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).concat(255));
      this.sheet = make("canvas", { width: film.columns || 1, height: film.rows || 1 }); // a pixel to a cell
      this.rewind();
    }

    rewind() {
      this.index = -1;
      this.cells = new ImageData(this.sheet.width, this.sheet.height);
      this.drawn = new Map();
      this.labels = new Map();
    }

    // Frames hold only changes, so going back means starting again.
    seek(index) {
      if (index < this.index) this.rewind();
      while (this.index < index) {
        const [, cells, labels, drawn] = this.film.frames[++this.index];
        for (let at = 0, cell = 0; at < cells.length; at += 2) {
          cell += cells[at];
          this.cells.data.set(this.colours[cells[at + 1]], 4 * cell);
        }
        for (const [name, shapes] of labels) this.labels.set(name, shapes);
        for (const [name, shapes] of drawn) this.drawn.set(name, shapes);
      }
    }

    draw(canvas) {
      const { size, area, columns, rows, gap, palette, frames } = this.film;
      const zoom = ((canvas.clientWidth || size[0]) * devicePixelRatio) / size[0];
      [canvas.width, canvas.height] = size.map((length) => Math.round(length * zoom));
      const pen = canvas.getContext("2d");
      const [left, top, width, height] = area.map((length) => Math.round(length * zoom));
      this.sheet.getContext("2d").putImageData(this.cells, 0, 0);
      pen.imageSmoothingEnabled = width < columns;
      pen.drawImage(this.sheet, left, top, width, height);
      if (gap) {
        const line = Math.max(Math.round(gap * zoom), 1);
        for (let x = 0; x <= columns; x++) pen.clearRect(left + Math.round((x * width) / columns - line / 2), top, line, height);
        for (let y = 0; y <= rows; y++) pen.clearRect(left, top + Math.round((y * height) / rows - line / 2), width, line);
      }
      pen.scale(zoom, zoom);
      pen.lineCap = pen.lineJoin = "round";
      pen.textBaseline = "middle";
      for (const shapes of [...this.drawn.values(), ...this.labels.values(), frames[this.index][4]]) {
        for (const shape of shapes) drawShape(pen, shape, palette[0]);
      }
    }
  }

  const drawShape = (pen, [kind, colour, weight, x, y, ...rest], paper) => {
    pen.fillStyle = colour;
    if (kind === "text") {
      const [text, align, halo] = rest;
      Object.assign(pen, { font: `${weight}px "DejaVu Sans", Verdana, sans-serif`, textAlign: align, strokeStyle: paper, lineWidth: 3 });
      if (halo) pen.strokeText(text, x, y);
      return pen.fillText(text, x, y);
    }
    pen.beginPath();
    if (kind === "dot") pen.arc(x, y, rest[0], 0, 2 * Math.PI);
    else if (kind === "box") pen.rect(x, y, rest[0] - x, rest[1] - y);
    else {
      pen.moveTo(x, y);
      for (let at = 0; at < rest.length; at += 2) pen.lineTo(rest[at], rest[at + 1]);
    }
    if (!weight) return pen.fill();
    Object.assign(pen, { strokeStyle: colour, lineWidth: weight }).stroke();
  };

  const replacePoster = (card, film, attributes) => {
    const poster = card.querySelector("img");
    const canvas = make("canvas", { role: "img", "aria-label": poster.alt, ...attributes });
    canvas.style.cssText = `display:block;margin:0 auto;max-width:100%;width:${film.size[0]}px;aspect-ratio:${film.size.join("/")}`;
    poster.replaceWith(canvas);
    return canvas;
  };

  // A picture made on the page, where there is no Pillow. It is drawn at once, or a game would flicker.
  class Still extends HTMLElement {
    connectedCallback() {
      const reel = new Reel(JSON.parse(this.dataset.frame));
      this.canvas ??= replacePoster(this.parentElement, reel.film);
      reel.seek(0);
      reel.draw(this.canvas);
      this.resizing = new ResizeObserver(() => reel.draw(this.canvas));
      this.resizing.observe(this.canvas);
    }

    disconnectedCallback() {
      this.resizing.disconnect();
    }
  }

  // The row of buttons. It comes last in its card, and takes the card over from the poster.
  class Transport extends HTMLElement {
    async connectedCallback() {
      await (this.ready ??= this.build());
      if (this.isConnected) this.watch();
    }

    disconnectedCallback() {
      this.sight?.disconnect();
      this.resizing?.disconnect();
      removeEventListener("resize", this.fit);
      clearInterval(this.polling);
      if (this.playing) this.pause();
    }

    async build() {
      const film = await unpack(this.dataset.film);
      const card = (this.card = this.parentElement);
      this.reel = new Reel(film);
      this.last = film.frames.length - 1;
      this.canvas = replacePoster(card, film, { "aria-description": KEYS, tabindex: 0 });
      this.canvas.onclick = () => this.toggle();
      this.caption = card.querySelector(".aoc-caption") ?? make("div", { class: "aoc-caption" });
      this.canvas.after(this.caption);
      card.querySelector(".aoc-unplayed")?.remove();

      this.playButton = this.addButton("Play", () => this.toggle());
      this.addButton("Previous frame", () => this.stopAt(this.reel.index - 1));
      this.addButton("Next frame", () => this.stopAt(this.reel.index + 1));
      this.scrubber = this.appendChild(make("input", { type: "range", max: this.last, "aria-label": "Frame", title: KEYS }));
      this.scrubber.oninput = () => this.stopAt(this.scrubber.valueAsNumber);
      this.speed = this.appendChild(make("select", { "aria-label": "Speed" }));
      for (const speed of SPEEDS) this.speed.add(new Option(`${speed}×`, speed, speed === 1, speed === 1));

      card.setAttribute("data-lm-suppress-shortcuts", "true"); // or JupyterLab takes the keys
      card.onkeydown = (event) => this.press(event);
      card.dataset.frames = film.frames.length;
      card.dataset.playing = false;
      this.untouched = true;
      this.playsOnSight = !matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.show(Number(this.dataset.poster));
    }

    addButton(name, action) {
      const button = this.appendChild(make("button", { type: "button" }));
      nameButton(button, name);
      button.onclick = action;
      return button;
    }

    watch() {
      this.disconnectedCallback();
      this.resizing = new ResizeObserver(this.fit);
      this.resizing.observe(this.canvas);
      addEventListener("resize", this.fit); // Zooming changes the density, but not the canvas's size.
      this.sight = new IntersectionObserver((entries) => {
        const seen = entries.at(-1).intersectionRatio;
        if (seen >= 0.4 && this.playsOnSight) this.play();
        else if (!seen && this.playing) {
          this.pause();
          this.playsOnSight = true;
        }
      }, { threshold: [0, 0.4] });
      this.sight.observe(this.card);
      if (this.closest(".aoc-framed")) this.polling = setInterval(() => this.followWidget(), 150);
    }

    // In a live notebook an ipywidgets box holds the frame for Python. When Python sets it, no event fires.
    get frameBox() {
      return this.closest(".aoc-framed")?.querySelector("input[type=number]");
    }

    followWidget() {
      const wanted = this.frameBox?.value;
      this.boxValue ??= wanted;
      if (wanted && wanted !== this.boxValue) this.stopAt(Number(wanted));
    }

    tellWidget() {
      if (!this.frameBox) return;
      this.frameBox.value = this.boxValue = String(this.reel.index);
      this.frameBox.dispatchEvent(new Event("change", { bubbles: true }));
    }

    // Leave room for the longest caption, so that the buttons never move under the pointer.
    fit = () => {
      const { caption, reel } = this;
      const shown = caption.textContent;
      caption.style.minHeight = "";
      caption.textContent = reel.film.frames.reduce((longest, [text]) => (text.length > longest.length ? text : longest), "");
      caption.style.minHeight = `${caption.getBoundingClientRect().height}px`;
      caption.textContent = shown;
      reel.draw(this.canvas);
    };

    show(index) {
      index = Math.max(0, Math.min(Math.floor(index), this.last));
      if (index === this.reel.index) return;
      this.reel.seek(index);
      this.reel.draw(this.canvas);
      this.card.dataset.frame = this.scrubber.value = index;
      this.scrubber.ariaValueText = this.caption.textContent = this.reel.film.frames[index][0];
    }

    play() {
      if (this.playing) return;
      if (this.untouched || this.reel.index === this.last) this.show(0);
      this.setPlaying(true);
      let position = this.reel.index;
      let before;
      const tick = (now) => {
        // A hidden tab gets no ticks: do not leap ahead when it comes back.
        position += (Math.min(now - (before ?? now), 250) / 1000) * this.dataset.fps * this.speed.value;
        before = now;
        this.show(position);
        if (this.reel.index === this.last) this.pause();
        else this.request = requestAnimationFrame(tick);
      };
      this.request = requestAnimationFrame(tick);
    }

    pause() {
      cancelAnimationFrame(this.request);
      this.setPlaying(false);
      this.tellWidget();
    }

    setPlaying(playing) {
      if (playing !== this.playing) nameButton(this.playButton, playing ? "Pause" : "Play");
      this.card.dataset.playing = this.playing = playing;
      this.untouched = this.playsOnSight = false;
      this.caption.ariaLive = playing ? "off" : "polite";
    }

    toggle() {
      if (this.playing) this.pause();
      else this.play();
    }

    stopAt(index) {
      this.show(index);
      this.pause();
    }

    press(event) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.target === this.speed) return;
      const stride = event.shiftKey ? 10 : 1;
      const changeSpeed = (by) => (this.speed.selectedIndex = Math.max(0, Math.min(this.speed.selectedIndex + by, SPEEDS.length - 1)));
      const action = {
        " ": () => (event.target.tagName === "BUTTON" ? event.target.click() : this.toggle()),
        ArrowLeft: () => this.stopAt(this.reel.index - stride),
        ArrowRight: () => this.stopAt(this.reel.index + stride),
        Home: () => this.stopAt(0),
        End: () => this.stopAt(this.last),
        "+": () => changeSpeed(1),
        "=": () => changeSpeed(1),
        "-": () => changeSpeed(-1),
      }[event.key];
      if (!action) return;
      action();
      event.preventDefault();
      event.stopPropagation(); // The site turns the page on an arrow key.
    }
  }

  customElements.define("aoc-still", Still);
  customElements.define("aoc-transport", Transport);
}
