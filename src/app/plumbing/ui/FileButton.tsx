import { type ComponentProps, type ReactElement, useRef } from "react";
import { Button } from "./Button.tsx";

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept?: string;
  multiple?: boolean;
  /** Gets one file or more. */
  onFiles(files: File[]): void;
}

/** A button that opens the browser's file picker. */
export function FileButton({ accept, multiple, onFiles, onClick, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        {...button}
        onClick={(event) => {
          onClick?.(event);
          input.current?.click();
        }}
      />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or choosing the same file again would be no change.
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
