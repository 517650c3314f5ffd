// Stands in for shadcn/ui where its real components are absent: the same names and props on Radix, with few styles.
import { type ClassValue, clsx } from "clsx";
import * as Radix from "radix-ui";
import { type ComponentProps, createElement, type ElementType, type ReactElement } from "react";
import { ResponsiveContainer } from "recharts";
import { twMerge } from "tailwind-merge";

export const cn = (...names: ClassValue[]) => twMerge(clsx(names));

function styled<Tag extends ElementType>(tag: Tag, look = "", fixed = {}) {
  return (props: ComponentProps<Tag>) =>
    createElement(tag, { ...fixed, ...props, className: cn(look, props.className) });
}

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "secondary" | "outline" | "ghost" | "destructive";
  size?: "sm" | "lg" | "icon" | "icon-sm" | "icon-lg";
}
const PlainButton = styled(
  "button",
  "inline-flex h-9 shrink-0 items-center gap-2 border px-2 text-sm whitespace-nowrap",
);
export const Button = ({ variant: _, size: __, ...props }: ButtonProps) => <PlainButton {...props} />;
const PlainBadge = styled("span", "inline-flex w-fit shrink-0 px-2 text-xs");
export const Badge = ({ variant: _, ...props }: ComponentProps<"span"> & { variant: "secondary" }) => (
  <PlainBadge {...props} />
);
export const Card = styled("div", "flex flex-col border bg-background");
export const Spinner = styled("div", "size-4", { role: "status" });
export const Alert = styled("div", "relative flex gap-2 p-3", { role: "alert" });
export const AlertTitle = styled("div");
export const AlertDescription = styled("div");
export const Avatar = styled(Radix.Avatar.Root, "flex shrink-0");
export const { AvatarFallback, AvatarImage } = Radix.Avatar;
export const Progress = styled(Radix.Progress.Root, "h-2");
export const Breadcrumb = styled("nav");
export const BreadcrumbList = styled("ol", "flex flex-wrap gap-2");
export const BreadcrumbItem = styled("li");
export const BreadcrumbPage = styled("span");
export const BreadcrumbSeparator = styled("li", "", { "aria-hidden": true });

export const Table = (props: ComponentProps<"table">) => (
  <div className="w-full overflow-x-auto">
    <table className="w-full whitespace-nowrap" {...props} />
  </div>
);
export const TableHeader = styled("thead");
export const TableBody = styled("tbody");
export const TableRow = styled("tr");
export const TableHead = styled("th", "p-2");
export const TableCell = styled("td", "p-2");

export const Field = ({ orientation, className, ...props }: ComponentProps<"div"> & { orientation?: "horizontal" }) => (
  <div className={cn("flex w-full gap-2", !orientation && "flex-col", className)} {...props} />
);
export const FieldContent = styled("div");
export const FieldDescription = styled("p");
export const FieldError = styled("div", "", { role: "alert" });
export const FieldLabel = styled("label");
export const FieldTitle = styled("div");
export const FieldSet = styled("fieldset");
export const FieldLegend = ({ variant: _, ...props }: ComponentProps<"legend"> & { variant: "label" }) => (
  <legend {...props} />
);
export const Input = styled("input", "h-9 w-full min-w-0 border");
export const InputGroup = styled("div", "flex");
export const InputGroupAddon = styled("div");
export const InputGroupInput = styled("input", "h-9 w-full min-w-0 border");
export const Textarea = styled("textarea", "w-full border");
export const NativeSelect = styled("select", "h-9 w-full border");
export const NativeSelectOption = styled("option");
export const Checkbox = styled(Radix.Checkbox.Root, "size-6 border");
export const Switch = styled(Radix.Switch.Root, "size-6 border");
export const RadioGroup = styled(Radix.RadioGroup.Root, "grid gap-2");
export const RadioGroupItem = styled(Radix.RadioGroup.Item, "size-6 border");

export const { Tabs, TabsContent } = Radix.Tabs;
export const TabsList = styled(Radix.Tabs.List, "flex gap-3");
export const TabsTrigger = styled(Radix.Tabs.Trigger, "p-2");
export const { Accordion, AccordionContent, AccordionItem, AccordionTrigger } = Radix.Accordion;
export const { Dialog, DialogTitle, Dialog: Sheet, DialogTitle: SheetTitle } = Radix.Dialog;
export const DialogContent = styled(Radix.Dialog.Content, "fixed inset-8 z-50 border bg-background");
export const SheetContent = ({
  side: _,
  ...props
}: ComponentProps<typeof DialogContent> & { side: "left" | "right" | "top" | "bottom" }) => (
  <DialogContent {...props} />
);
export const {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuGroup,
  DropdownMenuLabel,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} = Radix.DropdownMenu;
export const DropdownMenuItem = ({
  variant: _,
  ...props
}: ComponentProps<typeof Radix.DropdownMenu.Item> & { variant?: "destructive" }) => (
  <Radix.DropdownMenu.Item {...props} />
);
export const { Popover, PopoverContent, PopoverTrigger } = Radix.Popover;
export const { Tooltip, TooltipContent, TooltipProvider, TooltipTrigger } = Radix.Tooltip;

export { Tooltip as ChartTooltip } from "recharts";
export const ChartTooltipContent = (_: { hideLabel?: boolean }) => null;
export const ChartContainer = ({
  className,
  children,
}: {
  config: object;
  className?: string;
  children: ReactElement;
}) => (
  <div className={className}>
    <ResponsiveContainer initialDimension={{ width: 320, height: 200 }}>{children}</ResponsiveContainer>
  </div>
);
