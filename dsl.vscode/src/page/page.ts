// This script runs inside the preview. It shows the server's SVG and reports clicks and drags, and has no language logic.
import type { PageMessage, Picture } from "../protocol";
import { Zoomer, type Zoom } from "./zoom";

declare function acquireVsCodeApi(): { postMessage(message: PageMessage): void; getState(): Zoom | undefined; setState(zoom: Zoom): void };

const MIN_DRAG_PIXELS = 3;
const ZOOM_STEP = 1.25;
const host = acquireVsCodeApi();
const note = element("note", HTMLDivElement);
const frame = element("picture", HTMLDivElement);
const clock = element("clock", HTMLDivElement);
const play = element("play", HTMLButtonElement);
const time = element("time", HTMLInputElement);
const now = element("now", HTMLOutputElement);
const counterexample = element("counterexample", HTMLSelectElement);
const scale = element("scale", HTMLButtonElement);
const zoomer = new Zoomer(frame, host.getState() ?? "auto", (zoom, factor): void => {
  host.setState(zoom);
  scale.textContent = `${String(Math.round(100 * factor))}%`;
});
let shown: Picture | undefined;
let playing: number | undefined;

function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

function show(picture: Picture): void {
  const lines = picture.note === "" ? [] : picture.note.split("\n");
  note.replaceChildren(...lines.map((line): Node => Object.assign(document.createElement("p"), { textContent: line })));
  const titles = picture.counterexamples?.titles ?? [];
  counterexample.replaceChildren(...titles.map((title): Node => new Option(title)));
  counterexample.selectedIndex = picture.counterexamples?.shown ?? -1;
  counterexample.hidden = titles.length < 2;
  // While the text does not parse, its last picture stays, faded.
  frame.classList.toggle("stale", picture.svg === undefined);
  if (picture.svg === undefined) {
    return;
  }
  const isSame = picture.name === shown?.name;
  const { scrollLeft, scrollTop } = frame;
  const lastState = currentState()?.dataset.part;
  // The server escapes all text. An imported SVG document would not animate.
  frame.innerHTML = picture.svg;
  const steps = frame.querySelector("svg")?.dataset.steps;
  clock.hidden = steps === undefined;
  time.max = steps ?? "0";
  if (!isSame || (picture.time >= 0 && picture.time !== shown?.time)) {
    time.value = String(Math.max(0, picture.time));
  }
  if (isSame || shown === undefined) {
    zoomer.apply();
  } else {
    zoomer.set("auto");
  }
  frame.scrollTo(isSame ? scrollLeft : 0, isSame ? scrollTop : 0);
  if (!isSame || currentState()?.dataset.part !== lastState) {
    (currentState() ?? (isSame ? null : frame.querySelector(".state")))?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  shown = picture;
  seek();
}

function currentState(): SVGElement | undefined {
  return frame.querySelector(".current")?.closest<SVGElement>("[data-part]") ?? undefined;
}

/** A pinch on a touchpad also arrives as a wheel event with Ctrl held. */
function onWheel(event: WheelEvent): void {
  if (event.ctrlKey || event.metaKey) {
    event.preventDefault();
    zoomer.by(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 50)), event);
  }
}

function onKey(event: KeyboardEvent): void {
  const button = { "+": "in", "=": "in", "-": "out", "0": "scale" }[event.key];
  if (button !== undefined && !event.ctrlKey && !event.metaKey) {
    element(button, HTMLButtonElement).click();
  }
}

function seek(): void {
  const svg = frame.querySelector("svg");
  // A repeating animation is back at its start when it ends, so the time stops just short of that.
  const part = Math.min(0.9999, time.valueAsNumber / Math.max(1, Number(time.max)));
  for (const each of frame.querySelectorAll("svg")) {
    each.pauseAnimations();
    each.setCurrentTime(part * Number(svg?.dataset.seconds ?? 0));
  }
  now.value = `t = ${time.valueAsNumber.toFixed(2)}`;
}

function togglePlaying(): void {
  clearInterval(playing);
  playing = playing === undefined ? window.setInterval(advance, 40) : undefined;
  play.textContent = playing === undefined ? "Play" : "Pause";
}

function advance(): void {
  const last = Number(time.max);
  time.valueAsNumber = time.valueAsNumber >= last ? 0 : time.valueAsNumber + Math.max(0.01, last / 150);
  seek();
}

function onPointerDown(down: PointerEvent): void {
  const target = down.target instanceof Element ? down.target.closest<SVGGraphicsElement>("[data-part]") : null;
  const part = target?.dataset.part;
  const toPixels = frame.querySelector("svg")?.getScreenCTM()?.inverse();
  if (target === null || part === undefined || frame.classList.contains("stale")) {
    return;
  }
  const waypoint = Number(/^waypoint-(\d+)$/.exec(part)?.[1]);
  const dragged = (event: PointerEvent): DOMPoint | undefined =>
    waypoint >= 0 && Math.hypot(event.x - down.x, event.y - down.y) > MIN_DRAG_PIXELS
      ? new DOMPoint(event.x, event.y).matrixTransform(toPixels)
      : undefined;
  target.setPointerCapture(down.pointerId);
  target.onpointermove = (event): void => {
    moveWaypoint(target, waypoint, dragged(event));
  };
  target.onpointerup = (event): void => {
    const to = dragged(event);
    target.onpointermove = target.onpointerup = null;
    host.postMessage(to === undefined ? { kind: "click", part } : { kind: "drag", waypoint, x: to.x, y: to.y });
  };
}

function moveWaypoint(dot: SVGGraphicsElement, waypoint: number, to: DOMPoint | undefined): void {
  const corner = frame.querySelector<SVGPolylineElement>("polyline.path")?.points[waypoint];
  if (to !== undefined && corner !== undefined) {
    dot.setAttribute("cx", String((corner.x = to.x)));
    dot.setAttribute("cy", String((corner.y = to.y)));
  }
}

window.addEventListener("message", (event: MessageEvent<Picture>): void => {
  show(event.data);
});
frame.addEventListener("pointerdown", onPointerDown);
frame.addEventListener("wheel", onWheel, { passive: false });
window.addEventListener("keydown", onKey);
element("in", HTMLButtonElement).onclick = zoomer.by.bind(zoomer, ZOOM_STEP, undefined);
element("out", HTMLButtonElement).onclick = zoomer.by.bind(zoomer, 1 / ZOOM_STEP, undefined);
element("fit", HTMLButtonElement).onclick = zoomer.set.bind(zoomer, "fit");
scale.onclick = zoomer.set.bind(zoomer, "auto");
counterexample.addEventListener("change", (): void => {
  host.postMessage({ kind: "counterexample", index: counterexample.selectedIndex });
});
time.addEventListener("input", seek);
play.addEventListener("click", togglePlaying);
host.postMessage({ kind: "ready" });
