export const EXAMPLE = `layout shell {
  header justify=between { title "Maple Vet" level=2 size=lg  avatar "Front desk" }
  row {
    sidebar { nav vertical { item "Today" icon=calendar navigate="Today"  item "Book" icon=plus navigate="Book" } }
    main p=6 gap=6 { slot }
  }
}
page "Today" uses=shell {
  title "Today" level=1 size=2xl
  row gap=4 {
    card { text "Visits" muted  title "24" level=2  text "+3" muted }
    card "By hour" { placeholder chart=bar labels=["9", "10", "11"] data=[4, 7, 5] }
  }
  table [["Pet", "Status"], ["[avatar] Rex", "[badge:success] Done"]]
}
page "Book" uses=shell {
  card "New booking" maxW=560 {
    input "Phone" inputType=tel name=phone hint="We text a reminder" required
    select "Vet" ["Any", "Surgeon"]
    row justify=end gap=2 { button "Cancel" ghost action=back  button "Book" primary opens=sure }
  }
  modal "Book this visit?" id=sure { button "Back" action=close  button "Confirm" primary navigate="Today" }
}`;

/** How to write a screen. Gen-ui gives this to a model too. */
export const WIREFRAME_GUIDE = `Write a screen as Wireweave text. An element is: word "text" [list] flag name=value { children }.

${EXAMPLE}

Pages: page "Title" device=desktop|tablet|mobile centered
Regions: header sidebar main footer. Boxes: row col stack card section modal drawer accordion popover tooltip; tabs { tab "A" { … } }
Any element: gap p (steps of 4 px), w h maxW (px, or w=full), flex, span=1..12, justify=start|center|end|between, align, wrap, bg=muted, border, id, aria. On col: sm md lg xl =1..12
Text: title level=1..6, text muted bold size=xs..3xl, link href, badge variant=primary|success|warning|danger|info, alert variant, toast
Fields: input inputType=email|password|number|tel|url|search|date|time, textarea, select [..], checkbox, radio name=, switch, slider min max. All take name hint error required disabled; typed ones placeholder value; ticks checked
Buttons: button primary|secondary|outline|ghost|danger icon= (Lucide names). With no words: button "" icon=bell aria="Alerts"
Behaviour, on a button, link, card or item: navigate="Page title", opens=id, toggles=id, action=submit|back|close|"any.event"
Records: table (its first row is the header; cells may hold [avatar] [icon:name] [badge:variant]), list [..], progress value=60 label="", placeholder "Map", placeholder chart=bar|line|area|pie|donut labels data series, image alt="" h=, avatar, icon, divider
Navigation: nav { item "A" active  group "B" { item "C" } }, breadcrumb [..], dropdown id= { item "Edit" }
Data: bind=order.total makes a text, value, table, list or chart a sample; when=path [is="x"]; stack each=order.lines id=lines { … button "Remove" action=remove } with button "Add" adds=lines. Inside each, paths start at the item
  table bind=orders search=q filter=status sortable pageSize=10 { columns [..] row [..] actions { link "View" navigate="Order" } }; q and status name fields; keys=[..] names the rows' keys
  page route="/orders/:id"; state loading|empty|error { … action=retry }. Rules: min max step pattern minLength maxLength
Reuse: layout name { … slot … } with page uses=name; component name(a) { text "$a" } with use name(a="x"); repeat 3 { … }

A form is the fields and the primary button around them. A row of cards is a grid that wraps. A muted text with a figure as a title is a stat. Write real content, not "lorem ipsum".`;
