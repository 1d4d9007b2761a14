import { useState } from "react";
import { shallow } from "zustand/shallow";
import { useFrameEffect } from "./useFrameEffect.ts";

/** For what is read from `live` but seldom changes. It reads in each frame, and renders only if a field differs. */
export function useLiveValue<Value>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useFrameEffect(() => {
    const fresh = read();
    if (!shallow(fresh, value)) setValue(fresh);
  });
  return value;
}
