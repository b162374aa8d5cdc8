// @ts-check
// Keeps the followers' page current, and builds a player's card from what the page already holds.
// Old phones come here too, so it avoids recent syntax.
(() => {
  const HOLD_MS = 35000; // the host answers within 25 s, so a longer silence is a lost signal
  const CHECK_MS = 8000;
  const PAUSE_MS = 250;
  const RETRY_MS = 2000;
  const STORED = `berger.follows:${location.pathname}`;
  const lang = document.documentElement.lang;
  /** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
  const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));
  /** @type {(selector: string, root?: ParentNode) => HTMLElement} Of what the page always has. */
  const one = (selector, root = document) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @type {(element: Element, selector: string) => HTMLElement} */
  const around = (element, selector) => /** @type {HTMLElement} */ (element.closest(selector));
  /** @param {HTMLElement} element */
  const copyOf = (element) => /** @type {HTMLElement} */ (element.cloneNode(true));
  /** @param {string} html */
  const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
  /** @typedef {"live" | "lost" | "gone"} State */
  /** @typedef {State | "revision" | "follow" | "followTeam" | "unfollow" | "close" | "round"} Word */
  const words = () => /** @type {Record<Word, string>} */ (one("main").dataset);
  if (!words().revision) return;

  /**
   * @template {keyof HTMLElementTagNameMap} Name
   * @param {Name} name @param {string} className @param {(Node | string)[]} children
   */
  function make(name, className, ...children) {
    const element = document.createElement(name);
    element.className = className;
    element.append(...children);
    return element;
  }

  /** @param {string} className @param {string} text @param {() => void} onclick */
  function button(className, text, onclick) {
    return Object.assign(make("button", className, text), { onclick });
  }

  /** @param {Date} date */
  function timeText(date) {
    /** @type {Intl.DateTimeFormatOptions} */
    const day = date.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "long" };
    return date.toLocaleString(
      lang,
      Object.assign(day, { hour: "2-digit", minute: "2-digit", hour12: false }),
    );
  }

  /** @type {string[]} */
  let followed = [];
  try {
    followed = (localStorage.getItem(STORED) || "").split(" ").filter((id) => /^[pt]\d+$/.test(id));
  } catch (_blocked) {
    // The choice then lasts until the page is closed.
  }

  /** @param {string} id */
  function toggleFollowing(id) {
    followed = followed.includes(id) ? followed.filter((other) => other !== id) : [...followed, id];
    try {
      localStorage.setItem(STORED, followed.join(" "));
    } catch (_blocked) {}
    showFollowed();
    closeCard();
    if (followed.includes(id)) setTimeout(() => scrollTo(0, 0), 100);
  }

  /** @type {(id: string, within: string) => HTMLElement[]} */
  const rowsOf = (id, within) => all(`${within} a[href="#${id}"]`).map((link) => around(link, "tr, p"));

  /**
   * The player's rows from these sections, as one table. `byRound` puts the round where the board was.
   * @param {string} id @param {string[]} within @param {boolean} byRound
   */
  function gamesOf(id, within, byRound) {
    /** @param {HTMLElement} row */
    const roundOf = (row) => around(row, "[data-round]").dataset.round || "";
    const rows = within.flatMap((section) => rowsOf(id, section)).sort((a, b) => +roundOf(a) - +roundOf(b));
    if (!rows.length) return [];
    const copies = rows.map((row) => {
      const whole = Object.assign(make("td", "free", row.textContent), { colSpan: 3 });
      const copy = row.matches("p") ? make("tr", "", make("td", ""), whole) : copyOf(row);
      if (byRound) one("td", copy).textContent = roundOf(row);
      copy.classList.remove("followed");
      for (const link of all(`a[href="#${id}"]`, copy)) link.replaceWith(make("b", "", link.textContent));
      return copy;
    });
    const heads = rows.filter((row) => row.matches("tr")).map((row) => one("thead", around(row, "table")));
    // One heading fits only rows of one kind, and that of a team event is about the teams.
    const isOneKind = new Set(heads.map((each) => each.textContent)).size === 1;
    const head = isOneKind && !(id[0] === "p" && all(".match").length) ? heads.slice(0, 1).map(copyOf) : [];
    if (byRound) for (const each of head) one("th", each).textContent = words().round;
    return [make("table", "boards", ...head, make("tbody", "", ...copies))];
  }

  function showFollowed() {
    const present = followed.filter((id) => document.getElementById(id));
    one("#mine").textContent = "";
    for (const row of all(".followed")) row.classList.remove("followed");
    for (const id of present) {
      const headline = Object.assign(make("a", "", one(`#${id} h3`).textContent), { href: `#${id}` });
      const games = gamesOf(id, ["#round"], false);
      const round = games.length ? [make("small", "", one("#round h2").textContent)] : [];
      one("#mine").append(make("div", "", headline, ...round, ...games));
      for (const row of rowsOf(id, "main > section")) row.classList.add("followed");
    }
  }

  /** @param {Element} element */
  const hasFocus = (element) => element === document.activeElement;

  const card = make("dialog", "");
  const hasDialog = "showModal" in card;
  let isCardInHistory = false;
  const shownId = () =>
    /^#[pt]\d+$/.test(location.hash) && all(location.hash).length ? location.hash.slice(1) : "";

  const working = { revision: "", page: parsed(""), isComing: false };

  /**
   * What has come of this revision. Otherwise it is fetched, and the card is drawn again.
   * @param {string} id
   */
  function workingOf(id) {
    const { revision } = words();
    if (working.revision === revision) return all(`[data-of="${id}"]`, working.page).map(copyOf);
    if (!working.isComing) {
      working.isComing = true;
      fetch(`${location.pathname}/working?lang=${lang}`)
        .then((response) => (response.ok ? response.text() : Promise.reject()))
        .then((html) => Object.assign(working, { revision, page: parsed(html), isComing: false }))
        .then(showCard, () => Object.assign(working, { isComing: false }));
    }
    return [];
  }

  function showCard() {
    const id = shownId();
    if (!id) return void (card.open && card.close());
    const [headline, rest] = [copyOf(one(`#${id} h3`)), all(`#${id} > :not(h3)`).map(copyOf)];
    const follows = followed.includes(id);
    const focused = all("button, a", card).findIndex(hasFocus);
    card.setAttribute("aria-label", headline.textContent);
    card.textContent = "";
    card.append(
      make(
        "div",
        "",
        make("header", "", headline, button("", words().close, closeCard)),
        ...rest,
        button(
          follows ? "" : "primary",
          words()[follows ? "unfollow" : id[0] === "t" ? "followTeam" : "follow"],
          () => toggleFollowing(id),
        ),
        ...gamesOf(id, ["#round", "#previous", "#others"], true),
        ...all(`.tie[data-players~="${id}"]`, one("main")).map(copyOf),
        ...workingOf(id),
      ),
    );
    if (!card.open) card.showModal();
    else (all("button, a", card)[focused] || one("button", card)).focus({ preventScroll: true });
  }

  /** An open card is a step in the history, so that Back closes it and stays on the page. */
  function closeCard() {
    if (!shownId()) return;
    history.replaceState(null, "", location.pathname + location.search);
    if (isCardInHistory) history.back();
    isCardInHistory = false;
    showCard();
  }

  /** @param {MouseEvent} click */
  function openCard(click) {
    if (click.target === card) return closeCard();
    const link = click.target instanceof Element && click.target.closest("a");
    if (!link || !/^#[pt]\d+$/.test(link.hash)) return;
    click.preventDefault();
    isCardInHistory = isCardInHistory || !card.open;
    history[card.open ? "replaceState" : "pushState"](null, "", link.hash);
    showCard();
  }

  function decorate() {
    one("time").textContent = timeText(new Date(one("time").getAttribute("datetime") || ""));
    showFollowed();
    if (hasDialog) showCard();
  }

  /** @param {string} html */
  function adopt(html) {
    const fresh = parsed(html);
    const [main] = all("main[data-revision]", fresh);
    if (!main) throw new Error("not the event's page"); // such as a Wi-Fi login
    if (main.dataset.revision === words().revision) return;
    const opened = all("details[open]").map(({ id }) => id);
    const scrolled = all("main .scroller").map(({ scrollLeft }) => scrollLeft);
    const stops = () => all("main a, main summary, main .scroller");
    const focused = stops().findIndex(hasFocus);
    const top = scrollY;
    for (const details of all("details", main)) details.toggleAttribute("open", opened.includes(details.id));
    one("main").replaceWith(main);
    one("time").replaceWith(one("time", fresh));
    document.title = fresh.title;
    decorate();
    all("main .scroller").forEach((scroller, index) => {
      scroller.scrollLeft = scrolled[index] || 0;
    });
    const same = stops()[focused];
    if (same) same.focus({ preventScroll: true });
    if (scrollY !== top) scrollTo(0, top);
  }

  let heard = new Date();
  /** @type {AbortController | undefined} */
  let request;
  let timer = 0;

  /** @param {State} state */
  function signal(state) {
    const text = words()[state].replace("{time}", timeText(heard));
    one("#signal").className = state;
    if (one("#signal").textContent !== text) one("#signal").textContent = text;
  }

  function stop() {
    clearTimeout(timer);
    if (request) request.abort();
    request = undefined;
  }

  /** @param {boolean} waits Lets the host hold the answer until there is news, not answer at once. */
  async function ask(waits) {
    stop();
    if (document.hidden) return;
    const mine = new AbortController();
    request = mine;
    timer = window.setTimeout(() => mine.abort(), waits ? HOLD_MS : CHECK_MS);
    /** @type {State} */
    let state = "lost";
    try {
      const after = waits ? `&after=${words().revision}` : "";
      const response = await fetch(`?lang=${lang}${after}`, { signal: mine.signal });
      if (response.status === 200) adopt(await response.text());
      if (response.ok) state = "live";
      else if (response.status === 404 && (await response.json()).code === "host-no-event") state = "gone";
    } catch (_unreachable) {}
    if (request !== mine) return;
    stop();
    if (state === "live") heard = new Date();
    signal(state);
    if (state === "gone") return one("main").classList.add("gone");
    const isLive = state === "live";
    timer = window.setTimeout(() => ask(isLive), isLive ? PAUSE_MS : RETRY_MS * (1 + Math.random()));
  }

  function wake() {
    if (Date.now() - heard.getTime() > HOLD_MS) signal("lost");
    ask(false);
  }

  if (hasDialog) {
    document.documentElement.className = "has-dialog";
    document.body.append(card);
    document.addEventListener("click", openCard);
    card.addEventListener("close", () => card.open || closeCard());
    addEventListener("popstate", () => {
      isCardInHistory = false;
      showCard();
    });
  }
  document.addEventListener("visibilitychange", wake);
  for (const moment of ["online", "offline", "pageshow"]) addEventListener(moment, wake);
  decorate();
})();
