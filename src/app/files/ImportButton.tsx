import { FolderOpen } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { Button } from "../ui/Button.tsx";
import { Tip } from "../ui/Tip.tsx";
import { IMPORTABLE } from "./DropZone.tsx";
import { importFiles } from "./importFiles.ts";

export function ImportButton(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Tip content={`${IMPORTABLE} You can also drop it anywhere.`}>
        <Button icon={FolderOpen} onClick={() => input.current?.click()}>
          Import
        </Button>
      </Tip>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or choosing the same file again would be no change.
          target.value = "";
          importFiles(files);
        }}
      />
    </>
  );
}
