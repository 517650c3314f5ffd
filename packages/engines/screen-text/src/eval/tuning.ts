/** Model-labelled intents that the rules were tuned on. `cases.ts` explains the notation. */
export const TUNING = `
forms # Tool library checkout: Member number, a Return by date, a Condition choice (New, Worn, Damaged), and Lend and Cancel buttons # input:Member number; date:Return by; select:Condition=New,Worn,Damaged; button:Lend; button:Cancel
dashboard # Show Occupancy 81% and Late checkouts as stats, then chart "Bookings per week". Underneath, a table of guests (Room, Name, Nights). # stat:Occupancy=81%; stat:Late checkouts; chart:Bookings per week; table:Guests=Room,Name,Nights
settings # settings with tabs General and Alerts. Alerts has switches for SMS and Pager # tabs:=General,Alerts; switch:SMS; switch:Pager
forms # Create a login form with email, password, a remember me checkbox and a Sign in button # email:Email; password:Password; checkbox:Remember me; button:Sign in
forms # A contact form asking for name, email and message # input:Name; email:Email; textarea:Message
forms # Form with fields "Имя" and "Фамилия" and a button "Отправить" # input:Имя; input:Фамилия; button:Отправить
forms # I need a leave request form. It should have a start date, an end date and a dropdown for Leave type with options Annual, Sick or Unpaid. # date:Start date; date:End date; select:Leave type=Annual,Sick,Unpaid
data # A table of invoices with columns Number, Customer, Due date and Amount, plus an Export button # table:Invoices=Number,Customer,Due date,Amount; button:Export
dashboard # Sales dashboard with KPIs for Revenue $48,200, Orders 1,204 and Refunds 2.1%, and a line chart of revenue by month # stat:Revenue=$48,200; stat:Orders=1,204; stat:Refunds=2.1%; chart:Revenue by month
settings # Audio settings: a Volume slider from 0 to 11, a Mute toggle, and an Output select [Speakers, Headphones] # slider:Volume=11; switch:Mute; select:Output=Speakers,Headphones
content # Confirmation dialog titled "Delete project?" with the text "This cannot be undone." and Cancel and Delete buttons # dialog:Delete project?; text:This cannot be undone.; button:Cancel; button:Delete
forms # Feedback survey with a star rating for Service, a textarea for Comments and a Send button # rating:Service; textarea:Comments; button:Send
content # FAQ page with an accordion (Shipping, Returns, Warranty) # accordion:=Shipping,Returns,Warranty
commerce # Order status: a timeline with Ordered, Packed, Shipped and Delivered, and a progress bar "Delivery" at 75% # timeline:=Ordered,Packed,Shipped,Delivered; progress:Delivery=75
forms # pizza order form with radio buttons for Size (Small, Medium, Large), Toppings checkboxes (Olives, Basil, Chilli) and an Order button # radio:Size=Small,Medium,Large; checklist:Toppings=Olives,Basil,Chilli; button:Order
content # A warning alert saying your trial has ended, and an Upgrade button # alert:Your trial has ended; button:Upgrade
forms # Job application. Full name, phone number, a file upload for CV, and a checkbox "I accept the terms and conditions". # input:Full name; phone:Phone number; file:CV; checkbox:I accept the terms and conditions
forms # 予約フォーム: "氏名" field, "来店日" date picker, "予約する" button # input:氏名; date:来店日; button:予約する
dashboard # Pie chart "Traffic sources" (Search 52, Direct 30, Social 18) next to a bar chart of signups per day # chart:Traffic sources=Search,52,Social; chart:Signups per day
forms # First name and Last name fields side by side, then Date of birth # input:First name; input:Last name; date:Date of birth; row:
settings # Account page with a Profile section containing Display name and Bio, and a Security section containing Current password and a Two-factor switch # section:Profile; input:Display name; textarea:Bio; section:Security; password:Current password; switch:Two-factor
navigation # A nav bar with Home, Pricing, Docs and Blog. Below it a heading "Welcome back" # nav:=Home,Pricing,Docs,Blog; heading:Welcome back
data # Inventory: a search box, a Category dropdown (Tools, Paint), a table with SKU, Item and Stock columns, and pagination # search:; select:Category=Tools,Paint; table:=SKU,Item,Stock; pagination:
forms # Expense claim with Amount, Currency (EUR/USD/GBP), Receipt upload, Notes; Approve, Reject and Escalate buttons # number:Amount; select:Currency=EUR,USD,GBP; file:Receipt; textarea:Notes; button:Approve; button:Reject; button:Escalate
content # Profile card with an avatar, a heading "Ada Okoro", a badge "Admin" and a Follow button # avatar:; heading:Ada Okoro; badge:Admin; button:Follow
forms # Sign up form: Username (required), Email (required), Password, Confirm password, and a "Sign up with Google" button # input:Username; email:Email; password:Password; password:Confirm password; button:Sign up with Google
forms # Restaurant booking with Table number, Party size, Arrival time and a button to reserve # input:Table number; number:Party size; time:Arrival time; button:Reserve
commerce # Payment form with Card number, Expiry date, CVC and a Pay now button # input:Card number; date:Expiry date; input:CVC; button:Pay now
settings # Notification preferences: toggles for Email digests, Push alerts and Weekly report, and a Save button # switch:Email digests; switch:Push alerts; switch:Weekly report; button:Save
data # List of tasks (Buy milk, Call the bank, Water plants) with an input for New task and an Add button # list:Tasks=Buy milk,Water plants; input:New task; button:Add
forms # A three step wizard with steps Account, Plan and Review, and Back and Next buttons # steps:=Account,Plan,Review; button:Back; button:Next
dashboard # Server health. Stats: CPU 42%, Memory 7.5 GB, Uptime 99.98%. A progress bar for Disk at 63%. # stat:CPU=42%; stat:Memory=7.5 GB; stat:Uptime=99.98%; progress:Disk=63
content # A Delete account button that opens a dialog with a Password field and a Confirm button # dialog:Delete account; password:Password; button:Confirm
forms # Bug report:\\n- Title\\n- Severity: Low, Medium or High\\n- Steps to reproduce (textarea)\\n- Submit button # input:Title; select:Severity=Low,Medium,High; textarea:Steps to reproduce; button:Submit
chat # Support chat with a list of messages, a text box labelled Your reply and a Send button # list:Messages; input:Your reply; button:Send
forms # Let users choose between Pickup and Delivery, enter their postcode and press Continue # select:=Pickup,Delivery; input:Postcode; button:Continue
commerce # Product card with an image, title "Trail shoe", a Size select (40, 41, 42), a Quantity number input and an Add to cart button # image:; heading:Trail shoe; select:Size=40,41,42; number:Quantity; button:Add to cart
settings # Tabs: Profile, Billing, Team. In the Billing tab, a VAT number field. The Team tab shows a table (Name, Role). # tabs:=Profile,Billing,Team; input:VAT number; table:=Name,Role
forms # A form to collect company name, website and number of employees # input:Company name; url:Website; number:Number of employees
dashboard # Greenhouse monitor showing Temperature 24°C, Humidity 61% and an area chart of moisture over time # stat:Temperature=24°C; stat:Humidity=61%; chart:Moisture over time
forms # Newsletter box with an email input with placeholder "you@example.com" and a primary Subscribe button # email:Email=you@example.com; button:Subscribe
navigation # Breadcrumbs Home > Library > Loans, a divider, and a link to Help centre # breadcrumb:=Home,Library,Loans; divider:; link:Help centre
forms # dropdowns for Make and Model, a slider for Budget between 5000 and 40000, and a search button # select:Make; select:Model; slider:Budget=5000,40000; button:Search
content # An error banner "Payment failed" above a Retry button # alert:Payment failed; button:Retry
data # Show a sortable table listing employees with Name, Department and Start date # table:Employees=Name,Department,Start date
forms # Reason for visit field, Preferred doctor dropdown with Dr. Lee, Dr. Shah and Dr. Novak, and a Book appointment button # input:Reason for visit; select:Preferred doctor=Dr. Lee,Dr. Novak; button:Book appointment
settings # Theme editor with a colour picker for Accent, a Font size slider (10-24) and a dark mode switch # color:Accent; slider:Font size=10,24; switch:Dark mode
forms # Verify your phone: a verification code input, a Verify button and a "Resend code" link # code:Verification code; button:Verify; link:Resend code
dashboard # Three stat cards: Open tickets 18, Solved today 42, Satisfaction 94% (+2%). Then a donut chart of tickets by channel. # stat:Open tickets=18; stat:Solved today=42; stat:Satisfaction=94%,+2%; chart:Tickets by channel
forms # RSVP form with Guest name, Attending (Yes, No, Maybe), Dietary notes and a multi-select for Sessions (Keynote, Workshop) # input:Guest name; select:Attending=Yes,No,Maybe; textarea:Dietary notes; checklist:Sessions=Keynote,Workshop
forms # Shipping address in two columns: Street, City, Postcode, Country # grid:; input:Street; input:City; input:Postcode; select:Country
content # Heading 'Café menu', paragraph 'Fresh every day', and an image of a croissant # heading:Café menu; text:Fresh every day; image:Croissant
data # Orders table. Columns: Order ID, Placed, Status, Total. Add a Refresh button at the top. # table:Orders=Order ID,Placed,Status,Total; button:Refresh
forms # Make me a form for Plot, Crop and Sowing date # input:Plot; input:Crop; date:Sowing date
settings # Privacy panel with checkboxes for Analytics, Marketing and Essential cookies and buttons Accept all and Reject all # checkbox:Analytics; checkbox:Marketing; checkbox:Essential cookies; button:Accept all; button:Reject all
commerce # Pricing page with cards for Free, Team and Enterprise # section:Free; section:Team; section:Enterprise
forms # Meeting scheduler with Subject, a date and time picker for Starts, Duration in minutes, and an All day checkbox # input:Subject; datetime:Starts; number:Duration in minutes; checkbox:All day
dashboard # Dashboard with total users, active sessions, revenue trend and recent orders # stat:Total users; stat:Active sessions; chart:Revenue trend; table:Recent orders
forms # Username or email field, password field, Log in button, forgot password link # input:Username or email; password:Password; button:Log in; link:Forgot password
content # A success message "Saved", a badge Draft and a text "Last edited today" # alert:Saved; badge:Draft; text:Last edited today
forms # Kennel intake — Dog's name, Breed, Weight in kg, Vaccinated checkbox, Owner's phone. All fields are required. # input:Dog's name; input:Breed; number:Weight in kg; checkbox:Vaccinated; phone:Owner's phone
data # Leaderboard table with columns "Rank", "Player name", "Score" and a switch labeled "Friends only" # table:Leaderboard=Rank,Player name,Score; switch:Friends only
navigation # A sidebar with links Inbox, Sent and Archive, and a heading "Mail" # link:Inbox; link:Sent; link:Archive; heading:Mail
forms # Rate your stay from 1 to 5 stars, with a comment box and a button labelled «Envoyer» # rating:Rate your stay; textarea:Comment; button:Envoyer
settings # Thermostat: Mode as radio buttons (Heat, Cool, Off), Target temperature as a slider from 10 to 30 default 21, Away as a toggle # radio:Mode=Heat,Cool,Off; slider:Target temperature=21; switch:Away
commerce # Cart summary: table (Item, Qty, Price), stat Total $86.40, Promo code field, Checkout button # table:=Item,Qty,Price; stat:Total=$86.40; input:Promo code; button:Checkout
`;
