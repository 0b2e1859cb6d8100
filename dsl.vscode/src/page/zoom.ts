/** Below this scale, the pictures' 12-pixel text is hard to read. */
const READABLE = 0.8;
/** A map has room for its labels to grow this much, so that a narrow pane can show all of it. */
const MAX_LABEL_GROWTH = 1.35;
const MIN_SCALE = 0.05;
const MAX_SCALE = 8;

/** A scale, or "fit" for the whole picture, or "auto" for as much of it as stays readable. */
export type Zoom = number | "fit" | "auto";

/** Sizes the picture inside a frame that scrolls. */
export class Zoomer {
  private scale = 1;

  constructor(
    private readonly frame: HTMLElement,
    private zoom: Zoom,
    private readonly onChange: (zoom: Zoom, scale: number) => void,
  ) {
    new ResizeObserver((): void => {
      this.apply();
    }).observe(frame, { box: "border-box" });
  }

  set(zoom: Zoom): void {
    this.zoom = zoom;
    this.apply();
  }

  /** Zooms by a factor. The point of the picture that is at this place in the window, or else in the middle, stays there. */
  by(factor: number, at?: { x: number; y: number }): void {
    const svg = this.frame.querySelector("svg");
    if (svg === null) {
      return;
    }
    const view = this.frame.getBoundingClientRect();
    const { x, y } = at ?? { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const before = svg.getBoundingClientRect();
    this.set(Math.min(MAX_SCALE, Math.max(MIN_SCALE, this.scale * factor)));
    const after = svg.getBoundingClientRect();
    const grown = after.width / before.width;
    this.frame.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  apply(): void {
    const svg = this.frame.querySelector("svg");
    if (svg === null) {
      return;
    }
    const { width, height } = svg.viewBox.baseVal;
    const growth = svg.querySelector(".state") === null ? MAX_LABEL_GROWTH : 1;
    this.scale = typeof this.zoom === "number" ? this.zoom : this.fitted(width, height, READABLE / growth);
    svg.style.width = `${String(Math.floor(width * this.scale))}px`;
    svg.style.height = `${String(Math.floor(height * this.scale))}px`;
    scaleLabels(svg, Math.min(growth, Math.max(1, READABLE / this.scale)));
    this.onChange(this.zoom, this.scale);
  }

  private fitted(width: number, height: number, least: number): number {
    const whole = Math.min(this.frame.offsetWidth / width, this.frame.offsetHeight / height);
    if (this.zoom === "fit") {
      return Math.min(MAX_SCALE, whole);
    }
    // A picture that is too tall to show whole fills the width that a scroll bar leaves.
    return whole >= least ? Math.min(1.25, whole) : Math.max(least, Math.min(1, (this.frame.offsetWidth - 16) / width));
  }
}

function scaleLabels(svg: SVGSVGElement, factor: number): void {
  for (const label of svg.querySelectorAll("text")) {
    const drawn = Number(label.closest("[font-size]")?.getAttribute("font-size"));
    label.style.fontSize = factor === 1 || !(drawn > 0) ? "" : `${String(drawn * factor)}px`;
  }
}
