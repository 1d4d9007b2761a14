import type { ReactElement } from "react";
import { BenchBar } from "../garage/BenchBar.tsx";
import { Hud } from "../hud/Hud.tsx";
import { Plots } from "../plots/Plots.tsx";
import { Scene } from "../scene/Scene.tsx";
import { SliderPanel } from "../sliders/SliderPanel.tsx";
import { Transport } from "../timeline/Transport.tsx";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Notices } from "./Notices.tsx";
import type { Tab } from "./tabs.ts";

// What both layouts arrange.

export const benchBar = (
  <ErrorBoundary name="The list of cars">
    <BenchBar />
  </ErrorBoundary>
);

export const timeline = (
  <ErrorBoundary name="The timeline">
    <Transport />
  </ErrorBoundary>
);

export const plots = (
  <section className="plots-pane" aria-label="Plots">
    <ErrorBoundary name="The plots">
      <Plots />
    </ErrorBoundary>
  </section>
);

export const sliders = (
  <section className="sliders-pane" aria-label="Sliders">
    <ErrorBoundary name="The sliders">
      <SliderPanel />
    </ErrorBoundary>
  </section>
);

export const scenePane = (footer?: ReactElement): ReactElement => (
  <section className="stage" aria-label="Scene">
    <div className="stage-view">
      <ErrorBoundary name="The scene">
        <Scene>
          <Hud />
        </Scene>
      </ErrorBoundary>
    </div>
    <Notices />
    {footer}
  </section>
);

export const tabPane = ({ id, label, Content }: Tab): ReactElement => (
  <section className="tab-content" aria-label={label} key={id}>
    <ErrorBoundary name={`The ${label} tab`}>
      <Content />
    </ErrorBoundary>
  </section>
);
