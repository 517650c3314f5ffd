// Breaks a page in the one way that `order` names.
const hasOwnWords = (each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim().length > 5);
const texts = () => visible("h1, h2, h3, h4, h5, p, td, label, li, div, span").filter(hasOwnWords);
const lines = () => texts().filter((each) => !/inline|table/.test(getComputedStyle(each).display));
const buttons = () =>
  visible("button:enabled, a.btn[href='#']").filter((each) => !/log ?out|sign ?out/i.test(shown(each)));
const important = (element, css) => {
  element.dataset.seeded = "";
  addStyle(css.replaceAll("&", "[data-seeded]").replaceAll(";", " !important;"));
};
const onPress = (element, run) =>
  element.addEventListener("click", (event) => [event.stopImmediatePropagation(), event.preventDefault(), run()], true);
const groundOf = (element) => {
  const { backgroundColor } = getComputedStyle(element);
  return backgroundColor.startsWith("rgba")
    ? element.parentElement
      ? groundOf(element.parentElement)
      : "white"
    : backgroundColor;
};
const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
const body = () => everything().slice(0, 1);

const FAULTS = {
  exception: [body, () => setTimeout(() => window.account.plan, pick([0, 300, 900]))],
  "missing-script": [body, () => add("script", { src: "assets/widgets.js" })],
  "missing-image": [() => visible("img"), (image) => Object.assign(image, { srcset: "", src: "img/moved.jpg" })],
  "failed-data": [body, () => fetch("/api/summary").catch(() => {})],
  junk: [
    texts,
    (element) =>
      element.replaceChildren(pick(["undefined", "$NaN", "[object Object]", "Due Invalid Date", "Hi, undefined"])),
  ],
  "dead-link": [() => visible("a[href]").filter(shown), (link) => link.setAttribute("href", "/account/plan")],
  "too-wide": [lines, (element) => important(element, `& { min-width: ${pick([520, 760, 1100])}px; }`)],
  "wide-in-a-range": [
    lines,
    (element) => important(element, "@media (min-width: 641px) and (max-width: 670px) { & { min-width: 900px; } }"),
  ],
  "cut-below": [
    lines,
    (element) =>
      important(element, `& { height: ${element.offsetHeight / 2}px; min-height: 0; padding: 0; overflow: hidden; }`),
  ],
  "cut-beside": [
    lines,
    (element) =>
      important(
        element,
        "& { width: 28px; max-width: 28px; padding: 0; white-space: nowrap; overflow: hidden; text-overflow: clip; }",
      ),
  ],
  "same-colour": [texts, (element) => important(element, `& { color: ${groundOf(element)}; }`)],
  overlap: [
    () => lines().filter((each) => each.previousElementSibling && lines().includes(each.previousElementSibling)),
    (element) => {
      const distance = element.getBoundingClientRect().top - element.previousElementSibling.getBoundingClientRect().top;
      important(element, `& { position: relative; top: ${3 - distance}px; }`);
    },
  ],
  covered: [
    () => visible("button:enabled, a[href]").filter(shown),
    (element) => {
      if (getComputedStyle(element.parentElement).position === "static")
        element.parentElement.style.position = "relative";
      element.after(Object.assign(document.createElement("div"), { style: "position:absolute;inset:0;z-index:50" }));
    },
  ],
  sheet: [
    body,
    () => add("div", { style: `position:fixed;inset:0;z-index:9999;background:${pick(["none", "#fff3"])}` }),
  ],
  "press-throws": [buttons, (button) => onPress(button, () => window.store.save())],
  "press-blanks": [buttons, (button) => onPress(button, () => document.body.replaceChildren())],
  trap: [
    buttons,
    (button) =>
      onPress(button, () =>
        add("div", {
          style: "position:fixed;inset:0;z-index:9999;background:#0007",
          innerHTML:
            '<div style="margin:20vh auto;width:260px;padding:16px;background:#fff;color:#000"><h3>Are you sure?</h3><button>Cancel</button></div>',
        }),
      ),
  ],
  unenforced: [
    () =>
      visible("form input:is([type=text], [type=email])").filter(({ form }) =>
        form.querySelector("[type=submit], button:not([type])"),
      ),
    (field) => {
      Object.assign(field, { required: true, value: "" }).form.noValidate = true;
      field.form.addEventListener("submit", (event) => [
        event.preventDefault(),
        fetch("/api/save", { method: "POST" }),
      ]);
    },
  ],
};

addEventListener("load", () => {
  const [candidates, seed] = FAULTS[order.change] ?? [];
  const element = candidates && choose(candidates());
  if (!element) return;
  tell({ labels: [shown(element).slice(0, 60)], at: everything().indexOf(element) });
  state = order.seed;
  seed(element);
});
