import type { Shell } from "../vocabulary.ts";

export interface Starter {
  markup: string;
  /** Statements that run once the markup is in place. */
  setup: string;
  css: string;
}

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
  setup: `this.querySelector("button-ui").addEventListener("press", () => {
  const name = this.querySelector("input-ui").value.trim() || "there";
  this.querySelector("[data-greeting]").textContent = "Hello, " + name + ".";
});`,
  css: `main {
  max-inline-size: 30rem;
  margin: 18vh auto 0;
  padding: var(--a-space-4);
}`,
});

const admin = (title: string): Starter => ({
  markup: `<admin-shell>
  <admin-sidebar slot="leading">
    <admin-topbar slot="header"><text-ui strong truncate>${title}</text-ui></admin-topbar>
    <section-ui>
      <nav-ui>
        <nav-item-ui icon="house" text="Overview" selected></nav-item-ui>
        <nav-item-ui icon="kanban" text="Projects"></nav-item-ui>
        <nav-item-ui icon="gear" text="Settings"></nav-item-ui>
      </nav-ui>
    </section-ui>
  </admin-sidebar>
  <admin-content>
    <admin-topbar>
      <button-ui data-sidebar-toggle="leading" icon="sidebar" variant="ghost" size="sm" aria-label="Toggle the sidebar"></button-ui>
      <breadcrumb-ui><span>${title}</span><span>Overview</span></breadcrumb-ui>
    </admin-topbar>
    <admin-scroll role="main">
      <admin-page>
        <admin-page-header>
          <header>
            <div><h1>Overview</h1></div>
            <p>These are sample figures. Replace them with your own.</p>
          </header>
        </admin-page-header>
        <admin-page-body>
          <section>
            <col-ui gap="4">
              <grid-ui columns="3" gap="4">
                <card-ui><section><stat-ui label="Open projects" value="12" change="+2" trend="up"></stat-ui></section></card-ui>
                <card-ui><section><stat-ui label="Tasks done" value="148" change="+9%" trend="up"></stat-ui></section></card-ui>
                <card-ui><section><stat-ui label="Due this week" value="5" change="No change" trend="flat"></stat-ui></section></card-ui>
              </grid-ui>
              <table-ui aria-label="Projects"></table-ui>
            </col-ui>
          </section>
        </admin-page-body>
      </admin-page>
    </admin-scroll>
  </admin-content>
</admin-shell>`,
  setup: `const table = this.querySelector("table-ui");
table.columns = [
  { key: "project", label: "Project" },
  { key: "status", label: "Status" },
  { key: "tasks", label: "Open tasks" },
];
table.data = [
  { project: "Website", status: "In progress", tasks: 8 },
  { project: "Mobile app", status: "In review", tasks: 3 },
  { project: "Billing", status: "Planned", tasks: 14 },
];`,
  css: "",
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
chat.addEventListener("submit", (event) => {
  if (event.target !== chat) return;
  chat.appendMessage({ role: "user", content: event.detail.text });
  // Ask your own service for the answer here.
  chat.appendMessage({ role: "assistant", content: "You wrote: " + event.detail.text, render: true });
});`,
  css: `chat-shell {
  block-size: 100dvh;
  max-inline-size: 52rem;
  margin-inline: auto;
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
      <section><field-ui label="Headline"><input-ui aria-label="Headline" value="A blank page"></input-ui></field-ui></section>
    </pane-ui>
  </editor-sidebar>
  <editor-statusbar><span slot="status">Edit the headline to see the canvas change</span></editor-statusbar>
</editor-shell>`,
  setup: `const headline = this.querySelector("input-ui");
headline.addEventListener("input", () => {
  this.querySelector("h1").textContent = headline.value;
});`,
  css: `:scope > editor-shell {
  block-size: 100dvh;
}

editor-canvas card-ui {
  margin: var(--a-space-8);
  padding: var(--a-space-9);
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
  setup: `this.querySelector("button-ui").addEventListener("press", () => {
  // Send the address to your own service here.
  this.querySelector("[role=status]").textContent = "You entered: " + this.querySelector("input-ui").value;
});`,
  css: `:scope simple-content {
  max-inline-size: 26rem;
}`,
});

export const STARTERS: Record<Shell, (title: string) => Starter> = { none, admin, chat, editor, simple };
