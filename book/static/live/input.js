// The reader's puzzle input: the text of a field, or the bytes of a file until it is typed over.
const PREVIEW_BYTES = 200_000; // A text area with much more makes the page stutter.

export class PuzzleInput {
  file = null; // its `name`, and its `bytes` in base64

  constructor(form, onChange) {
    this.onChange = onChange;
    this.field = form.querySelector("#box-input");
    this.caption = form.querySelector(".box-file-name");
    this.mostBytes = Number(form.dataset.fileBytes) + 1; // enough for aoclib to refuse the file
    this.field.addEventListener("input", () => {
      this.use(null);
      onChange();
    });
  }

  get isEmpty() {
    return !this.file && !this.reading && !this.field.value.trim();
  }

  async base64() {
    await this.reading;
    return this.file?.bytes ?? encode(new TextEncoder().encode(this.field.value).subarray(0, this.mostBytes));
  }

  async choose(chosen) {
    const reading = (this.reading = chosen.slice(0, this.mostBytes).arrayBuffer().catch(() => null));
    const buffer = await reading;
    if (reading !== this.reading) return;
    this.use(buffer && { name: chosen.name, bytes: encode(new Uint8Array(buffer)) });
    if (!buffer) this.caption.textContent = `Cannot read ${chosen.name}. Choose a file, not a folder, or paste its text.`;
    this.onChange();
  }

  use(file) {
    [this.file, this.reading] = [file, null];
    this.caption.textContent = "";
    if (!file) return;
    const text = preview(Uint8Array.from(atob(file.bytes), (character) => character.charCodeAt(0)));
    this.field.value = text ?? "";
    this.caption.textContent = `Using ${file.name}${text === null ? ", which cannot be shown here" : ""}`;
  }
}

function encode(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

// Only for show: aoclib gets the bytes. Null, unless they are text of a modest size.
export function preview(bytes) {
  if (bytes.length > PREVIEW_BYTES) return null;
  const marks = { "255,254": "utf-16le", "254,255": "utf-16be" };
  const text = new TextDecoder(marks[bytes.subarray(0, 2).join()]).decode(bytes);
  // eslint-disable-next-line no-control-regex
  return /[\0-\x08\x0e-\x1f]/.test(text) ? null : text;
}
