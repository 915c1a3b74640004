import { Fragment, type JSX } from "preact";
import type { Rule } from "../../src/index.js";
import { usePage } from "../context.js";
import { CLASSIC } from "../lessons.js";

/** A switch for each rule, and what each says. */
export function Switches(): JSX.Element {
  const { core, words, view, change } = usePage();

  function toggle(toggled: Rule): void {
    change({ rules: core.rules.filter((rule) => view.rules.includes(rule) !== (rule === toggled)) });
  }

  function group(name: string, isClassic: boolean): JSX.Element {
    const rules = core.rules.filter((rule) => CLASSIC.includes(rule) === isClassic);
    return (
      <fieldset class="row">
        <legend>{name}</legend>
        {rules.map((rule) => (
          <label key={rule} class="chip" title={words.rules[rule].says}>
            <input type="checkbox" checked={view.rules.includes(rule)} onChange={() => toggle(rule)} />
            {words.rules[rule].name}
          </label>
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
