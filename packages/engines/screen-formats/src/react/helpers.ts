// The source of the small components that exported pages use. Imports are added when a file is written.
import { CHART_HELPERS } from "./helpers-charts.ts";
import { FIELD_HELPERS } from "./helpers-fields.ts";

export const helpersFor = (isBaseUi: boolean): Record<string, string> => ({
  ...FIELD_HELPERS,
  ...CHART_HELPERS,

  "navigation.tsx": `export interface Navigation {
  navigate: (route: string) => void;
  back: () => void;
  /** The address that a link to the route shows. */
  hrefOf: (route: string) => string;
}

/** Provide your router's functions here. Without them, each route is a page load. */
export const NavigationContext = createContext<Navigation>({
  navigate: (route) => window.location.assign(route),
  back: () => window.history.back(),
  hrefOf: (route) => route,
});

export const useNavigation = () => useContext(NavigationContext);

/** A route goes through the router. A link with no address leads nowhere yet. */
export function Link({ href, onClick, ...props }: ComponentProps<"a">) {
  const { navigate, hrefOf } = useNavigation();
  const route = Object.values(routes).find((each) => each === href);
  return (
    <a
      href={route ? hrefOf(route) : (href ?? "#")}
      onClick={(event) => {
        onClick?.(event);
        const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey;
        if (href && (!route || opensElsewhere)) return;
        event.preventDefault();
        if (route) navigate(route);
      }}
      {...props}
    />
  );
}`,

  "components/nav.tsx": `export interface NavItem {
  label: string;
  icon?: LucideIcon;
  href?: string;
  onClick?: () => void;
  disabled?: boolean;
  /** A rule stands before it. */
  divided?: boolean;
  items?: readonly NavItem[];
}

const LOOKS = {
  row: { list: "flex-wrap items-center", item: "", link: "gap-2 px-3 text-sm" },
  column: { list: "flex-col", item: "", link: "gap-2 px-3 text-sm" },
  tabs: { list: "-my-2", item: "min-w-0 flex-1", link: "flex-col gap-1 text-xs" },
};

interface ListProps {
  items: readonly NavItem[];
  /** The label of the current item, or of several. */
  current?: string | readonly string[];
  variant?: keyof typeof LOOKS;
}

export function Nav({ items, current, variant, ...props }: ListProps & ComponentProps<"nav">) {
  return <nav {...props}><NavList items={items} current={current} variant={variant} /></nav>;
}

function NavList({ items, current, variant = "row" }: ListProps) {
  const look = LOOKS[variant];
  return (
    <ul className={cn("flex gap-1", look.list)}>
      {items.map(({ label, icon: Icon, items: inner, disabled, divided, ...link }, index) => (
        <li key={index} className={cn(look.item, divided && variant === "column" && "mt-1 border-t pt-2")}>
          {inner && !link.href ? (
            <p className="px-3 pt-3 pb-1 text-xs font-medium opacity-70">{label}</p>
          ) : (
            <Link
              {...(disabled ? { "aria-disabled": true, tabIndex: -1 } : link)}
              aria-current={[current].flat().includes(label) ? "page" : undefined}
              className={cn(
                "flex items-center rounded-md py-2 hover:bg-accent hover:text-accent-foreground aria-disabled:pointer-events-none aria-disabled:opacity-50",
                "aria-[current]:bg-accent aria-[current]:font-medium aria-[current]:text-accent-foreground",
                look.link,
              )}
            >
              {Icon && <Icon className="size-4 shrink-0" />}
              {label}
            </Link>
          )}
          {inner && <NavList items={inner} current={current} variant={variant} />}
        </li>
      ))}
    </ul>
  );
}`,

  "components/side-panel.tsx": `interface Props extends ComponentProps<"aside"> {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

/** A column on a wide screen, and a sheet on a narrow one. */
export function SidePanel({ open, onOpenChange, className, children, ...props }: Props) {
  return (
    <>
      <aside className={cn("shrink-0 border-r max-md:hidden md:w-60", className)} {...props}>{children}</aside>
      <Sheet open={open} onOpenChange={onOpenChange}>
        <SheetContent side="left" aria-describedby={undefined} className="overflow-y-auto p-4">
          <SheetTitle>Menu</SheetTitle>
          {children}
        </SheetContent>
      </Sheet>
    </>
  );
}

export function SidePanelButton(props: ComponentProps<typeof Button>) {
  return <Button type="button" variant="ghost" size="icon" aria-label="Open menu" {...props}><MenuIcon /></Button>;
}`,

  "components/tones.ts": `/** The theme has no colours for most statuses, so they are chosen here, once. */
export const toneClasses = {
  primary: "bg-primary text-primary-foreground",
  info: "bg-sky-100 text-sky-900 dark:bg-sky-950 dark:text-sky-200",
  success: "bg-emerald-100 text-emerald-900 dark:bg-emerald-950 dark:text-emerald-200",
  warning: "bg-amber-100 text-amber-900 dark:bg-amber-950 dark:text-amber-200",
  danger: "bg-red-100 text-red-900 dark:bg-red-950 dark:text-red-200",
};

export type Tone = keyof typeof toneClasses;`,

  "components/status-badge.tsx": `export function StatusBadge({ tone, className, ...props }: ComponentProps<"span"> & { tone?: Tone }) {
  return <Badge variant="secondary" className={cn("max-w-full empty:size-2.5 empty:bg-current empty:p-0", tone && toneClasses[tone], className)} {...props} />;
}`,

  "components/notice.tsx": `interface Props {
  tone?: Tone;
  title?: string;
  icon?: LucideIcon;
  dismissible?: boolean;
  className?: string;
  children?: ReactNode;
}

const ICONS = { primary: InfoIcon, info: InfoIcon, success: CircleCheckIcon, warning: TriangleAlertIcon, danger: CircleAlertIcon };

export function Notice({ tone, title, icon, dismissible, className, children }: Props) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;

  const Icon = icon ?? ICONS[tone ?? "info"];
  return (
    <Alert className={cn(tone && ["border-transparent", toneClasses[tone]], dismissible && "pr-12", className)}>
      <Icon />
      {title && <AlertTitle>{title}</AlertTitle>}
      <AlertDescription className="text-inherit">{children}</AlertDescription>
      {dismissible && (
        <Button type="button" variant="ghost" size="icon-sm" aria-label="Dismiss" className="absolute top-1.5 right-1.5" onClick={() => setDismissed(true)}><XIcon /></Button>
      )}
    </Alert>
  );
}`,

  "components/toast.tsx": `export function Toast({ onClose, children }: { onClose: () => void; children?: ReactNode }) {
  return (
    <div role="status" className="fixed right-4 bottom-4 z-50 ml-4 flex items-center gap-3 rounded-lg border bg-popover py-2 pr-2 pl-4 text-sm text-popover-foreground shadow-lg">
      {children}
      <Button type="button" variant="ghost" size="icon-sm" aria-label="Dismiss" onClick={onClose}><XIcon /></Button>
    </div>
  );
}`,

  "components/stat.tsx": `interface Props {
  label: string;
  value: string;
  change?: string;
  hint?: string;
  className?: string;
}

export function Stat({ label, value, change, hint, className }: Props) {
  return (
    <dl className={cn("flex flex-col gap-1", className)}>
      <dt className="text-sm opacity-70">{label}</dt>
      <dd className="text-2xl font-semibold tracking-tight tabular-nums">{value}</dd>
      {change && <dd className="text-xs font-medium">{change}</dd>}
      {hint && <dd className="text-xs opacity-70">{hint}</dd>}
    </dl>
  );
}`,

  "components/user-avatar.tsx": `export function UserAvatar({ name, src, className }: { name?: string; src?: string; className?: string }) {
  const initials = name?.split(" ", 2).map((word) => [...word][0]).join("");
  return (
    <Avatar role={name && "img"} aria-label={name} className={cn("text-sm", className)}>
      {src && <AvatarImage src={src} alt="" />}
      <AvatarFallback className="text-[1em] text-foreground uppercase">{initials ?? <UserIcon className="size-1/2" />}</AvatarFallback>
    </Avatar>
  );
}`,

  "components/placeholder.tsx": `/** Stands where a picture, a map or a video will go. */
export function Placeholder({ label, image, className }: { label?: string; image?: boolean; className?: string }) {
  return (
    <div
      role={image && label ? "img" : undefined}
      aria-label={image ? label : undefined}
      className={cn("flex items-center justify-center overflow-hidden rounded-lg bg-muted p-2 text-center text-sm text-foreground/70", !image && "border border-dashed", className)}
    >
      {image ? <ImageIcon className="size-6 opacity-60" /> : label}
    </div>
  );
}`,

  "components/progress-bar.tsx": `interface Props {
  label?: string;
  "aria-label"?: string;
  /** From 0 to 100, where it is known. */
  value?: number;
  caption?: string;
  className?: string;
}

export function ProgressBar({ label, "aria-label": name, value, caption, className }: Props) {
  return (
    <div className={cn("flex min-w-20 flex-col gap-2 text-sm", className)}>
      {(label || caption) && (
        <div className="flex justify-between gap-2">
          <span className="font-medium">{label}</span>
          <span className="opacity-70">{caption}</span>
        </div>
      )}
      <Progress value={value ?? null} aria-valuenow={value} aria-label={label ?? name ?? "Progress"} />
    </div>
  );
}`,

  "components/pager.tsx": `export function Pager({ pages, className }: { pages: number; className?: string }) {
  const [page, setPage] = useState(1);
  const first = Math.max(1, Math.min(page - 2, pages - 4));
  return (
    <nav aria-label="Pagination" className={cn("flex justify-center gap-1", className)}>
      <Button type="button" variant="ghost" size="icon" aria-label="Previous page" disabled={page === 1} onClick={() => setPage(page - 1)}><ChevronLeftIcon /></Button>
      {Array.from({ length: Math.min(pages, 5) }, (_, index) => first + index).map((each) => (
        <Button key={each} type="button" variant={each === page ? "outline" : "ghost"} size="icon" aria-current={each === page ? "page" : undefined} onClick={() => setPage(each)}>{each}</Button>
      ))}
      <Button type="button" variant="ghost" size="icon" aria-label="Next page" disabled={page === pages} onClick={() => setPage(page + 1)}><ChevronRightIcon /></Button>
    </nav>
  );
}`,

  "components/hint.tsx": `export function Hint({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  const look = cn("flex w-fit items-center gap-2", className);
  return (
    <TooltipProvider>
      <Tooltip>
        ${isBaseUi ? "<TooltipTrigger render={<div className={look} />}>{children}</TooltipTrigger>" : "<TooltipTrigger asChild><div className={look}>{children}</div></TooltipTrigger>"}
        <TooltipContent>{label}</TooltipContent>
      </Tooltip>
    </TooltipProvider>
  );
}`,
});
