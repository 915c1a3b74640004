import type { ComponentChildren, JSX } from "preact";
import { usePage } from "../context.js";
import { Choice } from "../controls/fields.js";
import { IconButton } from "../controls/icon.js";
import { type Player, SPEEDS } from "./player.js";

/** The controls of a player, and any `children` beside its timeline. */
export function Transport({ player, children }: { player: Player; children: ComponentChildren }): JSX.Element {
  const { words } = usePage();
  const { frame, length, isAtEnd, seek } = player;
  const { events } = frame;
  return (
    <div class="transport">
      <div class="row">
        <IconButton icon="first" label={words.toStart} isIdle={events === 0} onClick={() => seek(0)} />
        <IconButton icon="L" label={words.stepBack} isIdle={events === 0} onClick={() => seek(events - 1)} />
        {player.isPlaying ? (
          <IconButton icon="pause" label={words.pause} onClick={player.pause} />
        ) : (
          <IconButton icon="play" label={words.play} onClick={player.play} />
        )}
        <IconButton icon="R" label={words.stepForwards} isIdle={isAtEnd} onClick={() => seek(events + 1)} />
        <IconButton icon="last" label={words.toEnd} isIdle={isAtEnd} onClick={() => seek(Infinity)} />
        <span class="far" />
        <Choice
          label={words.speed}
          value={player.speed}
          options={SPEEDS}
          name={words.perSecond}
          onChange={player.setSpeed}
        />
      </div>
      <div class="timeline">
        <input
          type="range"
          max={length}
          value={events}
          aria-label={words.timeline}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span class="aside">{words.node(Math.max(frame.nodes, 1))}</span>
        {children}
      </div>
    </div>
  );
}
