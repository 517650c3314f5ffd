// The parts that products are made of, each under the nouns that people call it by.
import { sampleFigure } from "@core/screen/sketch";
import type { Wish } from "../brief/wishes.ts";
import { capitalised, cards, each, PEOPLE, q, samplesOf, stat, table } from "./source.ts";

export interface Block {
  /** Singular. With a `+`, only the plural names it. */
  nouns: string;
  /** A `grid` stands under a heading, a `panel` in a card, and a `line` as it is. */
  shape: "grid" | "panel" | "line";
  body: (title: string, wish?: Wish) => string;
}

const ICONS = ["sparkles", "heart", "shield-check"];
const QUOTES = ["Better than I had hoped.", "Friendly, quick and careful.", "I recommend it to everyone."];
const PRICES = ["$19", "$39", "$79"];
const ABOUT = 'text "A line or two about this goes here." muted';
const heading = (text: string) => `title ${q(text)} level=3 size=md`;
const lines = (title: string, make: (name: string, at: number) => string) =>
  each(samplesOf(title), (name, at) => `row gap=3 align=center justify=between { ${make(name, at)} }`);
const block = (shape: Block["shape"], nouns: string, body: Block["body"]): Block => ({ shape, nouns, body });

function form(title: string): string {
  const email = 'input "Email" inputType=email required';
  if (/newsletter|subscri|e-?mail|waitlist|mailing/i.test(title)) return `${email}  button "Subscribe" primary`;
  if (/donat/i.test(title))
    return `select "Amount" ["$10", "$25", "$50"] value="$25"  ${email}  button "Donate" primary`;
  const isDated = /\bbook|reserv|appointment|class/i.test(title);
  if (!isDated && /sign-?up|regist/i.test(title))
    return `row gap=4 { input "Name" required  ${email} }  button "Sign up" primary`;
  const more = isDated
    ? 'row gap=4 { input "Date" inputType=date required  input "Time" inputType=time }'
    : 'textarea "Message" rows=3';
  return `row gap=4 { input "Name" required  ${email} }  ${more}  button ${isDated ? '"Book"' : '"Send"'} primary`;
}

export const BLOCKS = {
  quotes: block("grid", "testimonial, +review, +quote, customer story, social proof, +mention", () =>
    cards(
      PEOPLE,
      (name, at) =>
        `text "★★★★★"  text "“${QUOTES[at]}”"  row gap=2 align=center { avatar "${name}" size=sm  text "${name}" bold }`,
    ),
  ),
  comments: block(
    "panel",
    "comment, discussion, message board, guestbook",
    () =>
      `${each(PEOPLE.slice(0, 2), (name, at) => `row gap=2 align=center { avatar "${name}" size=sm  text "${QUOTES[at]}" }`)}  textarea "Your comment" rows=2  button "Post" primary`,
  ),
  steps: block("grid", "how-it-works, +step", () =>
    cards(
      ["Sign up", "Choose", "Enjoy"],
      (name, at) => `badge "${at + 1}" variant=primary  ${heading(name)}  ${ABOUT}`,
    ),
  ),
  quote: block("panel", "quote, pull quote", () => `text "“${QUOTES[1]}”" size=lg  text "${PEOPLE[0]}" muted`),
  people: block(
    "grid",
    "team, +member, +speaker, instructor, +trainer, +agent, staff, faculty, directory, +artist, lineup, +bio, +profile, spotlight, people, +player, +guest, +contributor",
    () => cards(PEOPLE, (name) => `avatar "${name}" size=xl  ${heading(name)}  ${ABOUT}`),
  ),
  pictures: block(
    "grid",
    "gallery, +photo, +image, +picture, +screenshot, +thumbnail, carousel, banner slider, image slider, slideshow, instagram feed, lookbook",
    (title) =>
      `row gap=4 { ${each([1, 2, 3], (number) => `col span=4 { image alt=${q(`${title} ${number}`)} h=160 }`)} }`,
  ),
  goods: block(
    "grid",
    "+product, +dish, +listing, +offer, +special, +arrival, collection, catalog, +property, product card, product grid",
    (title) =>
      cards(
        samplesOf(title),
        (name, at) =>
          `image alt=${q(name)} h=140  ${heading(name)}  ${ABOUT}  row justify=between align=center { text "${PRICES[at]}" bold  button "View" outline action="item.view" }`,
      ),
  ),
  posts: block(
    "grid",
    "blog, +post, +article, news, +tip, +guide, +story, +resource, +recipe, +episode, +project, portfolio, showcase, case study, +place, +restaurant, blog preview, +destination, +card, +recommendation, +suggestion",
    (title) =>
      cards(
        samplesOf(title, /blog/i.test(title) ? "Post" : "Item"),
        (name) => `image alt=${q(name)} h=140  ${heading(name)}  ${ABOUT}`,
      ),
  ),
  features: block(
    "grid",
    "+service, +feature, +benefit, +program, use case, +highlight, +amenity, practice area, +category",
    (title) => cards(samplesOf(title), (name, at) => `icon "${ICONS[at]}" size=lg  ${heading(name)}  ${ABOUT}`),
  ),
  prices: block(
    "grid",
    "pricing, pricing plan, pricing table, pricing comparison, +tier, +package, membership, ticket option",
    () =>
      cards(
        ["Basic", "Standard", "Premium"],
        (name, at) =>
          `${heading(name)}  title "${PRICES[at]}" level=4 size=2xl  ${ABOUT}  button "Choose ${name}" outline w=full action="plan.choose"`,
      ),
  ),
  logos: block(
    "grid",
    "+logo, logo wall, +sponsor, +partner, +investor, +award, +certification, +integration, +credential",
    (title) =>
      `row gap=4 { ${each(samplesOf(title, "Logo", 4), (name) => `card align=center gap=1 { icon "award" size=lg  text ${q(name)} muted }`)} }`,
  ),
  folds: block("grid", "faq, accordion, curriculum, syllabus, +module, +question", (title) =>
    each(
      /faq/i.test(title) ? ["How do I start?", "What does it cost?", "Can I cancel?"] : samplesOf(title, "Part"),
      (name) => `accordion ${q(name)} { ${ABOUT} }`,
    ),
  ),
  form: block(
    "panel",
    "form, signup, sign-up, newsletter, contact, booking, booking system, reservation, rsvp, registration, email capture, donation",
    form,
  ),
  map: block("panel", "map, location, venue, +direction, location finder, heatmap", () => 'placeholder "Map" h=240'),
  timeline: block(
    "panel",
    "timeline, roadmap, process, +milestone, feed, activity, history, log, +event, +reminder, +notification",
    (title) =>
      lines(
        `events ${title}`,
        (name, at) =>
          `row gap=2 align=center { icon "clock"  text ${q(name)} bold }  text "${2 + at * 7} March, ${9 + at}:30" muted size=sm`,
      ),
  ),
  schedule: block("panel", "schedule, timetable, agenda, opening hour, calendar, itinerary, weekly plan", () =>
    table(
      ["Day", "Time", "What"],
      (column, row) =>
        ({ Day: ["Monday", "Wednesday", "Saturday"], Time: ["09:00", "12:30", "18:00"] })[column]?.[row] ??
        `Session ${row + 1}`,
    ),
  ),
  menu: block("panel", "menu, menu board", () =>
    lines("dishes", (name, at) => `text ${q(name)} bold  text "$${8 + at * 3}"`),
  ),
  checks: block("panel", "checklist, check-off list, to-do list, todo list, grocery list, +task, +todo", (title) =>
    each(samplesOf(title), (name, at) => `checkbox ${q(name)}${at === 0 ? " checked" : ""}`),
  ),
  list: block("panel", "list, tree, legend, +result, +match, +idea, +insight, +favorite, +favourite", (title) =>
    lines(title, (name) => `text ${q(name)}  icon "chevron-right"`),
  ),
  code: block(
    "panel",
    "code, install command, snippet",
    (_, wish) =>
      `stack bg=muted p=3 { text ${q(wish?.quote ?? "The code goes here.")} }  button "Copy" outline icon=copy action="code.copy"`,
  ),
  stage: block(
    "panel",
    "canvas, preview, diagram, viewer, scene, simulation, video, demo, mock, tour, playfield",
    (title) => `placeholder ${q(title)} h=280`,
  ),
  prose: block(
    "panel",
    "about, about us, about me, story, mission, overview, summary, information, info, approach, promise, explanation, +detail, +spec, callout, policy, message",
    () => 'text "A short paragraph about this goes here, in your own words." muted',
  ),
  figures: block(
    "grid",
    "+stat, +statistic, +metric, +fact, +number",
    (title) => `row gap=4 { ${each(samplesOf("", "Figure"), (name, at) => stat(name, sampleFigure(title, at)))} }`,
  ),
  countdown: block("grid", "countdown, countdown timer, countdown number", () =>
    cards(
      ["Days", "Hours", "Minutes"],
      (unit, at) => `text "${unit}" muted size=sm  title "${12 + at * 9}" level=2 size=2xl`,
    ),
  ),
  progress: block(
    "line",
    "progress, progress bar, meter, gauge, indicator, ring",
    (title) => `progress value=60 label=${q(title)}`,
  ),
  alert: block(
    "line",
    "alert, warning, notice, banner, toast, error message, success message",
    (title) => `alert ${q(title)} variant=${/success/i.test(title) ? "success" : "warning"}`,
  ),
  badges: block(
    "line",
    "badge, chip, tag, pill",
    (title, wish) =>
      `row gap=2 wrap { ${each(wish?.options.length ? wish.options : [title.replace(/ (badge|chip|pill)s?$/i, "")], (name) => `badge ${q(capitalised(name))} variant=info`)} }`,
  ),
  spinner: block("line", "spinner", () => 'spinner "Working"'),
  heading: block(
    "line",
    "title, heading, headline, header text, name, price",
    (title) => `title ${q(title)} level=2 size=2xl`,
  ),
  text: block(
    "line",
    "text, description, subhead, subheading, subtitle, subheader, paragraph, body, body copy, tagline, bio, caption, content",
    (title) =>
      `text ${q(/\b(body|paragraph|description|content)\b/i.test(title) ? `${title}: a sentence or two goes here.` : title)}`,
  ),
  aside: block("line", "role, note, label, line", (title) => `text ${q(title)} muted size=sm`),
  moment: block("line", "timestamp, date", () => 'text "2 March, 09:41" muted size=sm'),
  byline: block(
    "line",
    "author, author name, author bio, byline",
    () => 'row gap=2 align=center { avatar "Maya" size=sm  text "Maya" }',
  ),
  trail: block("line", "breadcrumb, breadcrumb trail", () => 'breadcrumb ["Home", "Section", "This page"]'),
  stars: block("line", "rating", () => 'text "★★★★☆"'),
  image: block(
    "line",
    "image, photo, picture, illustration, cover, logo, thumbnail",
    (title) => `image alt=${q(title)} h=160`,
  ),
  avatar: block("line", "avatar", () => 'avatar "Maya" size=lg'),
} satisfies Record<string, Block>;

export type BlockName = keyof typeof BLOCKS;
