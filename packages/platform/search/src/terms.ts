import { words } from "./words.ts";

/**
 * The other half of the table of UI terms. Synonyms hold in both directions; these hold in one: each line names a
 * piece of interface, then what other design systems call it and what people want it for.
 */
const TERMS = `
accordion: faq, expansion panel, expandable sections, expandable list, questions answers, disclosure group
action sheet: action list, share sheet, bottom menu, options sheet, ios actions
alert: banner, callout, notice, inline message, warning, error message, info box, message bar, admonition
alert dialog: confirm, confirmation, confirmation dialog, confirm dialog, are you sure, confirm delete, ask before deleting, popconfirm, prompt
avatar: profile picture, profile photo, user photo, initials, portrait, persona, profile pic
badge: count, counter, status label, lozenge, unread count, notification dot, status indicator, pill
box: view, container, wrapper, div, padding, margin, spacing
button: cta, call to action, submit, pressable, touchable, tap, click, press
card: tile, panel, surface, paper, content container
carousel: slideshow, swiper, gallery, photo gallery, image gallery, image slider, pager, page view, swipe through, slides
chat thread: chat, messages, messaging, conversation, message bubbles, messenger, dm
checkbox: tick box, tick, check mark, agree, accept terms, checklist, multiple choice
checkout summary: checkout, cart, basket, payment, order summary, order total, pay, coupon, receipt, shopping cart
chip: tag, tags, filter chip, token, pill, removable tag
collapsible: show more, expand, collapse, disclosure, show hide, expander, fold, spoiler, read more
combobox: autocomplete, typeahead, autosuggest, searchable select, searchable dropdown, suggestions, type ahead
date picker: calendar, time picker, choose time, pick time, choose date, pick date, select date, select time, day, birthday, datetime, schedule, appointment, clock
dialog: modal, popup, overlay, lightbox, modal window
dropdown menu: menu, context menu, overflow menu, kebab menu, more options, popup menu, three dots
edit profile: account details, update profile, change username, personal information, profile form
empty: empty state, no results, nothing here, blank slate, zero state, no data, no items, nothing found
feedback form: survey, review, contact form, report bug, nps, leave feedback
field: form field, form control, form group, form item, helper text, validation, validation error, form
filter sheet: filters, refine results, facets, sort filter
forgot password: recover account, lost password, password recovery, forgotten password
haptics: vibration, vibrate, buzz, tactile, taptic, rumble
icon button: fab, floating action button, round button, close button, toolbar button
image: picture, photo, img, thumbnail, aspect ratio
inbox: mail, email list, conversations, conversation list, chat list, mailbox
input: text field, text input, textbox, text box, enter text, type text, edit text, single line, entry
input group: prefix, suffix, addon, adornment, input icon
input otp: otp, pin, pin code, verification code, passcode, one time password, 2fa, sms code, code input
item: list item, list row, list tile, cell, row, list, table row
keyboard: keyboard avoiding, keyboard covers, avoid keyboard, keyboard aware
label: form label, field label, field name
onboarding: walkthrough, intro, welcome, tutorial, tour, first launch, getting started, introduction
password input: password, password field, secure text, show password, hide password, masked input, secret
paywall: pricing, subscription, subscribe, plans, upgrade, premium, in app purchase
popover: flyout, floating card, hover card, bubble, floating panel
popper: anchor, positioning, floating position
portal: teleport, render above, layer, overlay host
product detail: product page, shop item, add cart, ecommerce, pdp, buy
profile header: profile, profile page, followers, account page, profile screen
progress: progress bar, loading bar, meter, gauge, percent, percentage, completion, linear progress, how far
radio group: radio, radio button, single choice, pick one, choose one, one option, exclusive options
rating: stars, rate, score, review stars, five star
reset password: change password, new password, set password
search bar: search, search box, search field, search input, lookup
select: dropdown, picker, pick list, choose option, option list, listbox, drop down, chooser
separator: divider, hr, rule, line, horizontal line, hairline, divide
settings screen: settings, preferences, options screen, configuration, log out
sheet: bottom sheet, drawer, bottom drawer, slide up, tray, half modal, pull up, panel bottom
sign in: login, log in, logon, authentication, auth, authenticate
sign up: register, registration, create account, new account, join
skeleton: shimmer, placeholder, loading placeholder, ghost, content loader
slider: range, seek bar, volume, scrubber, track bar, drag value, brightness
spinner: loader, loading, activity indicator, busy, throbber, circular progress, wait, loading indicator
stack: flex, flexbox, column, layout, vertical layout, horizontal layout, side by side, arrange, gap
stepper: quantity, number input, increment, decrement, plus minus, spin button, spinbox, numeric input, counter, amount
swipeable: swipe, swipe delete, swipe actions, slide reveal, swipe row
switch: toggle, on off, enable, disable, turn on, turn off, boolean
tabs: tab bar, tab view, tabbed, switch views, switch between, tab navigation
text: typography, heading, title, paragraph, font, headline, caption, body copy
textarea: multiline, multi line, long text, comment box, notes, text editor, several lines, multiline input
toast: snackbar, notification, flash message, temporary message, brief message, notify, sonner, success message, disappears
toggle group: segmented control, segmented button, button group, toggle button, segment
tooltip: hint, hover, help text, long press, tip, info tip
transaction list: transactions, payment history, bank statement, expenses, spending, ledger, activity history
verify otp: verification screen, verify phone, verify email, two factor, confirm phone, resend code, otp screen
`;

const keyOf = (name: string) => words(name).join("");
const BY_NAME = new Map(
  TERMS.trim()
    .split("\n")
    .map((line) => line.split(": "))
    .map(([name = "", terms = ""]) => [keyOf(name), terms.split(", ")]),
);

/** What else a piece of interface with this name is asked for by. Index it as one more field. */
export function termsFor(name: string): readonly string[] {
  return BY_NAME.get(keyOf(name)) ?? [];
}
