import { Fragment, type JSX } from "preact";
import type { Rule } from "../../src/index.js";
import { usePage } from "../context.js";
import { Chip } from "../controls/fields.js";
import { CLASSIC } from "../lessons.js";

interface Props {
  rules: readonly Rule[];
  onChange(rules: Rule[]): void;
}

function Group({ rules: chosen, onChange, isClassic }: Props & { isClassic: boolean }): JSX.Element {
  const { core, words } = usePage();
  const toggle = (toggled: Rule): void =>
    onChange(core.rules.filter((rule) => chosen.includes(rule) !== (rule === toggled)));
  return (
    <fieldset class={isClassic ? "row classic" : "row"}>
      <legend>{isClassic ? words.classicRules : words.strongerRules}</legend>
      {core.rules
        .filter((rule) => CLASSIC.includes(rule) === isClassic)
        .map((rule) => (
          <Chip
            key={rule}
            label={words.rules[rule].name}
            title={words.rules[rule].says}
            isOn={chosen.includes(rule)}
            onToggle={() => toggle(rule)}
          />
        ))}
    </fieldset>
  );
}

/** The lessons ask for these, so they stand next to the board. */
export function ClassicSwitches(props: Props): JSX.Element {
  return <Group {...props} isClassic />;
}

/** The switches of the other rules, and what every rule says. */
export function StrongerSwitches(props: Props): JSX.Element {
  const { core, words } = usePage();
  return (
    <section class="card switches">
      <Group {...props} isClassic={false} />
      <details>
        <summary>{words.whatRulesSay}</summary>
        <dl>
          {core.rules.map((rule) => (
            <Fragment key={rule}>
              <dt>{words.rules[rule].name}</dt>
              <dd>{words.rules[rule].says}</dd>
            </Fragment>
          ))}
        </dl>
      </details>
    </section>
  );
}
