const PAGE = 20; // A rule shows so many cards before a button asks for more.
const FEW = 30; // So few cards are shown unfolded.
const COPIED_MS = 1500;
const form = document.querySelector(".filters");
const cards = [...document.querySelectorAll("article")];
const folds = [...document.querySelectorAll("details")];
const shownWhole = new Set();

// Persian is typed with either yeh and kaf, and with a half-space, a space or nothing inside a word.
function folded(text) {
  return text.normalize("NFC").toLowerCase().replace(/[يى]/g, "ی").replace(/ك/g, "ک").replace(/\u200c/g, " ");
}

function searchable(parts) {
  const text = [...parts].map((part) => part.textContent).join(" ");
  return folded(text).replace(/([\u0600-\u06ff]) +(?=[\u0600-\u06ff])/g, "$1");
}

const searched = new Map(cards.map((card) => [card, searchable(card.querySelectorAll(".searched"))]));

// A card may stand for a group, and each finding of it counts.
function total(someCards) {
  return someCards.reduce((sum, card) => sum + Number(card.dataset.count), 0);
}

// A search shows the cut lines of an index that have its words.
function showCutLines(words, unfold) {
  for (const list of document.querySelectorAll("article .cut-lines")) {
    const lines = [...list.querySelectorAll(".line")];
    const found = new Set(lines.filter((line) => words.length && words.every((word) => searchable([line]).includes(word))));
    for (const line of lines) line.hidden = found.size > 0 && !found.has(line);
    if (unfold) list.open = found.size > 0;
  }
}

function show(unfold) {
  const chosen = [...form.querySelectorAll("select")].filter((select) => select.value);
  const words = folded(form.elements.search.value).split(/\s+/).filter(Boolean);
  const matches = (card) =>
    chosen.every((select) => card.dataset[select.name] === select.value) &&
    words.every((word) => searched.get(card).includes(word));
  const found = new Set(cards.filter(matches));
  const stores = new Set([...found].map((card) => card.dataset.store));
  for (const group of document.querySelectorAll(".group")) {
    const all = [...group.querySelectorAll("article")];
    const own = all.filter((card) => found.has(card));
    group.hidden = !own.length;
    group.querySelector(".count").textContent = total(own);
    if (group.matches(".of-store")) {
      if (unfold && (found.size <= FEW || stores.size === 1)) group.open = true;
      continue;
    }
    if (unfold) group.open = found.size <= FEW;
    const shown = new Set(found.size <= FEW || shownWhole.has(group) ? own : own.slice(0, PAGE));
    for (const card of all) card.hidden = !shown.has(card);
    const more = group.querySelector(".more");
    more.hidden = shown.size === own.length;
    more.textContent = `Show the other ${total(own.slice(shown.size))}`;
  }
  showCutLines(words, unfold);
  form.parentNode.classList.toggle("filtered", chosen.length + words.length > 0);
  form.querySelector("output").value = `${total([...found])} of ${total(cards)}`;
}

// The filters and the folds live in the history entry, so that Back finds the page as it was left.
function remember() {
  const filters = form ? Object.fromEntries(new FormData(form)) : {};
  const whole = [...shownWhole].map((group) => folds.indexOf(group));
  history.replaceState({ filters, whole, open: folds.map((fold) => fold.open) }, "");
}

const left = history.state?.open?.length === folds.length ? history.state : { filters: {}, whole: [], open: [] };
for (const number of left.whole) shownWhole.add(folds[number]);
if (form) {
  for (const [name, value] of Object.entries(left.filters)) form.elements[name].value = value;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    show(true);
    remember();
    if (form.parentNode.getBoundingClientRect().top < 0) scrollBy(0, form.parentNode.getBoundingClientRect().top);
  });
  show(true);
}
left.open.forEach((open, number) => (folds[number].open = open));
addEventListener("hashchange", remember);

// A browser limits how often the history entry may be written, and one filter toggles hundreds of folds.
let soon;
function rememberSoon() {
  clearTimeout(soon);
  soon = setTimeout(remember);
}
document.addEventListener("toggle", rememberSoon, true);

function follow(link) {
  const place = document.querySelector(link.hash);
  if (place.hidden) {
    form.reset();
    show(false);
  }
  place.open = true;
  place.querySelector(".of-rule:not([hidden])")?.setAttribute("open", "");
}

document.addEventListener("click", async ({ target }) => {
  if (target.matches(".more")) {
    const hidden = [...target.parentNode.querySelectorAll("article[hidden]")];
    shownWhole.add(target.parentNode);
    show(false);
    remember();
    hidden.find((card) => !card.hidden).focus();
  } else if (target.matches(".copy")) {
    getSelection().selectAllChildren(target.previousElementSibling);
    await navigator.clipboard.writeText(target.previousElementSibling.textContent);
    target.textContent = "Copied";
    setTimeout(() => (target.textContent = "Copy"), COPIED_MS);
  } else if (target.closest("a")) {
    follow(target.closest("a"));
  }
});

function scrollToCuts(store) {
  for (const cut of store.querySelectorAll(".cut")) {
    cut.parentNode.scrollTop = cut.offsetTop - cut.parentNode.clientHeight / 2;
  }
}

for (const store of document.querySelectorAll(".store")) {
  store.addEventListener("toggle", () => scrollToCuts(store));
  scrollToCuts(store);
}
