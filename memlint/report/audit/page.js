const PAGE = 20; // findings of one rule that are shown before a button asks for more
const FEW = 30; // so few findings are shown unfolded
const form = document.querySelector(".filters");
const cards = [...document.querySelectorAll("article")];
const room = new Map();

// Persian is typed with either yeh and kaf, and with a half-space, a space or nothing inside a word.
function folded(text) {
  return text.normalize("NFC").toLowerCase().replace(/[يى]/g, "ی").replace(/ك/g, "ک").replace(/\u200c/g, " ");
}

const searched = new Map(
  cards.map((card) => {
    const text = [...card.querySelectorAll(".searched")].map((part) => part.textContent).join(" ");
    return [card, folded(text).replace(/([\u0600-\u06ff]) +(?=[\u0600-\u06ff])/g, "$1")];
  }),
);

function matching() {
  const chosen = [...form.querySelectorAll("select")].filter((select) => select.value);
  const words = folded(form.elements.search.value).split(/\s+/);
  const matches = (card) =>
    chosen.every((select) => card.dataset[select.name] === select.value) &&
    words.every((word) => searched.get(card).includes(word));
  return new Set(cards.filter(matches));
}

function show(unfold) {
  const found = matching();
  const stores = new Set([...found].map((card) => card.dataset.store));
  for (const group of document.querySelectorAll(".group")) {
    const all = [...group.querySelectorAll("article")];
    const own = all.filter((card) => found.has(card));
    group.hidden = !own.length;
    group.querySelector(".count").textContent = own.length;
    if (group.matches(".of-store")) {
      if (unfold && (found.size <= FEW || stores.size === 1)) group.open = true;
      continue;
    }
    if (unfold) group.open = found.size <= FEW;
    const shown = new Set(own.slice(0, room.get(group) ?? (found.size <= FEW ? FEW : PAGE)));
    for (const card of all) card.hidden = !shown.has(card);
    const more = group.querySelector(".more");
    more.hidden = shown.size === own.length;
    more.textContent = `Show the other ${own.length - shown.size}`;
  }
  form.querySelector("output").value = `${found.size} of ${cards.length}`;
}

// The filters live in the history entry, so that they still apply after Back.
function remember() {
  history.replaceState(Object.fromEntries(new FormData(form)), "");
}

if (form) {
  for (const [name, value] of Object.entries(history.state ?? {})) form.elements[name].value = value;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    remember();
    show(true);
  });
  addEventListener("hashchange", remember);
  show(true);
}

document.addEventListener("click", async ({ target }) => {
  if (target.matches(".more")) {
    room.set(target.parentNode, Infinity);
    show(false);
  } else if (target.matches(".copy")) {
    getSelection().selectAllChildren(target.previousElementSibling);
    await navigator.clipboard.writeText(target.previousElementSibling.textContent);
    target.textContent = "Copied";
  } else if (target.closest("a")) {
    document.querySelector(target.closest("a").hash).parentNode.open = true;
  }
});

function scrollToCuts(store) {
  for (const cut of store.querySelectorAll(".cut")) {
    cut.parentNode.scrollTop = cut.offsetTop - cut.parentNode.clientHeight / 2;
  }
}

for (const store of document.querySelectorAll(".store")) store.addEventListener("toggle", () => scrollToCuts(store));
scrollToCuts(document);
