/**
 * The words for each piece of interface. After its name:
 * - `=` words that mean the same, in both directions;
 * - `<` what other design systems call it, and what people want it for;
 * - `~` words that come up around it. One alone is only a hint, but several agree on a piece.
 */
export const PIECES = `
accordion
  = collapsible, collapse, expandable, disclosure
  < faq, expansion panel, expandable sections, expandable list, questions answers, disclosure group, frequently asked questions, expand sections, collapsible sections, expansion tile, expander list
  ~ question answer section expand open close fold heading stacked reveal topic
action sheet
  < action list, share sheet, bottom menu, options sheet, ios actions, share, action menu, choose action, cupertino action sheet, context actions
  ~ action option choice cancel ios bottom list do copy report post camera library destructive
alert
  = banner, callout, notice, warning
  < inline message, error message, info box, message bar, admonition, error, info, notice box, announcement, inline error, status message, flash banner, section message
  ~ banner strip warn important attention persistent stay inline top offline yellow red maintenance problem failed tell
alert dialog
  < confirm, confirmation, confirmation dialog, confirm dialog, are you sure, confirm delete, ask before deleting, popconfirm, prompt, really, sure, ask delete, ask before, destructive, irreversible, yes no, ok cancel, permission, discard changes
  ~ ask warn before delete leave quit exit cancel proceed continue double permanent unsaved accidentally certain decision interrupt
avatar
  = profile picture, portrait
  < profile photo, user photo, user picture, user image, initials, persona, profile pic, user icon, account picture, headshot, face, circle image, round picture, gravatar, monogram
  ~ user round photo contact author fallback letters name small thumbnail team
badge
  = chip, pill, tag
  < count, counter, status label, lozenge, unread count, notification dot, status indicator, unread, status, indicator, dot, notification count, small label, new label
  ~ number red small corner bell icon label tag status color new mark online unseen cart state highlight
box
  < view, container, wrapper, div, padding, margin, spacing
  ~ generic plain background wrap block margin radius
breadcrumb
  = trail
button
  = btn, cta
  < call to action, submit, pressable, touchable, tap, click, press, action button, elevated button, text button, outlined button, primary action
  ~ action trigger tap primary secondary save send confirm run start perform
card
  = tile, panel
  < surface, paper, content container, group content, bordered, elevated, shadow, content block
  ~ round corner shadow border box group content raised header footer summary preview block
carousel
  = slideshow, swiper, gallery
  < photo gallery, image gallery, image slider, pager, page view, swipe through, slides, swipe photos, swipe images, swipe pictures, horizontal scroll, horizontal list, viewpager, paging, page dots, banner slider
  ~ photo swipe flick sideways slide horizontal through dots rotate featured browse next previous cycle
cart
  = basket
chart
  = graph, plot, visualization, visualisation
chat
  = conversation, messaging, messenger
chat thread
  < chat, messages, messaging, conversation, message bubbles, messenger, dm, text messages, direct messages, bubbles, instant messaging, reply
  ~ send receive message talk bubble friend whatsapp imessage telegram support history screen composer
checkbox
  = check box, tickbox, tick
  < tick box, check mark, agree, accept terms, checklist, multiple choice, check, checked, consent, opt in, select multiple, select several, multi select, todo, done
  ~ agree accept policy privacy terms remember square mark several option newsletter task list unchecked
checkout
  = payment, billing
checkout summary
  < checkout, cart, basket, payment, order summary, order total, pay, coupon, receipt, shopping cart, total, subtotal, promo code, discount, order, invoice, purchase
  ~ review before buy tax shipping price cost bill bag items place
chip
  < tag, tags, filter chip, token, pill, removable tag, category, categories, interests, keywords, choice chip, hashtag
  ~ delete small label pill selected filter topic skill dismiss close compact attribute
collapsible
  < show more, expand, collapse, disclosure, show hide, expander, fold, spoiler, read more, hide, reveal, details, toggle visibility, hide section, advanced options
  ~ more less open close section extra optional toggle single panel
color
  = colour
combobox
  < autocomplete, typeahead, autosuggest, searchable select, searchable dropdown, suggestions, type ahead, type filter, filter options, search options, search select, long list, suggest, predictive, search dropdown
  ~ search enter choose narrow filter list hundreds thousands long country city address match complete option dropdown field
confirm
  = confirmation
dashboard
  = analytics, overview
date
  = calendar, datepicker
date picker
  < calendar, time picker, choose time, pick time, choose date, pick date, select date, select time, day, birthday, datetime, schedule, appointment, clock, date, time, hour, month, year, birth, dob, deadline, due, booking, alarm, reminder
  ~ when choose week weekend tomorrow arrival departure leave flight meeting event reservation start end expiry minute born trip
delete
  = remove, destructive
dialog
  = modal, popup, pop up, lightbox, overlay
  < modal window, window, modal view, popup window, pop over screen
  ~ window top over center centre screen open focus block content dim backdrop
dropdown menu
  < menu, context menu, overflow menu, kebab menu, more options, popup menu, three dots, options menu, actions menu, ellipsis, right click, more menu, menu button
  ~ action option more dots list open button anchored command
edit profile
  < change name, change bio, change photo, account details, update profile, change username, personal information, profile form
  ~ user change name photo bio own details account avatar
empty
  = blank, no results
  < empty state, nothing, blank slate, zero state, no data, no items, nothing found, no content, no matches, not found, placeholder screen, empty view, content unavailable
  ~ no none yet nothing zero missing list result illustration without
feedback form
  < survey, review, contact form, report bug, nps, leave feedback, feedback, suggestion box, complaint, opinion, rate app
  ~ tell think us user comment complain collect report problem experience satisfaction send
field
  < form field, form control, form group, form item, helper text, validation, validation error, form, error text, label error, input error, form row, form layout, validate
  ~ label error message under below input required invalid hint description wrap
filter sheet
  < filters, refine results, facets, sort filter, filter, filter panel, narrow results, sort
  ~ narrow refine price brand category result list range apply criteria
forgot password
  < recover account, lost password, password recovery, forgotten password, forgot, recover, reset link
  ~ remember password link email send reset locked cannot
haptics
  < vibration, vibrate, buzz, tactile, taptic, rumble, haptic, shake, touch feedback, physical feedback, feel
  ~ phone device feedback feel tap success motor
header
  = topbar, top bar, appbar, app bar
heading
  = title, headline
icon
  = glyph
icon button
  < fab, floating action button, round button, close button, toolbar button, icon only, floating button, action icon, back button, circular button
  ~ icon without only heart like favourite favorite plus round small glyph gear
image
  = picture, photo, img
  < thumbnail, aspect ratio, remote image, cover, lazy image, illustration, cached image, async image
  ~ load url remote network cache ratio crop fallback hero blur
inbox
  < mail, email list, conversations, conversation list, chat list, mailbox, threads, message list, archive, emails
  ~ all list chat message unread recent conversation overview
input
  = textbox, textfield, text field, text box, field
  < text input, enter text, type text, edit text, single line, entry, type name, email input, enter name, enter email, username, textinput, text form field, editable, free text, typing
  ~ enter name email phone number address field short single text value word user
input group
  < prefix, suffix, addon, adornment, input icon, leading icon, trailing icon, icon inside, field icon, currency symbol, unit, input button
  ~ dollar euro currency symbol sign icon before after inside beside within input field attached
input otp
  < otp, enter code, pin, pin code, verification code, passcode, one time password, 2fa, sms code, code input, code, digit, digits, one time code, security code, mfa, totp, token input
  ~ numeral box cell number text enter sent separate
item
  < list item, list row, list tile, cell, row, list, table row, list entry, menu row, settings row, table view cell, chevron
  ~ icon title subtitle arrow trailing leading entry single menu
keyboard
  < keyboard avoiding, keyboard covers, avoid keyboard, keyboard aware, soft keyboard, virtual keyboard, above keyboard
  ~ enter cover hide behind visible overlap push scroll form input up open dismiss
label
  < form label, field label, field name
  ~ caption name above field input accessible
link
  = anchor, hyperlink
navigation
  = nav, navbar, menu
onboarding
  < walkthrough, intro, welcome, tutorial, tour, first launch, getting started, introduction, first run, first time, new user, app tour, get started
  ~ first open launch install explain app new feature slide screen start teach
otp
  = pin, verification code, 2fa
pagination
  = pager, paging
password input
  < password, password field, secure text, show password, hide password, masked input, secret
  ~ eye peek reveal mask dots asterisks hide enter field visibility
paywall
  < pricing, subscription, subscribe, plans, upgrade, premium, in app purchase, pro, tier, trial, billing, membership, unlock, price plans
  ~ monthly yearly annual plan pay upsell offer feature free purchase locked
popover
  < flyout, floating card, hover card, bubble, floating panel, anchored, callout bubble, floating content, info popup, small popup, next to button
  ~ float near anchored attached beside tap small panel rich content trigger
popper
  < anchor, positioning, floating position
portal
  < teleport, render above, layer, overlay host
  ~ over above top everything outside render draw root tree escape index else
pricing
  = plans, subscription
product detail
  < product page, shop item, add cart, ecommerce, pdp, buy, product, shop, store, item page, listing
  ~ size variant price bag basket cart sell clothing goods article screen photo
profile
  = account
profile header
  < profile, profile page, followers, account page, profile screen, bio, user profile, user stats, social profile
  ~ user top follower following count stats cover handle
progress
  = meter, gauge
  < progress bar, loading bar, percent, percentage, completion, linear progress, how far, download, upload progress, complete, determinate, progress indicator, progress view, remaining
  ~ much far fill bar upload sent done finished step goal task left transfer
radio
  = single choice, option
radio group
  < radio, radio button, single choice, pick one, choose one, one option, exclusive options, mutually exclusive, only one, exactly one, single select, one several, option group
  ~ choose one just single option several plan method gender answer round either
rating
  = stars, review
  < rate, score, review stars, five star, star, five stars, thumbs, star score
  ~ numeral score review star give leave quality restaurant driver movie judge
reset password
  < change password, new password, set password
  ~ choose create enter again confirm
search
  = find, lookup
search bar
  < search, search box, search field, search input, lookup, find, query, search view, search filter
  ~ enter find look keyword contact clear magnifier top filter list
select
  = dropdown, drop down, combobox, picker, chooser
  < pick list, choose option, option list, listbox, choose list, pick option, select menu, options, spinner picker, choose from, wheel
  ~ choose list option country language currency color value one method menu
separator
  = divider, hr
  < rule, line, horizontal line, hairline, divide, split sections, border, spacer line, between sections, separate
  ~ thin between two section row split visual group
settings
  = preferences, configuration, options
settings screen
  < settings, preferences, options screen, configuration, log out, setting, account settings, app settings, privacy
  ~ option toggle account notification theme screen group about
sheet
  = drawer, side panel, offcanvas
  < bottom sheet, bottom drawer, slide up, tray, half modal, pull up, panel bottom, bottom, slides up, draggable panel, modal sheet, snap, bottom panel, bottom modal, detent
  ~ slide below up edge drag swipe panel half partial rise
sidebar
  = sidenav, side nav, aside
sign in
  = login, signin, log in, auth, authentication
  < logon, authenticate, credentials, email password, sso, social login
  ~ existing returning user account email password access back into
sign up
  = signup, register, registration, create account
  < new account, join, enroll, enrol, signup form, open account
  ~ new user create account name email password
skeleton
  = placeholder, shimmer
  < loading placeholder, ghost, content loader, grey, gray, bones, redacted, placeholder content, before content, content loading, pulse, loading state
  ~ load fetch outline shape fake dummy block bar content data until arrive while preview mimic
slider
  = range
  < seek bar, volume, scrubber, track bar, drag value, brightness, drag, scrub, range input, min max, continuous, thumb, price range, intensity
  ~ adjust scale value between handle knob level distance radius size opacity zoom speed track set along tune
spinner
  = loader, loading, busy
  < activity indicator, throbber, circular progress, wait, loading indicator, spin, spinning, pending, fetching, working, indeterminate, progress ring, progress circle, refresh
  ~ background happening process server request network wheel rotate going something submitting
stack
  < flex, flexbox, column, layout, vertical layout, horizontal layout, side by side, arrange, gap, horizontal, horizontally, vertical, vertically, align, hstack, vstack, row layout, linear layout, space between
  ~ lay out row beside next each other evenly space put place line children
stat
  = metric, kpi, statistic
stepper
  = wizard, multistep, multi step, steps
  < quantity, number input, number field, increment, decrement, plus minus, spin button, spinbox, numeric input, counter, amount, increase, decrease, plus, minus, how many, count up, number picker, input number, qty, up down
  ~ add delete one guest ticket item passenger number count adjust button
swipeable
  < swipe, swipe delete, swipe actions, slide reveal, swipe row, dismissible, swipe left, swipe right, swipe archive, slide delete, slidable, gesture
  ~ slide drag left right row reveal delete archive action hide behind
switch
  = toggle, on off
  < enable, disable, turn on, turn off, boolean, turn, toggle switch, flip, on/off, activate, deactivate
  ~ setting dark mode wifi bluetooth notification preference off option feature state checked
table
  = datagrid, data grid, spreadsheet, tabular
tabs
  = segmented
  < tab bar, tab view, tabbed, switch views, switch between, tab navigation, tab, sections switch, top tabs, pivot, switch pages, switch panels, tab row
  ~ switch between move section view screen panel navigate category content
text
  < typography, heading, title, paragraph, font, headline, caption, body copy, subtitle, copy, bold, words, text style
  ~ big size style word sentence write plain
textarea
  = text area, multiline, multi line
  < long text, long message, comment box, notes, text editor, several lines, multiline input, comment, description, essay, paragraph input, long input, large text, big text, note, multiple lines, long answer
  ~ write paragraph several line long bio essay feedback review story grow free message
timeline
  = history, activity, feed
toast
  = snackbar, notification, flash
  < flash message, temporary message, brief message, notify, sonner, success message, disappears, quick message, short message, brief, briefly, temporary, transient, auto dismiss, saved, copied, after saving, popup message, undo, growl, hud
  ~ tell inform confirm success added stored sent moment second away itself automatically bottom small popup message
toggle group
  < segmented control, segmented button, button group, toggle button, segment, segmented, segmented picker, option buttons, view switcher, content switcher, bold italic
  ~ grid view mode selector switch between joined button option week alignment side pressed
tooltip
  = hint, hover
  < help text, long press, tip, info tip, explain, explanation, hold, held, help bubble, coach mark, extra info, help
  ~ small bubble icon describe label meaning what information focus
transaction list
  < transactions, payment history, bank statement, expenses, spending, ledger, activity history, payments, recent payments, purchases, bank, wallet, statement, order history, transfers, money
  ~ spent spend charge paid recent history income debit credit account amount group
upload
  = dropzone, attachment, file picker
verify otp
  < verification screen, verify phone, verify email, two factor, confirm phone, resend code, otp screen, verify, verification, confirm code, confirm email
  ~ screen code enter sent email sms phone text numeral
`;
