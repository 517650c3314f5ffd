// Stands in for shadcn/ui, for the type checker and the tests: its names on Radix, with few styles, and with only the props
// that every style has had since Tailwind 3. It is never exported.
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
  size?: "sm" | "lg" | "icon";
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
export const Card = styled("div", "border bg-background");
export const Avatar = styled(Radix.Avatar.Root, "flex shrink-0");
export const { AvatarFallback, AvatarImage } = Radix.Avatar;

export const Table = (props: ComponentProps<"table">) => (
  <div className="relative w-full overflow-x-auto">
    <table className="w-full whitespace-nowrap" {...props} />
  </div>
);
export const TableHeader = styled("thead");
export const TableBody = styled("tbody");
export const TableRow = styled("tr");
export const TableHead = styled("th", "p-2");
export const TableCell = styled("td", "p-2");

export const Label = styled("label", "text-sm");
export const Input = styled("input", "h-9 w-full min-w-0 border");
export const Textarea = styled("textarea", "w-full border");
export const Checkbox = styled(Radix.Checkbox.Root, "size-6 border");
export const Switch = styled(Radix.Switch.Root, "size-6 border");
export const RadioGroup = styled(Radix.RadioGroup.Root, "grid gap-2");
export const RadioGroupItem = styled(Radix.RadioGroup.Item, "size-6 border");

export const { Tabs, TabsContent } = Radix.Tabs;
export const TabsList = styled(Radix.Tabs.List, "flex gap-3");
export const TabsTrigger = styled(Radix.Tabs.Trigger, "p-2");
export const { Accordion, AccordionContent, AccordionItem, AccordionTrigger } = Radix.Accordion;
export const { Dialog, DialogTitle, Dialog: Sheet, DialogTitle: SheetTitle } = Radix.Dialog;
export const DialogContent = ({ className, children, ...props }: ComponentProps<typeof Radix.Dialog.Content>) => (
  <Radix.Dialog.Portal>
    <Radix.Dialog.Overlay className="fixed inset-0 z-50 bg-black/50" />
    <Radix.Dialog.Content
      className={cn("fixed inset-x-4 top-8 z-50 gap-4 border bg-background p-4", className)}
      {...props}
    >
      {children}
      <Radix.Dialog.Close aria-label="Close" className="absolute top-2 right-2 size-6 border" />
    </Radix.Dialog.Content>
  </Radix.Dialog.Portal>
);
export const SheetContent = ({
  side: _,
  ...props
}: ComponentProps<typeof DialogContent> & { side: "left" | "right" | "top" | "bottom" }) => (
  <DialogContent {...props} />
);
export const {
  DropdownMenu,
  DropdownMenuGroup,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} = Radix.DropdownMenu;
export const DropdownMenuContent = (props: ComponentProps<typeof Radix.DropdownMenu.Content>) => (
  <Radix.DropdownMenu.Portal>
    <Radix.DropdownMenu.Content {...props} className={cn("z-50 border bg-popover p-1", props.className)} />
  </Radix.DropdownMenu.Portal>
);
export const PopoverContent = styled(Radix.Popover.Content, "z-50 border bg-popover p-4");
export const { Popover, PopoverTrigger } = Radix.Popover;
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
