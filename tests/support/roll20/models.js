/** As much of Backbone as Roll20's page shows. Local writes fire events, as they do there. */

export class Events {
  #listeners = [];

  on(name, listener) {
    this.#listeners.push([name, listener]);
  }

  trigger(name, ...args) {
    for (const [each, listener] of [...this.#listeners]) if (each === name) listener(...args);
  }
}

export class Model extends Events {
  #changed = {};

  /** `attributes` is the stored record itself, so a write is kept. */
  constructor(attributes) {
    super();
    this.attributes = attributes;
    this.id = attributes.id;
  }

  get(name) {
    return this.attributes[name];
  }

  changedAttributes() {
    return Object.keys(this.#changed).length ? this.#changed : false;
  }

  save(values) {
    const changed = Object.entries(values).filter(([name, value]) => this.get(name) !== value);
    this.#changed = Object.fromEntries(changed);
    Object.assign(this.attributes, values);
    for (const [name] of changed) this.trigger(`change:${name}`, this);
    if (changed.length)
      for (const source of [this, this.collection]) source?.trigger("change", this);
    this.#changed = {};
  }
}

export class Collection extends Events {
  models = [];

  constructor(records, make = (record) => new Model(record)) {
    super();
    this.records = records;
    this.make = (record) => Object.assign(make(record), { collection: this });
  }

  /** It is empty until its data has come. */
  load() {
    this.models = this.records.map(this.make);
    this.trigger("reset", this);
    return this;
  }

  get(id) {
    return this.models.find((model) => model.id === id);
  }

  create(values) {
    const model = this.make({ id: pushKey(), ...values });
    this.records.push(model.attributes);
    this.models.push(model);
    this.trigger("add", model);
    return model;
  }

  remove(id) {
    const model = this.get(id);
    this.records.splice(this.records.indexOf(model.attributes), 1);
    this.models.splice(this.models.indexOf(model), 1);
    this.trigger("remove", model);
  }
}

const DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
let count = 0;

/** A Firebase key: the time, then more digits, so that keys sort as they were made. */
export function pushKey() {
  const digits = (number, length) =>
    Array.from({ length }, (_, n) => DIGITS[Math.floor(number / 64 ** (length - 1 - n)) % 64]).join(
      "",
    );
  return digits(Date.now(), 8) + digits(++count, 12);
}

export const later = (ms = 30) => new Promise((resolve) => setTimeout(resolve, ms));
