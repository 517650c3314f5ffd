/** Lucide's name, the A2UI standard's, and Phosphor's. An empty place is Lucide's name again, and "-" is none. */
const TABLE =
  `circle-user:accountCircle:user-circle plus:add: arrow-left:arrowBack: arrow-right:arrowForward: paperclip:attachFile:
calendar:calendarToday:calendar-blank phone-call:call: camera:: check:: x:close: trash-2:delete:trash download::download-simple
pencil:edit:pencil-simple calendar-days:event:calendar-dots circle-alert:error:warning-circle fast-forward:fastForward: heart:favorite:
heart-off:favoriteOff:heart-break folder:: circle-help:help:question house:home: info:: map-pin:locationOn: lock:: lock-open:lockOpen:
mail::envelope-simple menu::list ellipsis-vertical:moreVert:dots-three-vertical ellipsis:moreHoriz:dots-three
bell-off:notificationsOff:bell-slash bell:notifications: pause:: credit-card:payment: user:person: phone:: image:photo: play:: printer:print:
refresh-cw:refresh:arrows-clockwise rewind:: search::magnifying-glass send::paper-plane-right settings::gear share-2:share:share-network
shopping-cart:shoppingCart: skip-forward:skipNext: skip-back:skipPrevious: star:: star-half:starHalf: star-off:starOff:star square:stop:
upload::upload-simple eye:visibility: eye-off:visibilityOff:eye-slash volume-1:volumeDown:speaker-low volume:volumeMute:speaker-none
volume-x:volumeOff:speaker-slash volume-2:volumeUp:speaker-high triangle-alert:warning:warning
more-horizontal:-:dots-three more-vertical:-:dots-three-vertical chevron-down:-:caret-down chevron-up:-:caret-up chevron-left:-:caret-left
chevron-right:-:caret-right chevrons-up-down:-:caret-up-down layout-dashboard:-:squares-four layout-grid:-:squares-four log-out:-:sign-out log-in:-:sign-in
filter:-:funnel funnel:-: inbox:-:tray message-square:-:chat message-circle:-:chat-circle messages-square:-:chats circle-check:-:check-circle circle-x:-:x-circle
circle-plus:-:plus-circle zap:-:lightning activity:-:pulse trending-up:-:trend-up trending-down:-:trend-down chart-column:-:chart-bar bar-chart:-:chart-bar
line-chart:-:chart-line pie-chart:-:chart-pie dollar-sign:-:currency-dollar external-link:-:arrow-square-out box:-:cube layers:-:stack
sparkles:-:sparkle mic:-:microphone smile:-:smiley music:-:music-notes bookmark:-:bookmark-simple map:-:map-trifold store:-:storefront
building-2:-:buildings save:-:floppy-disk history:-:clock-counter-clockwise reply:-:arrow-bend-up-left forward:-:arrow-bend-up-right
sliders-horizontal:-: life-buoy:-:lifebuoy smartphone:-:device-mobile plane:-:airplane utensils:-:fork-knife server:-:hard-drives bot:-:robot
list:-:list-bullets kanban:-: award:-:medal wifi:-:wifi-high wifi-off:-:wifi-slash rotate-ccw:-:arrow-counter-clockwise navigation:-:navigation-arrow
dumbbell:-:barbell droplet:-:drop droplets:-:drop landmark:-:bank film:-:film-strip hash:-: at-sign:-:at banknote:-:money library:-:books
bike:-:bicycle tv:-:television heading:-:text-h bold:-:text-b italic:-:text-italic maximize:-:corners-out cloud-upload:-:cloud-arrow-up
arrow-left-right:-:arrows-left-right
github:-:github-logo twitter:-:twitter-logo facebook:-:facebook-logo instagram:-:instagram-logo linkedin:-:linkedin-logo youtube:-:youtube-logo`
    .split(/\s+/)
    .map((line) => {
      const [lucide = "", standard, phosphor] = line.split(":");
      return { lucide, standard: standard === "-" ? undefined : standard || lucide, phosphor: phosphor || lucide };
    });

type Row = (typeof TABLE)[number];
const lookUp = (from: keyof Row, to: keyof Row) => {
  const names = new Map(TABLE.toReversed().map((row) => [row[from], row[to]]));
  return (name: string) => names.get(name);
};

export const standardOfLucide = lookUp("lucide", "standard");
export const lucideOfStandard = lookUp("standard", "lucide");
export const phosphorOfLucide = lookUp("lucide", "phosphor");
export const lucideOfPhosphor = lookUp("phosphor", "lucide");
