/** Each line holds words or two-word phrases that people use for the same piece of interface. */
export const UI_SYNONYMS: readonly (readonly string[])[] = `
modal, dialog, popup, pop up, lightbox, overlay
select, dropdown, drop down, combobox, picker, chooser
switch, toggle, on off
checkbox, check box, tickbox, tick
radio, single choice, option
input, textbox, textfield, text field, text box, field
textarea, text area, multiline, multi line
button, btn, cta
toast, snackbar, notification, flash
alert, banner, callout, notice, warning
tooltip, hint, hover
badge, chip, pill, tag
spinner, loader, loading, busy
skeleton, placeholder, shimmer
progress, meter, gauge
slider, range
table, datagrid, data grid, spreadsheet, tabular
chart, graph, plot, visualization, visualisation
stat, metric, kpi, statistic
dashboard, analytics, overview
accordion, collapsible, collapse, expandable, disclosure
drawer, sheet, side panel, offcanvas
sidebar, sidenav, side nav, aside
navigation, nav, navbar, menu
header, topbar, top bar, appbar, app bar
breadcrumb, trail
pagination, pager, paging
stepper, wizard, multistep, multi step, steps
tabs, segmented
carousel, slideshow, swiper, gallery
divider, separator, hr
image, picture, photo, img
avatar, profile picture, portrait
icon, glyph
card, tile, panel
heading, title, headline
link, anchor, hyperlink
date, calendar, datepicker
upload, dropzone, attachment, file picker
rating, stars, review
search, find, lookup
login, signin, sign in, log in, auth, authentication
signup, sign up, register, registration, create account
otp, pin, verification code, 2fa
settings, preferences, configuration, options
profile, account
checkout, payment, billing
cart, basket
pricing, plans, subscription
chat, conversation, messaging, messenger
timeline, history, activity, feed
empty, blank, no results
delete, remove, destructive
confirm, confirmation
color, colour
`
  .trim()
  .split("\n")
  .map((line) => line.split(", "));
