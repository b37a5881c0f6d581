"use strict";

const ROW_HEIGHT = 18; // As in the style sheet.
const MOST_TABLE_ROWS = 200;
const MOST_CHARACTERS = 2000; // Of one row.

const byId = (id) => document.getElementById(id);
const profile = JSON.parse(byId("data").textContent);
const formatCost = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format;
const formatFineCost = new Intl.NumberFormat("en", { minimumFractionDigits: 2 }).format;
const formatCount = new Intl.NumberFormat("en").format;
const formatShare = (cost) => `${((100 * cost) / (profile.total || 1)).toFixed(1)}%`;
const largest = (values) => values.reduce((most, value) => Math.max(most, value), 0);
const placeName = ({ file, line }) => `${profile.files[file].path.split(/[\\/]/).pop()}:${line}`;

function element(tag, text = "") {
  const made = document.createElement(tag);
  made.textContent = text.slice(0, MOST_CHARACTERS);
  return made;
}

/** The square root keeps small costs visible beside the largest. */
function shade(node, cost, most, property = "--heat") {
  node.style.setProperty(property, cost ? (0.05 + 0.5 * Math.sqrt(cost / most)).toFixed(3) : "0");
}

function makeRow(figures, text, onChoose) {
  const row = element("div");
  row.className = "row";
  row.append(...figures.map((figure) => element("span", figure)), element("code", text));
  row.addEventListener("click", () => getSelection().isCollapsed && onChoose());
  return row;
}

/** A scrolling list that holds only the rows in view. */
class Rows {
  constructor(viewport, drawRow) {
    Object.assign(this, { viewport, drawRow, count: 0, first: 0, spacer: element("div"), window: element("div") });
    this.window.className = "window";
    viewport.append(this.spacer, this.window);
    viewport.addEventListener("scroll", () => this.slide());
    new ResizeObserver(() => this.slide()).observe(viewport);
  }

  resize(count) {
    this.count = count;
    this.window.replaceChildren();
    this.window.style.top = "0";
    this.spacer.style.height = `${count * ROW_HEIGHT}px`;
    this.draw();
  }

  reveal(index) {
    const { scrollTop, clientHeight } = this.viewport;
    const top = index * ROW_HEIGHT;
    if (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight) {
      this.viewport.scrollTop = top - ROW_HEIGHT * Math.floor(clientHeight / ROW_HEIGHT / 3);
    }
    this.draw();
  }

  draw() {
    this.window.replaceChildren();
    this.slide();
  }

  /** Rows that stay in view are kept, and with them a click or a selection that is under way. */
  slide() {
    const { scrollTop, clientHeight } = this.viewport;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT));
    const length = Math.max(0, Math.min(this.count - first, Math.ceil(clientHeight / ROW_HEIGHT) + 1));
    const kept = new Map([...this.window.children].map((row, offset) => [this.first + offset, row]));
    const wanted = Array.from({ length }, (_, offset) => kept.get(first + offset) ?? this.drawRow(first + offset));
    for (const row of kept.values()) if (!wanted.includes(row)) row.remove();
    wanted.forEach((row, offset) => row.isConnected || this.window.insertBefore(row, this.window.children[offset]));
    this.first = first;
    this.window.style.top = `${first * ROW_HEIGHT}px`;
  }
}

/** Adds each instruction's address and inlining chain, which is a list of frames with the innermost first. */
function prepare(program) {
  const chains = program.frames.map((frame) => {
    const chain = [];
    for (; frame; frame = program.frames[frame.caller]) chain.push(frame);
    return chain;
  });
  let [address, row, chain] = [0, 0, []];
  Object.assign(program, { addresses: [], chains: [], most: largest(program.hundredths) });
  for (const words of program.words) {
    while (program.sourceMap[row]?.[0] <= address) chain = chains[program.sourceMap[row++][1]];
    program.addresses.push(address);
    program.chains.push(chain);
    address += 4 * words;
  }
}

const shares = profile.files.map(() => new Map());
const mostOwn = largest(profile.lines.map((share) => share.own));
const view = { file: 0, program: profile.programs[0], place: null, instruction: null, shown: [] };
const isChosen = ({ file, line }) => file === view.place?.file && line === view.place?.line;

const source = new Rows(byId("source"), (index) => {
  const place = { file: view.file, line: index + 1 };
  const share = shares[view.file].get(place.line);
  const figures = [share?.own, share?.withInlined].map((cost) => (cost ? formatCost(cost) : ""));
  const row = makeRow([...figures, `${place.line}`], profile.files[view.file].lines[index] ?? "", () => choose(place));
  if (share) {
    shade(row, share.own, mostOwn);
    shade(row, share.withInlined > share.own ? share.withInlined : 0, profile.total, "--inlined-heat");
  }
  row.classList.toggle("idle", !share);
  row.classList.toggle("chosen", isChosen(place));
  return row;
});

const assembly = new Rows(byId("assembly"), (position) => {
  const { texts, text, runs, hundredths, addresses, chains, labels, most } = view.program;
  const index = view.shown[position];
  const figures = [
    runs[index] ? formatFineCost(hundredths[index] / 100) : "",
    runs[index] ? formatCount(runs[index]) : "",
    addresses[index].toString(16).toUpperCase().padStart(6, "0"),
    `${chains[index][0]?.line ?? ""}`,
  ];
  const label = labels[addresses[index]];
  const row = makeRow(figures, (label ? `${label}: ` : "") + texts[text[index]], () => chooseInstruction(index));
  shade(row, hundredths[index], most);
  row.classList.toggle("idle", !runs[index]);
  row.classList.toggle("related", chains[index].some(isChosen));
  row.classList.toggle("chosen", index === view.instruction);
  return row;
});

function showFile(file) {
  view.file = byId("file").selectedIndex = file;
  source.resize(Math.max(profile.files[file].lines.length, largest([...shares[file].keys()])));
}

function showPlace(place) {
  view.place = place;
  if (place.file !== view.file) showFile(place.file);
  source.reveal(place.line - 1);
}

/** Lists the instructions that pass the filters, and scrolls to those of the chosen line that ran first. */
function showAssembly() {
  const { runs, chains } = view.program;
  const [onlyLine, onlyRun] = [byId("only-line").checked && view.place, byId("only-run").checked];
  const isRelated = (index) => chains[index].some(isChosen);
  view.instruction = null;
  view.shown = [...runs.keys()].filter((index) => (!onlyRun || runs[index]) && (!onlyLine || isRelated(index)));
  byId("program").selectedIndex = profile.programs.indexOf(view.program);
  byId("count").textContent = `${formatCount(view.shown.length)} of ${formatCount(runs.length)}`;
  assembly.resize(view.shown.length);
  const executed = view.shown.findIndex((index) => runs[index] && isRelated(index));
  const first = executed >= 0 ? executed : view.shown.findIndex(isRelated);
  if (first >= 0) assembly.reveal(first);
}

function choose(place) {
  showPlace(place);
  const holding = [view.program, ...profile.programs].filter((program) => program.frames.some(isChosen));
  const hasRun = ({ runs, chains }) => runs.some((times, index) => times && chains[index].some(isChosen));
  view.program = holding.find(hasRun) ?? holding[0] ?? view.program;
  showAssembly();
  const cost = shares[place.file].get(place.line)?.withInlined;
  const absent = holding.length ? "its instructions never ran" : "no instructions of its own";
  const verdict = cost ? `${formatShare(cost)} of the run, with what was inlined into it` : absent;
  byId("origin").textContent = `${placeName(place)}: ${verdict}`;
}

function chooseInstruction(index) {
  const chain = view.program.chains[index];
  view.instruction = index;
  if (chain.length) showPlace(chain[0]);
  byId("origin").textContent =
    chain.map((frame) => `${frame.method} (${placeName(frame)})`).join(", inlined into ") || "No source position";
  assembly.draw();
}

/** The costliest line of a method. */
function placeOfMethod(name) {
  const frames = profile.programs.flatMap((program) => program.frames.filter((frame) => frame.method === name));
  const cost = (frame) => shares[frame.file].get(frame.line)?.withInlined ?? 0;
  return frames.sort((first, second) => cost(second) - cost(first))[0];
}

function fillTable(table, headings, items, describe) {
  table.createTHead().insertRow().append(...headings.map((heading) => element("th", heading)));
  const body = table.createTBody();
  for (const item of items.slice(0, MOST_TABLE_ROWS)) {
    const { cost, cells, place } = describe(item);
    const row = body.insertRow();
    row.append(...[formatShare(cost), formatCost(cost), ...cells].map((cell) => element("td", cell)));
    shade(row, cost, profile.total);
    if (place) {
      row.tabIndex = 0;
      row.addEventListener("click", () => choose(place));
      row.addEventListener("keydown", (event) => event.key === "Enter" && choose(place));
    }
  }
  if (items.length > MOST_TABLE_ROWS) {
    const rest = element("td", `and ${formatCount(items.length - MOST_TABLE_ROWS)} more`);
    body.insertRow().append(Object.assign(rest, { colSpan: headings.length }));
  }
}

function start() {
  profile.programs.forEach(prepare);
  for (const share of profile.lines) shares[share.file].set(share.line, share);
  document.title = byId("title").textContent = `Profile of ${profile.programs.map(({ name }) => name).join(", ")}`;
  byId("total").textContent = `Total cost ${formatCost(profile.total)}, where adding two ints costs 1`;

  fillTable(byId("events"), ["share", "cost", "calls", "mean", "worst", "event"], profile.events, (event) => ({
    cost: event.total,
    cells: [formatCount(event.calls), formatCost(event.total / event.calls), formatCost(event.worst), event.name],
  }));
  fillTable(byId("methods"), ["share", "own cost", "with inlined", "method"], profile.methods, (method) => ({
    cost: method.own,
    cells: [formatCost(method.withInlined), method.name],
    place: placeOfMethod(method.name),
  }));
  fillTable(byId("lines"), ["share", "own cost", "line"], profile.lines, (share) => ({
    cost: share.own,
    cells: [`${placeName(share)}\u2003${profile.files[share.file].lines[share.line - 1] ?? ""}`],
    place: share,
  }));

  byId("file").append(...profile.files.map(({ path }) => element("option", path)));
  byId("program").append(...profile.programs.map(({ name }) => element("option", name)));
  byId("file").addEventListener("change", ({ target }) => showFile(target.selectedIndex));
  byId("program").addEventListener("change", ({ target }) => {
    view.program = profile.programs[target.selectedIndex];
    showAssembly();
  });
  for (const id of ["only-line", "only-run"]) byId(id).addEventListener("change", showAssembly);
  byId("source").addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const line = view.place?.file === view.file ? view.place.line + step : 1;
    if (step && line >= 1 && line <= source.count) {
      event.preventDefault();
      choose({ file: view.file, line });
    }
  });

  if (profile.files.length) showFile(0);
  if (profile.lines.length) choose(profile.lines[0]);
  else showAssembly();
}

start();
