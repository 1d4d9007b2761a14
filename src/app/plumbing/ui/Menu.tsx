import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { useCompact } from "./screen.ts";

interface MenuProps {
  /** A `Button` or an `IconButton`. */
  trigger: ReactElement;
  align?: "start" | "center" | "end";
  children: ReactNode;
}

export function Menu({ trigger, align = "start", children }: MenuProps): ReactElement {
  const [open, setOpen] = useState(false);
  // Radix opens it on a press, but a finger may have landed there only to scroll.
  const byFinger = useRef(false);
  return (
    // On a small screen, the tap that shuts it must not also move the slider beside it.
    <DropdownMenu.Root modal={useCompact()} open={open} onOpenChange={setOpen}>
      <DropdownMenu.Trigger
        asChild
        onPointerDown={(event) => {
          byFinger.current = event.pointerType === "touch";
          if (byFinger.current) event.preventDefault();
        }}
        onClick={() => byFinger.current && setOpen(!open)}
      >
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="floating menu" align={align} sideOffset={4} collisionPadding={8}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface EntryProps {
  /** A second, dimmer line. */
  hint?: ReactNode;
  disabled?: boolean;
  children: ReactNode;
}

function EntryText({ hint, children }: EntryProps): ReactElement {
  return (
    <span className="menu-text">
      <span>{children}</span>
      {hint && <small>{hint}</small>}
    </span>
  );
}

function Tick(): ReactElement {
  return (
    <span className="menu-icon">
      <DropdownMenu.ItemIndicator asChild>
        <Check size={14} aria-hidden />
      </DropdownMenu.ItemIndicator>
    </span>
  );
}

export function MenuItem({
  icon: Icon,
  onSelect,
  ...entry
}: EntryProps & { icon?: LucideIcon; onSelect: () => void }): ReactElement {
  return (
    <DropdownMenu.Item className="menu-item" disabled={entry.disabled} onSelect={() => onSelect()}>
      <span className="menu-icon">{Icon && <Icon size={14} aria-hidden />}</span>
      <EntryText {...entry} />
    </DropdownMenu.Item>
  );
}

/** Leaves the menu open, so that several can be ticked. */
export function MenuCheck({
  checked,
  onChange,
  ...entry
}: EntryProps & { checked: boolean; onChange: (checked: boolean) => void }): ReactElement {
  return (
    <DropdownMenu.CheckboxItem
      className="menu-item"
      checked={checked}
      disabled={entry.disabled}
      onCheckedChange={onChange}
      onSelect={(event) => event.preventDefault()}
    >
      <Tick />
      <EntryText {...entry} />
    </DropdownMenu.CheckboxItem>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
  hint?: string;
  disabled?: boolean;
}

export interface ChoiceProps<Value extends string> {
  value: Value | undefined;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

export function MenuChoice<Value extends string>({
  value,
  options,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  return (
    <DropdownMenu.RadioGroup value={value ?? ""}>
      {options.map((option) => (
        <DropdownMenu.RadioItem
          key={option.value}
          className="menu-item"
          value={option.value}
          disabled={option.disabled}
          onSelect={() => onChange(option.value)}
        >
          <Tick />
          <EntryText hint={option.hint}>{option.label}</EntryText>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

export function MenuHeading({ children }: { children: ReactNode }): ReactElement {
  return <DropdownMenu.Label className="menu-heading">{children}</DropdownMenu.Label>;
}

export function MenuSeparator(): ReactElement {
  return <DropdownMenu.Separator className="menu-separator" />;
}

export function SubMenu({ label, hint, children }: EntryProps & { label: string }): ReactElement {
  // A phone has no room beside a menu.
  if (useCompact()) {
    return (
      <DropdownMenu.Group>
        <MenuHeading>{label}</MenuHeading>
        {children}
      </DropdownMenu.Group>
    );
  }
  return (
    <DropdownMenu.Sub>
      <DropdownMenu.SubTrigger className="menu-item">
        <span className="menu-icon" />
        <EntryText hint={hint}>{label}</EntryText>
        <ChevronRight className="menu-more" size={14} aria-hidden />
      </DropdownMenu.SubTrigger>
      <DropdownMenu.Portal>
        <DropdownMenu.SubContent className="floating menu" collisionPadding={8}>
          {children}
        </DropdownMenu.SubContent>
      </DropdownMenu.Portal>
    </DropdownMenu.Sub>
  );
}
