/** `foundry.data.operators`: how Foundry 14 spells `-=key` and `==key`. */
export class DataFieldOperator {}

export class ForcedDeletion extends DataFieldOperator {}

/** The members of the new value can be read from the operator itself. */
export class ForcedReplacement extends DataFieldOperator {
  #value;

  constructor(value) {
    super();
    this.#value = value;
    if (typeof value === "object") Object.assign(this, value);
  }

  static create(value) {
    return new this(value);
  }

  static get(value) {
    return value instanceof ForcedReplacement ? value.#value : value;
  }
}
