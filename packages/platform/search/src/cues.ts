import { tableOf } from "./terms.ts";

/** Words that come up around a piece of interface. One alone is only a hint, but several agree on a piece. */
const CUES = `
accordion: question answer section expand open close fold heading stacked reveal topic
action sheet: action option choice cancel ios bottom list do copy report post camera library destructive
alert: banner strip warn important attention persistent stay inline top offline yellow red maintenance problem failed tell
alert dialog: ask warn before delete leave quit exit cancel proceed continue double permanent unsaved accidentally certain decision interrupt
avatar: user round photo contact author fallback letters name small thumbnail team
badge: number red small corner bell icon label tag status color new mark online unseen cart state highlight
box: generic plain background wrap block margin radius
button: action trigger tap primary secondary save send confirm run start perform
card: round corner shadow border box group content raised header footer summary preview block
carousel: photo swipe flick sideways slide horizontal through dots rotate featured browse next previous cycle
chat thread: send receive message talk bubble friend whatsapp imessage telegram support history screen composer
checkbox: agree accept policy privacy terms remember square mark several option newsletter task list unchecked
checkout summary: review before buy tax shipping price cost bill bag items place
chip: delete small label pill selected filter topic skill dismiss close compact attribute
collapsible: more less open close section extra optional toggle single panel
combobox: search enter choose narrow filter list hundreds thousands long country city address match complete option dropdown field
date picker: when choose week weekend tomorrow arrival departure leave flight meeting event reservation start end expiry minute born trip
dialog: window top over center centre screen open focus block content dim backdrop
dropdown menu: action option more dots list open button anchored command
edit profile: user change name photo bio own details account avatar
empty: no none yet nothing zero missing list result illustration without
feedback form: tell think us user comment complain collect report problem experience satisfaction send
field: label error message under below input required invalid hint description wrap
filter sheet: narrow refine price brand category result list range apply criteria
forgot password: remember password link email send reset locked cannot
haptics: phone device feedback feel tap success motor
icon button: icon without only heart like favourite favorite plus round small glyph gear
image: load url remote network cache ratio crop fallback hero blur
inbox: all list chat message unread recent conversation overview
input: enter name email phone number address field short single text value word user
input group: dollar euro currency symbol sign icon before after inside beside within input field attached
item: icon title subtitle arrow trailing leading entry single menu
keyboard: enter cover hide behind visible overlap push scroll form input up open dismiss
label: caption name above field input accessible
onboarding: first open launch install explain app new feature slide screen start teach
password input: eye peek reveal mask dots asterisks hide enter field visibility
paywall: monthly yearly annual plan pay upsell offer feature free purchase locked
popover: float near anchored attached beside tap small panel rich content trigger
portal: over above top everything outside render draw root tree escape index else
product detail: size variant price bag basket cart sell clothing goods article screen photo
profile header: user top follower following count stats cover handle
progress: much far fill bar upload sent done finished step goal task left transfer
radio group: choose one just single option several plan method gender answer round either
rating: numeral score review star give leave quality restaurant driver movie judge
reset password: choose create enter again confirm
search bar: enter find look keyword contact clear magnifier top filter list
select: choose list option country language currency color value one method menu
separator: thin between two section row split visual group
settings screen: option toggle account notification theme screen group about
sheet: slide below up edge drag swipe panel half partial rise
sign in: existing returning user account email password access back into
sign up: new user create account name email password
skeleton: load fetch outline shape fake dummy block bar content data until arrive while preview mimic
slider: adjust scale value between handle knob level distance radius size opacity zoom speed track set along tune
spinner: background happening process server request network wheel rotate going something submitting
stack: lay out row beside next each other evenly space put place line children
stepper: add delete one guest ticket item passenger number count adjust button
swipeable: slide drag left right row reveal delete archive action hide behind
switch: setting dark mode wifi bluetooth notification preference off option feature state checked
tabs: switch between move section view screen panel navigate category content
text: big size style word sentence write plain
textarea: write paragraph several line long bio essay feedback review story grow free message
toast: tell inform confirm success added stored sent moment second away itself automatically bottom small popup message
toggle group: grid view mode selector switch between joined button option week alignment side pressed
tooltip: small bubble icon describe label meaning what information focus
transaction list: spent spend charge paid recent history income debit credit account amount group
verify otp: screen code enter sent email sms phone text numeral
input otp: numeral box cell number text enter sent separate
`;

export const cuesFor = tableOf(CUES, " ");
