/** A second batch of model-written, model-labelled intents. The tests hold the rules to these too. */
export const LATER = `
forms # Bike repair ticket: Customer name, Frame colour, a Drop-off date, a Service dropdown (Tune-up, Brakes, Full rebuild) and a Create ticket button # input:Customer name; input:Frame colour; date:Drop-off; select:Service=Tune-up,Brakes,Full rebuild; button:Create ticket
dashboard # Warehouse overview. Show Pallets in 320, Pallets out 287 and Damaged 4 as stats. Below that, a bar chart titled "Throughput by shift". # stat:Pallets in=320; stat:Pallets out=287; stat:Damaged=4; chart:Throughput by shift
settings # Build a preferences screen with tabs Display, Sound and Network. Sound contains a Volume slider and a Spatial audio switch. # tabs:=Display,Sound,Network; slider:Volume; switch:Spatial audio
data # Library loans in a table with the columns Title, Borrower and Due, with a search field above it # table:Library loans=Title,Borrower,Due; search:
forms # A volunteer signup form that asks for full name, email address, and availability (Weekdays, Weekends, Evenings), with a Join button # input:Full name; email:Email address; select:Availability=Weekdays,Weekends,Evenings; button:Join
forms # Input "الاسم", textarea "ملاحظات" and button "إرسال" # input:الاسم; textarea:ملاحظات; button:إرسال
content # Modal "Leave without saving?" with buttons Stay and Leave # dialog:Leave without saving?; button:Stay; button:Leave
commerce # Gift card purchase with Recipient email, an Amount radio group [25, 50, 100], a Personal message and a Buy button # email:Recipient email; radio:Amount=25,50; textarea:Personal message; button:Buy
dashboard # Fundraiser page: progress bar for Goal reached 68%, a stat for Donors 412, and a Donate button # progress:Goal reached=68; stat:Donors=412; button:Donate
forms # Please design a vehicle inspection checklist with checkboxes for Tyres, Lights, Wipers and Horn, an Odometer number field, and a Sign off button. # checkbox:Tyres; checkbox:Lights; checkbox:Wipers; checkbox:Horn; number:Odometer; button:Sign off
content # An info banner that says "Maintenance on Sunday", followed by a timeline (Notice sent, Work starts, Work ends) # alert:Maintenance on Sunday; timeline:=Notice sent,Work starts,Work ends
settings # Wi-Fi setup with Network name, Wi-Fi password, a Security select with WPA2, WPA3 or None, and a toggle for Hidden network # input:Network name; password:Wi-Fi password; select:Security=WPA2,WPA3,None; switch:Hidden network
data # Flight board showing a table of departures (Flight, Destination, Gate, Status) and a table of arrivals (Flight, Origin, Belt) # table:Departures=Destination,Gate,Status; table:Arrivals=Origin,Belt
forms # course evaluation: ratings for Content and Pace, a long text field for Suggestions, submit button # rating:Content; rating:Pace; textarea:Suggestions; button:Submit
navigation # Top navigation (Shop, Journal, About), a hero image, a headline "Made to last" and a Shop now button # nav:=Shop,Journal,About; image:; heading:Made to last; button:Shop now
forms # I want a timesheet entry form. Users pick a Project from a dropdown (Apollo, Borealis), enter Hours and a Work date, then click Log time. # select:Project=Apollo,Borealis; number:Hours; date:Work date; button:Log time
dashboard # Solar dashboard with metrics Output 4.2 kW and Saved $318, a line graph of daily yield, and an alert "Inverter 2 offline" # stat:Output=4.2 kW; stat:Saved=$318; chart:Daily yield; alert:Inverter 2 offline
forms # Change password: Old password, New password, Repeat new password. Buttons: Update, Cancel. # password:Old password; password:New password; password:Repeat new password; button:Update; button:Cancel
commerce # Return request with an Order number input, a Reason picker (Too small, Faulty, Changed my mind), a Photo upload and a Request refund button # input:Order number; select:Reason=Too small,Faulty,Changed my mind; file:Photo; button:Request refund
settings # Sliders for Bass, Mid and Treble, with a Reset button underneath # slider:Bass; slider:Mid; slider:Treble; button:Reset
content # Help page with an accordion with sections Getting started, Billing and Troubleshooting, and a "Contact us" link # accordion:=Getting started,Billing,Troubleshooting; link:Contact us
forms # Patient intake with a Personal section (Name, Birth date) and an Insurance section (Provider, Policy number) # section:Personal; input:Name; date:Birth date; section:Insurance; input:Provider; input:Policy number
chat # Comment composer: an avatar, a multiline field called Your comment, a Notify me checkbox and Post and Discard buttons # avatar:; textarea:Your comment; checkbox:Notify me; button:Post; button:Discard
data # Give me a grid of sensor readings with columns Sensor, Value, Unit; add a date picker for Day and a Download CSV button # table:Sensor readings=Sensor,Value,Unit; date:Day; button:Download CSV
forms # Ferry booking. From and To dropdowns side by side. Departure date. Number of passengers. A big Find sailings button. # select:From; select:To; date:Departure date; number:Number of passengers; button:Find sailings
dashboard # Chart "Rainfall" with Jan 80, Feb 64 and Mar 51, and a stat "Wettest day" of 22 mm # chart:Rainfall=Jan,80,Mar,51; stat:Wettest day=22 mm
forms # Formular mit Feldern: “Straße” text field, “Größe” dropdown (Klein, Groß), “Weiter” button # input:Straße; select:Größe=Klein,Groß; button:Weiter
settings # API keys panel that lists keys in a table (Label, Created, Last used) and has a Revoke button and a Generate key button # table:=Label,Created,Last used; button:Revoke; button:Generate key
content # Onboarding card with a stepper (Invite, Connect, Launch), the text "You are nearly there", and a Skip link # steps:=Invite,Connect,Launch; text:You are nearly there; link:Skip
forms # Recipe editor where I can enter a Recipe title, Servings, Ingredients as a text area, and a Vegetarian switch # input:Recipe title; number:Servings; textarea:Ingredients; switch:Vegetarian
commerce # Subscription screen with a badge "Pro", a Billing period choice between Monthly and Yearly, and a red Cancel plan button # badge:Pro; select:Billing period=Monthly,Yearly; button:Cancel plan
data # Tabs for Open, Closed and Archived. Under Open, a table of cases with Case, Owner and Age. # tabs:=Open,Closed,Archived; table:Cases=Case,Owner,Age
forms # Alarm form: a time picker labelled Wake at, a Repeat multi-select (Mon, Wed, Fri), a Snooze toggle, Set alarm button # time:Wake at; checklist:Repeat=Mon,Wed,Fri; switch:Snooze; button:Set alarm
dashboard # Sprint report with progress bars for Design 100%, Build 55% and QA 10%, plus a list of blockers # progress:Design=100; progress:Build=55; progress:QA=10; list:Blockers
`;
