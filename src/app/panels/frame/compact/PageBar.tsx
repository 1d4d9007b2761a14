import { ChartLine, ClipboardList, Ellipsis, SlidersHorizontal } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { Menu, MenuChoice } from "../../../plumbing/ui/Menu.tsx";
import { useWorkbench } from "../../../state/store/workbench.ts";
import { CarBadge } from "../../common/CarBadge.tsx";
import { ExportMenu } from "../../files/ExportMenu.tsx";
import { useOfferedTabs } from "../tabs.ts";
import { openPage, type Page } from "./pages.ts";

function CarBadges(): ReactElement {
  const cars = useWorkbench((workbench) => workbench.cars);
  return (
    <span className="page-bar-cars" aria-hidden>
      {cars.map((car) => (
        <CarBadge key={car.id} car={car} />
      ))}
    </span>
  );
}

interface PageBarProps {
  page: Page | undefined;
  offersSliders: boolean;
}

/** A tap on the open page's button shuts the sheet. */
export function PageBar({ page, offersSliders }: PageBarProps): ReactElement {
  const others = useOfferedTabs().filter(({ id }) => id !== "report");
  const openOther = others.find(({ id }) => id === page);
  const buttonFor = (id: Page, label: string, picture: ReactNode): ReactElement => (
    <Button variant="quiet" aria-pressed={id === page} onClick={() => openPage(id === page ? undefined : id)}>
      {picture}
      {label}
    </Button>
  );
  return (
    <nav className="page-bar" aria-label="Panels">
      {buttonFor("cars", "Cars", <CarBadges />)}
      {offersSliders && buttonFor("sliders", "Sliders", <SlidersHorizontal aria-hidden />)}
      {buttonFor("plots", "Plots", <ChartLine aria-hidden />)}
      {buttonFor("report", "Report", <ClipboardList aria-hidden />)}
      <Menu
        align="end"
        trigger={
          <Button variant="quiet" icon={Ellipsis} aria-current={openOther !== undefined}>
            {openOther?.label ?? "More"}
          </Button>
        }
      >
        <MenuChoice
          value={openOther?.id}
          options={others.map(({ id, label }) => ({ value: id, label }))}
          onChange={openPage}
        />
      </Menu>
      <ExportMenu />
    </nav>
  );
}
