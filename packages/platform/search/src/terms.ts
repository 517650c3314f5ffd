import { words } from "./words.ts";

/**
 * The other half of the table of UI terms. Synonyms hold in both directions; these hold in one: each line names a
 * piece of interface, then what other design systems call it and what people want it for.
 */
const TERMS = `
accordion: faq, expansion panel, expandable sections, expandable list, questions answers, disclosure group, frequently asked questions, expand sections, collapsible sections, expansion tile, expander list
action sheet: action list, share sheet, bottom menu, options sheet, ios actions, share, action menu, choose action, cupertino action sheet, context actions
alert: banner, callout, notice, inline message, warning, error message, info box, message bar, admonition, error, info, notice box, announcement, inline error, status message, flash banner, section message
alert dialog: confirm, confirmation, confirmation dialog, confirm dialog, are you sure, confirm delete, ask before deleting, popconfirm, prompt, really, sure, ask delete, ask before, destructive, irreversible, yes no, ok cancel, permission, discard changes
avatar: profile picture, profile photo, user photo, user picture, user image, initials, portrait, persona, profile pic, user icon, account picture, headshot, face, circle image, round picture, gravatar, monogram
badge: count, counter, status label, lozenge, unread count, notification dot, status indicator, pill, unread, status, indicator, dot, notification count, small label, new label
box: view, container, wrapper, div, padding, margin, spacing
button: cta, call to action, submit, pressable, touchable, tap, click, press, action button, elevated button, text button, outlined button, primary action
card: tile, panel, surface, paper, content container, group content, bordered, elevated, shadow, content block
carousel: slideshow, swiper, gallery, photo gallery, image gallery, image slider, pager, page view, swipe through, slides, swipe photos, swipe images, swipe pictures, horizontal scroll, horizontal list, viewpager, paging, page dots, banner slider
chat thread: chat, messages, messaging, conversation, message bubbles, messenger, dm, text messages, direct messages, bubbles, instant messaging, reply
checkbox: tick box, tick, check mark, agree, accept terms, checklist, multiple choice, check, checked, consent, opt in, select multiple, select several, multi select, todo, done
checkout summary: checkout, cart, basket, payment, order summary, order total, pay, coupon, receipt, shopping cart, total, subtotal, promo code, discount, order, invoice, purchase
chip: tag, tags, filter chip, token, pill, removable tag, category, categories, interests, keywords, choice chip, hashtag
collapsible: show more, expand, collapse, disclosure, show hide, expander, fold, spoiler, read more, hide, reveal, details, toggle visibility, hide section, advanced options
combobox: autocomplete, typeahead, autosuggest, searchable select, searchable dropdown, suggestions, type ahead, type filter, filter options, search options, search select, long list, suggest, predictive, search dropdown
date picker: calendar, time picker, choose time, pick time, choose date, pick date, select date, select time, day, birthday, datetime, schedule, appointment, clock, date, time, hour, month, year, birth, dob, deadline, due, booking, alarm, reminder
dialog: modal, popup, overlay, lightbox, modal window, window, modal view, popup window, pop over screen
dropdown menu: menu, context menu, overflow menu, kebab menu, more options, popup menu, three dots, options menu, actions menu, ellipsis, right click, more menu, menu button
edit profile: change name, change bio, change photo, account details, update profile, change username, personal information, profile form
empty: empty state, no results, nothing, blank slate, zero state, no data, no items, nothing found, blank, no content, no matches, not found, placeholder screen, empty view, content unavailable
feedback form: survey, review, contact form, report bug, nps, leave feedback, feedback, suggestion box, complaint, opinion, rate app
field: form field, form control, form group, form item, helper text, validation, validation error, form, error text, label error, input error, form row, form layout, validate
filter sheet: filters, refine results, facets, sort filter, filter, filter panel, narrow results, sort
forgot password: recover account, lost password, password recovery, forgotten password, forgot, recover, reset link
haptics: vibration, vibrate, buzz, tactile, taptic, rumble, haptic, shake, touch feedback, physical feedback, feel
icon button: fab, floating action button, round button, close button, toolbar button, icon only, floating button, action icon, back button, circular button
image: picture, photo, img, thumbnail, aspect ratio, remote image, cover, lazy image, illustration, cached image, async image
inbox: mail, email list, conversations, conversation list, chat list, mailbox, threads, message list, archive, emails
input: text field, text input, textbox, text box, enter text, type text, edit text, single line, entry, type name, email input, enter name, enter email, username, textinput, text form field, editable, free text, typing
input group: prefix, suffix, addon, adornment, input icon, leading icon, trailing icon, icon inside, field icon, currency symbol, unit, input button
input otp: otp, enter code, pin, pin code, verification code, passcode, one time password, 2fa, sms code, code input, code, digit, digits, one time code, security code, mfa, totp, token input
item: list item, list row, list tile, cell, row, list, table row, list entry, menu row, settings row, table view cell, chevron
keyboard: keyboard avoiding, keyboard covers, avoid keyboard, keyboard aware, soft keyboard, virtual keyboard, above keyboard
label: form label, field label, field name
onboarding: walkthrough, intro, welcome, tutorial, tour, first launch, getting started, introduction, first run, first time, new user, app tour, get started
password input: password, password field, secure text, show password, hide password, masked input, secret
paywall: pricing, subscription, subscribe, plans, upgrade, premium, in app purchase, pro, tier, trial, billing, membership, unlock, price plans
popover: flyout, floating card, hover card, bubble, floating panel, anchored, callout bubble, floating content, info popup, small popup, next to button
popper: anchor, positioning, floating position
portal: teleport, render above, layer, overlay host
product detail: product page, shop item, add cart, ecommerce, pdp, buy, product, shop, store, item page, listing
profile header: profile, profile page, followers, account page, profile screen, bio, user profile, user stats, social profile
progress: progress bar, loading bar, meter, gauge, percent, percentage, completion, linear progress, how far, download, upload progress, complete, determinate, progress indicator, progress view, remaining
radio group: radio, radio button, single choice, pick one, choose one, one option, exclusive options, mutually exclusive, only one, exactly one, single select, one several, option group
rating: stars, rate, score, review stars, five star, star, five stars, thumbs, star score
reset password: change password, new password, set password
search bar: search, search box, search field, search input, lookup, find, query, search view, search filter
select: dropdown, picker, pick list, choose option, option list, listbox, drop down, chooser, choose list, pick option, select menu, options, spinner picker, choose from, wheel
separator: divider, hr, rule, line, horizontal line, hairline, divide, split sections, border, spacer line, between sections, separate
settings screen: settings, preferences, options screen, configuration, log out, setting, account settings, app settings, privacy
sheet: bottom sheet, drawer, bottom drawer, slide up, tray, half modal, pull up, panel bottom, bottom, slides up, draggable panel, modal sheet, snap, bottom panel, bottom modal, detent
sign in: login, log in, logon, authentication, auth, authenticate, credentials, email password, sso, social login
sign up: register, registration, create account, new account, join, enroll, enrol, signup form, open account
skeleton: shimmer, placeholder, loading placeholder, ghost, content loader, grey, gray, bones, redacted, placeholder content, before content, content loading, pulse, loading state
slider: range, seek bar, volume, scrubber, track bar, drag value, brightness, drag, scrub, range input, min max, continuous, thumb, price range, intensity
spinner: loader, loading, activity indicator, busy, throbber, circular progress, wait, loading indicator, spin, spinning, pending, fetching, working, indeterminate, progress ring, progress circle, refresh
stack: flex, flexbox, column, layout, vertical layout, horizontal layout, side by side, arrange, gap, horizontal, horizontally, vertical, vertically, align, hstack, vstack, row layout, linear layout, space between
stepper: quantity, number input, number field, increment, decrement, plus minus, spin button, spinbox, numeric input, counter, amount, increase, decrease, plus, minus, how many, count up, number picker, input number, qty, up down
swipeable: swipe, swipe delete, swipe actions, slide reveal, swipe row, dismissible, swipe left, swipe right, swipe archive, slide delete, slidable, gesture
switch: toggle, on off, enable, disable, turn on, turn off, boolean, turn, toggle switch, flip, on/off, activate, deactivate
tabs: tab bar, tab view, tabbed, switch views, switch between, tab navigation, tab, sections switch, top tabs, pivot, switch pages, switch panels, tab row
text: typography, heading, title, paragraph, font, headline, caption, body copy, subtitle, copy, bold, words, text style
textarea: multiline, multi line, long text, long message, comment box, notes, text editor, several lines, multiline input, comment, description, essay, paragraph input, long input, large text, big text, note, multiple lines, long answer
toast: snackbar, notification, flash message, temporary message, brief message, notify, sonner, success message, disappears, quick message, short message, brief, briefly, temporary, transient, auto dismiss, saved, copied, after saving, popup message, undo, growl, hud
toggle group: segmented control, segmented button, button group, toggle button, segment, segmented, segmented picker, option buttons, view switcher, content switcher, bold italic
tooltip: hint, hover, help text, long press, tip, info tip, explain, explanation, hold, held, help bubble, coach mark, extra info, help
transaction list: transactions, payment history, bank statement, expenses, spending, ledger, activity history, payments, recent payments, purchases, bank, wallet, statement, order history, transfers, money
verify otp: verification screen, verify phone, verify email, two factor, confirm phone, resend code, otp screen, verify, verification, confirm code, confirm email
`;

const keyOf = (name: string) => words(name).join("");

/** Reads lines of `name: entries`, and gives a way to look a name up in any spelling. */
export function tableOf(lines: string, separator: string): (name: string) => readonly string[] {
  const byName = new Map(
    lines
      .trim()
      .split("\n")
      .map((line) => line.split(": "))
      .map(([name = "", entries = ""]) => [keyOf(name), entries.split(separator)]),
  );
  return (name) => byName.get(keyOf(name)) ?? [];
}

/** What else a piece of interface with this name is asked for by. Index it as one more field. */
export const termsFor = tableOf(TERMS, ", ");
