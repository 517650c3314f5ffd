export interface Starter {
  name: string;
  domain: string;
  /** What people call it. */
  names: string[];
  /** Its contents, in the words that the rules read. */
  intent: string;
}

/** What a well-known screen holds, for an intent that names it and none of its parts. The first match wins. */
export const STARTERS: Starter[] = `
password-reset # forms # forgot password|reset password|password reset|password recovery # Reset your password: text "We will send you a link.", Email (required), a Send reset link button
change-password # settings # change password # Change password: Current password, New password, Confirm new password, an Update password button
verification # forms # two-factor|2fa|otp|verification # Enter your code: Verification code, a Verify button, a "Send a new code" link
signup # forms # sign up|signup|register|registration|create account # Create your account: Full name, Email (required), Password (required), a checkbox "I accept the terms", a "Create account" button
login # forms # login|log in|sign in|signin # Sign in: Email (required), Password (required), a Remember me checkbox, a Forgot password link, a Sign in button
contact # forms # contact|enquiry|inquiry # Contact us: Name, Email (required), Subject, Message (required), a Send message button
newsletter # forms # newsletter|subscribe|waitlist # Stay in touch: Email (required), a Subscribe button
feedback # forms # feedback|survey|review|questionnaire # Your feedback: Overall rating, Comments, a Send feedback button
support-ticket # forms # bug|ticket|support request|issue # Report a problem: Title (required), Priority (Low, Medium, High), Description, Attachment, a Submit button
booking # forms # booking|reservation|appointment|rsvp # Make a booking: Name, Email. Date and Time fields side by side. Notes, a Book button
job-application # forms # job application|application form # Apply: Full name, Email, Phone, CV, Cover letter, a Send application button
address # forms # address|shipping # Address: Full name, Street. City and Postcode fields side by side. Country, a Save address button
file-upload # forms # upload|uploader # Upload: a file upload for Files, Description, an Upload button
onboarding # forms # onboarding|wizard # Get set up: a stepper (Account, Team, Review), Name, Company, Back and Next buttons
checkout # commerce # checkout|payment|billing # Payment: Name on card field, Card number. Expiry and CVC fields side by side. A Pay button
cart # commerce # cart|basket # Your cart: a table (Item, Quantity, Price), a Total price stat, Promo code, a Checkout button
pricing # commerce # pricing|plans # Pricing: cards for Starter (stat "Per month" $0, a "Start free" button), Team (stat "Per month" $20, a "Choose Team" button) and Business (stat "Per month" $50, a "Choose Business" button)
product # commerce # product card|product page|product detail # Product: a Product image, a Price stat, a Quantity field, an Add to cart button
order-tracking # commerce # order status|tracking # Order status: a timeline (Ordered, Packed, Shipped, Delivered), a Contact support link
notification-settings # settings # notification # Notifications: switches for Email, Push and SMS, Frequency (Instantly, Daily, Weekly), a Save button
profile-form # settings # edit profile|profile settings|account settings|profile form # Edit profile: an avatar, Display name, Email, Bio, Cancel and Save buttons
settings # settings # settings|preferences # Settings: tabs General and Notifications. General has Display name, Language and a Dark mode switch. Notifications has switches for Email and Push. A Save button
profile # content # profile|user card # Profile: an avatar, a heading "Display name", text "A short bio.", Posts, Followers and Following stats, a Follow button
dashboard # dashboard # dashboard|analytics|overview|report|metrics # Overview: Revenue, Customers and Conversion rate stats, a line chart of Revenue by month, a table of Recent orders (Order, Customer, Status, Amount)
user-directory # data # users|members|team|directory|admin|crm # People: a search box, a table (Name, Email, Role, Status), pagination, an Invite button
todo # data # todo|to-do|tasks # Tasks: a Today checklist (First task, Second task, Third task), a New task field, an Add button
search-results # data # search # Search: a search box, Category, a list of Results, pagination
chat # chat # chat|messaging|conversation|assistant # Chat: a Messages list, a Message field, a Send button
faq # content # faq|help # Questions: an accordion (How do I start?, What does it cost?, How do I get help?)
landing # content # landing|hero|home # Welcome: a nav (Product, Pricing, About), a heading "Say what it does", text "Say who it is for.", a Get started button
not-found # content # 404|not found|error # Page not found: text "That page does not exist.", a "Go to the home page" button
`
  .trim()
  .split("\n")
  .map((line) => {
    const [name = "", domain = "", names = "", intent = ""] = line.split(" # ");
    return { name, domain, names: names.split("|"), intent };
  });

export function starterFor(subject: string): Starter | undefined {
  const words = ` ${subject.replaceAll("-", " ")} `;
  return STARTERS.find(({ names }) =>
    names.some((name) => ["", "s"].some((end) => words.includes(` ${name.replaceAll("-", " ")}${end} `))),
  );
}
