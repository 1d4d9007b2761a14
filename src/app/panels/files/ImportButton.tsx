import { FolderOpen } from "lucide-react";
import type { ReactElement } from "react";
import { FileButton } from "../../plumbing/ui/FileButton.tsx";
import { Tip } from "../../plumbing/ui/Tip.tsx";
import { importFiles } from "../../state/files/importFiles.ts";
import { IMPORTABLE } from "./DropZone.tsx";

export function ImportButton(): ReactElement {
  return (
    <Tip content={`${IMPORTABLE} You can also drop it anywhere.`}>
      <FileButton icon={FolderOpen} multiple onFiles={importFiles}>
        Import
      </FileButton>
    </Tip>
  );
}
