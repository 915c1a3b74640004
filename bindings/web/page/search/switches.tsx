import { Fragment, type JSX } from "preact";
import type { Rule } from "../../src/index.js";
import { usePage } from "../context.js";
import { Chip } from "../controls/fields.js";
import { CLASSIC } from "../lessons.js";

interface Props {
  rules: readonly Rule[];
  onChange(rules: Rule[]): void;
}

/** A switch for each rule, and what each says. */
export function Switches({ rules: chosen, onChange }: Props): JSX.Element {
  const { core, words } = usePage();

  function toggle(toggled: Rule): void {
    onChange(core.rules.filter((rule) => chosen.includes(rule) !== (rule === toggled)));
  }

  function group(name: string, isClassic: boolean): JSX.Element {
    const rules = core.rules.filter((rule) => CLASSIC.includes(rule) === isClassic);
    return (
      <fieldset class="row">
        <legend>{name}</legend>
        {rules.map((rule) => (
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

  return (
    <section class="card switches">
      {group(words.classicRules, true)}
      {group(words.strongerRules, false)}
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
