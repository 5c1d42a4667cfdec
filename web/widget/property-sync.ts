import { PROPERTY_NAMES, type Properties, type PropertyName, propertyFor, writtenFor } from "./properties.js";
import type { Session } from "./state/session.js";

type Held = Partial<Record<PropertyName, unknown>>;

/** Keeps an element's properties and its session's state the same. */
export class PropertySync {
  /** The properties as they last agreed with the state. Any that differ now, the author has set. */
  private agreed: Held = Object.fromEntries(PROPERTY_NAMES.map((name) => [name, propertyFor(name)]));

  constructor(
    private readonly host: Held,
    private readonly session: Session,
  ) {
    Object.assign(host, this.agreed);
  }

  /** Takes all that the author has set as one intent, so that the order of attributes does not matter. */
  readProperties(): void {
    const { host } = this;
    const names = PROPERTY_NAMES.filter((name) => !Object.is(host[name], this.agreed[name]));
    if (names.length === 0) return;
    for (const name of names) this.agreed[name] = host[name];
    const values = Object.fromEntries(names.map((name) => [name, writtenFor(name, host[name])]));
    this.session.dispatch({ type: "set", values });
  }

  /** Sets the properties that the state has changed, and returns them. */
  writeProperties(): Partial<Properties> {
    const { values } = this.session;
    const isChanged = (name: PropertyName) =>
      propertyFor(name, values[name]) !== propertyFor(name, writtenFor(name, this.agreed[name]));
    const changed = Object.fromEntries(
      PROPERTY_NAMES.filter(isChanged).map((name) => [name, propertyFor(name, values[name])]),
    );
    Object.assign(this.agreed, changed);
    Object.assign(this.host, changed);
    return changed;
  }
}
