import type { ExampleCategory } from "../language/choices.ts";

export interface Example {
  name: string;
  category: Exclude<ExampleCategory, "all">;
  description: string;
  code: string;
}

export const EXAMPLES: Example[] = [
  {
    name: "Sign in",
    category: "form",
    description: "A card in the middle of the page.",
    code: `page "Sign in" viewport=960x640 centered bg=muted {
  card w=400 p=8 gap=4 shadow=md {
    stack gap=1 {
      title "Welcome back" level=2
      text "Sign in to your workspace." muted
    }
    input "Email" inputType=email icon=mail placeholder="you@example.com"
    input "Password" inputType=password icon=lock
    row justify=between {
      checkbox "Remember me" checked
      link "Forgot password?" href="/reset"
    }
    button "Sign in" primary w=full action=submit
  }
}`,
  },
  {
    name: "Admin dashboard",
    category: "dashboard",
    description: "Header, sidebar, figures, a chart and a table.",
    code: `page "Dashboard" device=desktop-sm {
  header justify=between {
    row gap=2 { icon "boxes" size=xl  text "Storefront" bold size=lg }
    row gap=3 { input placeholder="Search orders" inputType=search icon=search w=280  avatar }
  }
  row {
    sidebar {
      nav vertical {
        item "Overview" icon=layout-dashboard active
        item "Orders" icon=shopping-cart
        item "Customers" icon=users
        group "Workspace" { item "Billing" icon=credit-card  item "Settings" icon=settings }
      }
    }
    main p=6 {
      row justify=between { title "Overview" level=2  button "New order" primary icon=plus action=create }
      row gap=4 {
        card gap=1 { text "Revenue" muted size=sm  text "$48,200" size=2xl bold }
        card gap=1 { text "Orders" muted size=sm  text "1,284" size=2xl bold }
        card gap=1 { text "Refunds" muted size=sm  text "1.2%" size=2xl bold }
      }
      row gap=4 {
        card "Sales" span=8 { placeholder "Revenue by week" h=160 }
        card "Goals" span=4 gap=4 { progress label="Revenue" value=72  progress label="New customers" value=45 }
      }
      table striped {
        columns ["Order", "Channel", "Status", "Total"]
        row ["#1042", "[icon:globe] Web", "[badge:success] Paid", "$120.00"]
        row ["#1041", "[icon:store] Shop", "[badge:warning] Pending", "$64.50"]
        row ["#1040", "[icon:globe] Web", "[badge:danger] Refunded", "$18.00"]
      }
    }
  }
}`,
  },
  {
    name: "Mobile checkout",
    category: "navigation",
    description: "Three linked pages and a modal.",
    code: `page "Shop" device=mobile {
  header justify=between { title "Shop" level=1 size=xl  icon "shopping-bag" size=lg navigate="Cart" }
  main {
    input placeholder="Search teas" inputType=search icon=search rounded
    tabs {
      tab "Green" {
        card navigate="Cart" {
          image alt="Sencha" h=160
          row justify=between { text "Sencha, 100 g" bold  text "$12" }
        }
      }
      tab "Black" { text "Back in stock next week." muted }
    }
  }
  footer py=2 {
    nav { item "Shop" icon=store active  item "Cart" icon=shopping-bag navigate="Cart"  item "Account" icon=user }
  }
}

page "Cart" device=mobile {
  header { icon "arrow-left" size=lg navigate="Shop"  title "Cart" level=1 size=xl }
  main {
    row gap=3 {
      image w=64 h=64
      stack gap=0 flex { text "Sencha, 100 g" bold  text "Quantity: 1" muted size=sm }
      text "$12"
    }
    divider
    row justify=between { text "Total" bold  text "$12" bold }
  }
  footer { button "Check out" primary w=full opens=confirm }
  modal "Place the order?" id=confirm {
    text "We will charge $12 to your saved card."
    row gap=2 justify=end { button "Cancel" action=close  button "Pay" primary navigate="Done" }
  }
}

page "Done" device=mobile centered {
  icon "circle-check" size=56
  title "Order placed" level=2
  text "It ships tomorrow." muted
  button "Keep shopping" primary navigate="Shop"
}`,
  },
  {
    name: "Landing page",
    category: "layout",
    description: "A hero over three features.",
    code: `page "Home" device=desktop-sm {
  header justify=between px=8 {
    text "Planner" bold size=lg
    nav ["Product", "Pricing", "Help"] active=0
  }
  main p=12 gap=12 {
    row gap=12 align=center {
      col gap=4 {
        title "Plan the week in minutes"
        text "One calendar for tasks, meetings and the time between them." size=lg muted
        row gap=2 { button "Start free" primary action=signUp  button "Watch the tour" icon=play action=play }
      }
      image alt="The calendar view" h=320
    }
    row gap=6 {
      card { icon "zap" size=xl  text "Quick capture" bold  text "Add a task from anywhere." muted }
      card { icon "users" size=xl  text "Shared plans" bold  text "See when the team is free." muted }
      card { icon "bell" size=xl  text "Gentle reminders" bold  text "Only when it matters." muted }
    }
  }
  footer justify=between px=8 { text "© Planner" muted  link "Privacy" href="/privacy" }
}`,
  },
  {
    name: "Annotated card",
    category: "basic",
    description: "Markers that point to notes.",
    code: `page "Plan" viewport=640x400 centered {
  card w=320 {
    row justify=between { title "Team" level=2  badge "Popular" variant=primary pill }
    list ["Ten projects", "Version history", "Share links"]
    relative w=full { button "Upgrade" primary w=full action=upgrade  marker 1 anchor=top-right }
  }
  annotations {
    item 1 "Upgrade" { text "Hidden for people who are on this plan." }
  }
}`,
  },
  {
    name: "Settings",
    category: "form",
    description: "Tabs of fields and switches.",
    code: `page "Settings" device=ipad {
  main p=10 w=720 mx=auto {
    breadcrumb ["Home", "Settings"]
    title "Settings" level=2
    tabs {
      tab "Profile" {
        row gap=4 { input "Display name"  select "Language" ["English", "Español"] }
        textarea "About you" rows=3
        row gap=6 { radio "Public" name=visibility checked  radio "Private" name=visibility }
        switch "Show when I am online" checked
        slider "Text size" min=12 max=24 value=16
      }
      tab "Alerts" { checkbox "Weekly summary" checked  checkbox "Mentions" }
    }
    alert "Changes apply to all your devices." variant=info dismissible
    row gap=2 justify=end { button "Discard" ghost action=reset  button "Save" primary action=save }
  }
}`,
  },
  {
    name: "Inbox",
    category: "layout",
    description: "A list beside its detail, with a drawer.",
    code: `page "Inbox" device=desktop-sm {
  header justify=between { title "Inbox" level=2 size=xl  button "Filters" icon=funnel toggles=filters }
  row {
    sidebar w=320 {
      card bg=muted gap=0 { text "Invoice for March" bold  text "Billing · 9:40" muted size=sm }
      card gap=0 { text "Your export is ready" bold  text "Reports · Monday" muted size=sm }
    }
    main p=8 {
      title "Invoice for March" level=3
      text "The invoice is attached, and is due on 15 April."
      placeholder "invoice.pdf" h=320
      button "Reply" primary icon=reply action=reply
    }
  }
  drawer "Filters" id=filters position=right w=320 { checkbox "Unread"  checkbox "Has a file" }
}`,
  },
];

export const PATTERNS: { name: string; code: string }[] = [
  {
    name: "App shell",
    code: `header justify=between { text "Product" bold  avatar }
row {
  sidebar { nav ["Home", "Reports", "Settings"] vertical active=0 }
  main { title "Home" level=2 }
}`,
  },
  {
    name: "Heading with an action",
    code: `row justify=between { title "Orders" level=2  button "New" primary icon=plus action=create }`,
  },
  {
    name: "Figures",
    code: `row gap=4 {
  card gap=1 { text "Users" muted  text "1,204" size=2xl bold }
  card gap=1 { text "Churn" muted  text "2%" size=2xl bold }
}`,
  },
  {
    name: "Two columns",
    code: `row gap=6 {
  col span=8 { placeholder "Article" h=320 }
  col span=4 { card "Related" { list ["First", "Second"] } }
}`,
  },
  {
    name: "Form",
    code: `card "Contact" w=480 {
  row gap=3 { input "Name"  input "Email" inputType=email }
  textarea "Message" rows=4
  row gap=2 justify=end { button "Cancel" action=back  button "Send" primary action=send }
}`,
  },
  {
    name: "Table with search and paging",
    code: `row gap=2 { input placeholder="Search" icon=search  select ["All", "Open"] w=160 }
table [["Task", "State"], ["Draft the brief", "[badge:success] Done"]]
row justify=between { text "1 to 20 of 84" muted  row gap=2 { button "Back" disabled  button "Next" action=next } }`,
  },
  {
    name: "List row",
    code: `row gap=3 {
  avatar
  stack gap=0 flex { text "Support" bold  text "Your ticket is solved" muted size=sm }
  icon "chevron-right" muted
}`,
  },
  {
    name: "Confirmation",
    code: `button "Delete" danger opens=sure
modal "Delete this file?" id=sure {
  text "You cannot undo this."
  row gap=2 justify=end { button "Cancel" action=close  button "Delete" danger action=close }
}`,
  },
  {
    name: "Empty state",
    code: `stack align=center gap=3 py=16 {
  icon "inbox" size=48 muted
  title "No messages yet" level=3
  button "Write one" primary action=compose
}`,
  },
  {
    name: "Count on an icon",
    code: `relative { icon "bell" size=xl  badge "3" pill variant=primary size=xs anchor=top-right }`,
  },
  {
    name: "Mobile tab bar",
    code: `footer py=2 { nav { item "Home" icon=house active  item "Search" icon=search  item "Profile" icon=user } }`,
  },
];
