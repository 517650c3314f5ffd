import type { Shell } from "../vocabulary.ts";

export interface Starter {
  markup: string;
  /** Statements that run once the markup is in place. */
  setup: string;
  css: string;
}

/** The kit names an input after its placeholder, and its inner editor not at all. */
const NAME_FIELDS = `for (const field of this.querySelectorAll("field-ui")) {
  const label = field.querySelector("[slot=label]");
  label.id ||= "label-" + field.querySelector("[name]").getAttribute("name");
  for (const part of field.querySelectorAll("input-ui, [contenteditable]")) part.setAttribute("aria-labelledby", label.id);
}`;

const none = (title: string): Starter => ({
  markup: `<main>
  <card-ui>
    <header>
      <h1 slot="heading">${title}</h1>
      <text-ui slot="description" color="subtle">Your app is running. Change this card to make it yours.</text-ui>
    </header>
    <section>
      <col-ui gap="4">
        <field-ui label="Your name"><input-ui name="name" placeholder="Type a name"></input-ui></field-ui>
        <text-ui data-greeting role="status" color="subtle">Nobody has said hello yet.</text-ui>
      </col-ui>
    </section>
    <footer><button-ui slot="action" text="Say hello" icon="hand-waving" variant="primary"></button-ui></footer>
  </card-ui>
</main>`,
  setup: `${NAME_FIELDS}

const greet = () => {
  const name = this.querySelector("input-ui").value.trim() || "there";
  this.querySelector("[data-greeting]").textContent = "Hello, " + name + ".";
};
this.querySelector("button-ui").addEventListener("press", greet);
this.querySelector("input-ui").addEventListener("submit", greet);`,
  css: `main {
  max-inline-size: 30rem;
  margin: 18vh auto 0;
  padding: var(--a-space-4);
}`,
});

const admin = (title: string): Starter => ({
  markup: `<admin-shell>
  <admin-sidebar slot="leading">
    <admin-topbar slot="header"><text-ui data-workspace strong truncate>${title}</text-ui></admin-topbar>
    <section-ui>
      <nav-ui>
        <nav-item-ui icon="house" text="Overview" value="#overview" selected></nav-item-ui>
        <nav-item-ui icon="kanban" text="Projects" value="#projects"></nav-item-ui>
        <nav-item-ui icon="gear" text="Settings" value="#settings"></nav-item-ui>
      </nav-ui>
    </section-ui>
  </admin-sidebar>
  <admin-content>
    <admin-topbar>
      <button-ui data-sidebar-toggle="leading" icon="sidebar" variant="ghost" size="sm" aria-label="Toggle the sidebar"></button-ui>
      <breadcrumb-ui><span data-workspace>${title}</span><span data-view-name>Overview</span></breadcrumb-ui>
    </admin-topbar>
    <admin-scroll role="main">
      <admin-page>
        <admin-page-header>
          <header>
            <div><h1 data-view-name>Overview</h1></div>
            <p>This is sample content. Replace it with your own.</p>
          </header>
        </admin-page-header>
        <admin-page-body>
          <section>
            <col-ui gap="4" data-view="#overview">
              <grid-ui columns="auto-fit" min-column-width="11rem" gap="4">
                <card-ui><section><stat-ui label="Open projects" value="12" change="+2" trend="up"></stat-ui></section></card-ui>
                <card-ui><section><stat-ui label="Tasks done" value="148" change="+9%" trend="up"></stat-ui></section></card-ui>
                <card-ui><section><stat-ui label="Due this week" value="5" change="No change" trend="flat"></stat-ui></section></card-ui>
              </grid-ui>
              <table-ui aria-label="Projects" wrap></table-ui>
            </col-ui>
            <col-ui gap="4" data-view="#projects" hidden>
              <field-ui label="New project"><input-ui name="project" placeholder="Type a name, then press Enter"></input-ui></field-ui>
              <table-ui aria-label="Projects" wrap></table-ui>
            </col-ui>
            <col-ui gap="4" data-view="#settings" hidden>
              <field-ui label="Workspace name"><input-ui name="workspace" value="${title}"></input-ui></field-ui>
              <row-ui gap="4"><button-ui data-save text="Save" variant="primary"></button-ui></row-ui>
              <text-ui role="status" color="subtle"></text-ui>
            </col-ui>
          </section>
        </admin-page-body>
      </admin-page>
    </admin-scroll>
  </admin-content>
</admin-shell>`,
  setup: `${NAME_FIELDS}

// An item's value is a view's #name, or the address of another page.
const nav = this.querySelector("nav-ui");
nav.addEventListener("nav-select", ({ detail }) => {
  if (detail.value) location.href = detail.value;
});
const showView = () => {
  const items = [...nav.querySelectorAll("nav-item-ui")];
  const current = items.find((item) => item.value === location.hash) ?? items[0];
  for (const item of items) item.toggleAttribute("selected", item === current);
  for (const view of this.querySelectorAll("[data-view]")) view.hidden = view.dataset.view !== current.value;
  for (const name of this.querySelectorAll("[data-view-name]")) name.textContent = current.text;
};
addEventListener("hashchange", showView);
showView();

// On a phone the sidebar keeps only its icons, so each item needs a name of its own.
for (const item of nav.querySelectorAll("nav-item-ui")) item.setAttribute("aria-label", item.text);
const sidebar = this.querySelector("admin-sidebar");
const phone = matchMedia("(max-width: 40rem)");
phone.onchange = () => (phone.matches ? sidebar.collapse() : sidebar.expand());
phone.onchange();
// Opened there, it floats over the content until something is chosen.
const dismiss = () => phone.matches && sidebar.collapse();
nav.addEventListener("nav-select", dismiss);
addEventListener("click", ({ target }) => target.closest("[data-sidebar-toggle], admin-sidebar > admin-topbar") || dismiss());
addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
this.querySelector("[data-sidebar-toggle]").addEventListener("press", () => {
  if (phone.matches) requestAnimationFrame(() => sidebar.collapsed || nav.querySelector("[selected]")?.focus());
});

const projects = [
  { project: "Website", status: "Active", tasks: 8 },
  { project: "Mobile app", status: "In review", tasks: 3 },
  { project: "Billing", status: "Planned", tasks: 14 },
];
const showProjects = () => {
  for (const table of this.querySelectorAll("table-ui")) {
    table.columns = [
      { key: "project", label: "Project" },
      { key: "status", label: "Status" },
      { key: "tasks", label: "Tasks" },
    ];
    table.data = [...projects];
  }
};
showProjects();
const newProject = this.querySelector("[name=project]");
newProject.addEventListener("submit", () => {
  if (newProject.value.trim()) projects.push({ project: newProject.value.trim(), status: "Planned", tasks: 0 });
  newProject.value = "";
  showProjects();
});

const workspace = this.querySelector("[name=workspace]");
const save = () => {
  // Send the settings to your own service here.
  for (const name of this.querySelectorAll("[data-workspace]")) name.textContent = workspace.value;
  this.querySelector("[data-view] > [role=status]").textContent = "Saved until this page is closed.";
};
this.querySelector("[data-save]").addEventListener("press", save);
workspace.addEventListener("submit", save);`,
  css: `:scope admin-sidebar[collapsed] [data-workspace] {
  display: none;
}

@media (max-width: 40rem) {
  :scope admin-sidebar {
    position: fixed;
    inset-block: 0;
    inset-inline-start: 0;
    z-index: 10;
    background: var(--a-bg);
    transition: none;
  }

  :scope admin-sidebar:not([collapsed]) {
    box-shadow: 0 0 0 100vmax color-mix(in srgb, var(--a-fg) 40%, transparent);
  }

  /* The room of the sidebar's icons. */
  :scope admin-content {
    margin-inline-start: 3rem;
  }
}`,
});

const chat = (title: string): Starter => ({
  markup: `<chat-shell role="main">
  <chat-header><h1 slot="name">${title}</h1></chat-header>
  <chat-thread empty>
    <chat-empty>
      <empty-state-ui icon="chat-circle" heading="Start a conversation" description="Type a message below."></empty-state-ui>
    </chat-empty>
  </chat-thread>
  <chat-composer><chat-input-ui placeholder="Write a message"></chat-input-ui></chat-composer>
</chat-shell>`,
  setup: `const chat = this.querySelector("chat-shell");
const input = this.querySelector("chat-input-ui");
input.querySelector("[contenteditable]").setAttribute("aria-label", "Message");
// The shell's own submit event leaves the images out, so this listens to the composer.
chat.addEventListener("composer-submit", ({ detail: { text, attachments } }) => {
  // Enter also sends the text box's own event, which holds nothing.
  if (!attachments) return;
  input.clear();
  const bubble = chat.appendMessage({ role: "user", content: text }).querySelector("[data-bubble]");
  for (const { dataUrl, name } of attachments) bubble.append(Object.assign(new Image(), { src: dataUrl, alt: name }));
  // Ask your own service for the answer here.
  const answer = text ? "You wrote: " + text : "You sent an image.";
  chat.appendMessage({ role: "assistant", content: answer, render: true });
});`,
  css: `chat-shell {
  block-size: 100dvh;
  max-inline-size: 52rem;
  margin-inline: auto;
}

[data-bubble] img {
  display: block;
  max-inline-size: min(100%, 20rem);
  margin-block-start: var(--a-space-2);
}

/* Remove this rule to offer a choice of models. */
chat-input-ui [slot="model"] {
  display: none;
}

h1 {
  font: inherit;
  font-weight: 600;
  margin: 0;
}`,
});

const editor = (title: string): Starter => ({
  markup: `<editor-shell>
  <editor-toolbar><span slot="title">${title}</span></editor-toolbar>
  <editor-sidebar slot="leading">
    <pane-ui side="leading" resizable>
      <header>Layers</header>
      <section>
        <nav-ui variant="section"><nav-item-ui icon="text-t" text="Headline" selected></nav-item-ui></nav-ui>
      </section>
    </pane-ui>
  </editor-sidebar>
  <editor-canvas role="main">
    <card-ui><section><h1>A blank page</h1></section></card-ui>
  </editor-canvas>
  <editor-sidebar slot="trailing">
    <pane-ui side="trailing" resizable>
      <header>Properties</header>
      <section><field-ui label="Headline"><input-ui name="headline" value="A blank page"></input-ui></field-ui></section>
    </pane-ui>
  </editor-sidebar>
  <editor-statusbar><span slot="status">Edit the headline to see the canvas change</span></editor-statusbar>
</editor-shell>`,
  setup: `${NAME_FIELDS}

const headline = this.querySelector("input-ui");
headline.addEventListener("input", () => {
  this.querySelector("h1").textContent = headline.value;
});`,
  css: `:scope > editor-shell {
  block-size: 100dvh;
}

editor-canvas card-ui {
  margin: var(--a-space-8);
  padding: var(--a-space-9);
}

/* A phone has no room beside the canvas, so the properties go under it. */
@media (max-width: 48rem) {
  :scope > editor-shell {
    grid-template: "toolbar" auto "canvas" 1fr "trailing" auto "statusbar" auto / minmax(0, 1fr);
  }

  :scope editor-sidebar[slot="leading"] {
    display: none;
  }

  :scope editor-sidebar,
  :scope pane-ui {
    /* A pane sets its own width inline. */
    inline-size: 100% !important;
    max-inline-size: none;
  }

  editor-canvas card-ui {
    margin: var(--a-space-4);
    padding: var(--a-space-4);
  }
}`,
});

const simple = (title: string): Starter => ({
  markup: `<simple-shell centered role="main">
  <simple-hero>
    <h1 slot="heading">${title}</h1>
    <p slot="lede">Say in one sentence what it does, and for whom.</p>
  </simple-hero>
  <simple-content>
    <card-ui>
      <section>
        <col-ui gap="4">
          <field-ui label="Email"><input-ui type="email" name="email" placeholder="you@example.com"></input-ui></field-ui>
          <button-ui text="Get started" variant="primary" stretch></button-ui>
          <text-ui role="status" color="subtle">This form is not connected to a service yet.</text-ui>
        </col-ui>
      </section>
    </card-ui>
  </simple-content>
</simple-shell>`,
  setup: `${NAME_FIELDS}

const start = () => {
  // Send the address to your own service here.
  this.querySelector("[role=status]").textContent = "You entered: " + this.querySelector("input-ui").value;
};
this.querySelector("button-ui").addEventListener("press", start);
this.querySelector("input-ui").addEventListener("submit", start);`,
  css: `:scope simple-content {
  max-inline-size: 26rem;
}`,
});

export const STARTERS: Record<Shell, (title: string) => Starter> = { none, admin, chat, editor, simple };
