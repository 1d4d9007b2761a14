import "./garage.css";
import { type ReactElement, useState } from "react";
import { newCarText } from "../../../formats/car/template.ts";
import { MODELS } from "../../../schema/models/index.ts";
import { Button } from "../../plumbing/ui/Button.tsx";
import { onFirstClick } from "../../plumbing/ui/clicks.ts";
import { Dialog } from "../../plumbing/ui/Dialog.tsx";
import { carDocument, nameOf, presetDocument } from "../../state/store/carDocument.ts";
import { findCarPreset } from "../../state/store/presets.ts";
import type { CarDocument } from "../../state/store/types.ts";
import { GarageEntry } from "./GarageEntry.tsx";
import { GAMES, type Game } from "./games.ts";
import { CarPicture } from "./picture/CarPicture.tsx";
import { SavedCars } from "./SavedCars.tsx";
import { offerTrack } from "./trackOffer.ts";

interface Picker {
  onPick: (car: CarDocument) => void;
}

function GameCars({ game, onPick }: Picker & { game: Game }): ReactElement {
  const [cars] = useState(() =>
    game.cars.flatMap((shipped) => {
      const preset = findCarPreset(shipped.id);
      return preset ? { ...shipped, car: presetDocument(preset) } : [];
    }),
  );
  return (
    <section>
      <h3 className="garage-heading">{game.name}</h3>
      <ul className="garage-list" aria-label={game.name}>
        {cars.map(({ id, feel, track, color, car }) => (
          <GarageEntry
            key={id}
            name={nameOf(car)}
            hint={feel}
            picture={<CarPicture spec={car.current.spec} color={color} overhead={game.overhead} />}
            onPick={() => {
              onPick(car);
              offerTrack(car, track);
            }}
          />
        ))}
      </ul>
    </section>
  );
}

function NewCars({ onPick }: Picker): ReactElement {
  return (
    <section className="row garage-new">
      <h3 className="muted">Or start from a model's defaults</h3>
      {MODELS.map(({ name, label, summary }) => (
        <Button
          key={name}
          title={summary}
          aria-label={`New ${label} car`}
          onClick={onFirstClick(() => onPick(carDocument(newCarText(name), `${name}-car.toml`)))}
        >
          {label}
        </Button>
      ))}
    </section>
  );
}

export function GarageDialog({ onPick, onClose }: Picker & { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Garage" description="What kind of game are you making?" onClose={onClose}>
      <div className="garage">
        <SavedCars onPick={onPick} />
        {GAMES.map((game) => (
          <GameCars key={game.name} game={game} onPick={onPick} />
        ))}
        <NewCars onPick={onPick} />
      </div>
    </Dialog>
  );
}
