import { Popover as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { keepKeyboardDown } from "./onScreenKeyboard.ts";

interface PopoverProps extends Pick<Radix.PopoverProps, "open" | "onOpenChange"> {
  trigger: ReactElement;
  /** Its accessible name. */
  label: string;
  align?: "start" | "center" | "end";
  children: ReactNode;
}

export function Popover({ trigger, label, align = "start", children, ...root }: PopoverProps): ReactElement {
  return (
    <Radix.Root {...root}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className="floating popover"
          aria-label={label}
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onOpenAutoFocus={keepKeyboardDown}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
